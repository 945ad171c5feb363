schema: 1
name: one plain vault, from render to destroy
resources:
  keys:
    kind: vault
    body: {display_name: "cf-{run}-keys"}
steps:
  - expect:
      plan: {keys: create}
      remote:
        keys: {display_name: "cf-{run}-keys"}
