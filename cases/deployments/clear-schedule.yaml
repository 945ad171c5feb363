schema: 1
name: a deleted schedule stops
# Left on the server, it keeps firing and is billed.
tags: [clear]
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
      schedule: {type: cron, expression: "30 4 10 {far-month} *", timezone: UTC}
steps:
  - expect:
      remote:
        report: {schedule: {$set: true}}
  - change: {report: {body: {schedule: null}}}
    expect:
      remote:
        report: {schedule: {$unset: true}}
