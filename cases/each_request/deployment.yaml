schema: 1
name: a deployment is created, changed and removed, whichever request fails
tags: [partial-failure]
vary: [faults, settings]
resources:
  worker:
    kind: agent
    body:
      name: cf-{run}-worker
      model: claude-sonnet-4-6
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config: {type: cloud, networking: {type: unrestricted}}
  report:
    kind: deployment
    body:
      name: cf-{run}-report
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - {type: user.message, content: [{type: text, text: Begin.}]}
steps:
  - expect:
      remote:
        report: {name: "cf-{run}-report"}
  - change: {report: {body: {name: "cf-{run}-digest"}}}
    expect:
      remote:
        report: {name: "cf-{run}-digest"}
  - change: {report: null}
    flags: [prune]
    expect:
      gone: [report]
