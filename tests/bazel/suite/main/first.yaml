schema: 1
name: a vault is created
tier: core
tags: [smoke]
resources:
  keys:
    kind: vault
    body: {display_name: "cf-{run}-keys"}
steps:
  - expect:
      plan: {keys: create}
