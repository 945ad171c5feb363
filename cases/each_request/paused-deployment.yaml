schema: 1
name: a deployment is created paused and then resumed, whichever request fails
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
      status: paused
steps:
  - expect:
      remote:
        report: {status: paused}
  - change: {report: {body: {status: active}}}
    expect:
      remote:
        report: {status: active}
