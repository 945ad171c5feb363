schema: 1
name: a vault is created
resources:
  keys:
    kind: vault
    body: {display_name: "cf-{run}-keys"}
steps:
  - expect:
      plan: {keys: create}
