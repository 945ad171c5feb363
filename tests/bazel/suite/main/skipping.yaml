schema: 1
name: a case that one adapter skips
skip: {reference: not today}
resources:
  keys:
    kind: vault
    body: {display_name: "cf-{run}-keys"}
steps:
  - expect:
      plan: {keys: create}
