schema: 1
name: a case that needs a capability
requires: [drift-guard]
resources:
  keys:
    kind: vault
    body: {display_name: "cf-{run}-keys"}
steps:
  - expect:
      plan: {keys: create}
