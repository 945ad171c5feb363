schema: 1
name: one plain agent, from render to destroy
resources:
  helper:
    kind: agent
    body: {name: "cf-{run}-helper", model: claude-sonnet-4-6}
steps:
  - expect:
      plan: {helper: create}
      remote:
        helper: {name: "cf-{run}-helper"}
