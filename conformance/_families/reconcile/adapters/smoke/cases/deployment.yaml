schema: 1
name: one plain deployment, from render to destroy
resources:
  helper:
    kind: agent
    body: {name: "cf-{run}-helper", model: claude-sonnet-4-6}
  box:
    kind: environment
    body: {name: "cf-{run}-box", config: {type: cloud, networking: {type: unrestricted}}}
  report:
    kind: deployment
    body:
      name: cf-{run}-report
      agent: {$ref: helper}
      environment_id: {$ref: box}
      initial_events: [{type: user.message, content: [{type: text, text: Begin.}]}]
steps:
  - expect:
      plan: {helper: create, box: create, report: create}
      remote:
        report: {agent.id: {$id: helper}, environment_id: {$id: box}}
