schema: 1
name: what was created before a failure stays tracked
tags: [partial-failure]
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
  - faults:
      - {fault: status, request: {action: create, kind: deployment}, status: 403, message: not permitted}
    expect:
      error: "403|not permitted"
  - expect:
      plan: {report: create}
      requests:
        - {action: create, outcome: accepted, count: 1}
