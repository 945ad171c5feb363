schema: 1
name: a schedule added elsewhere is taken away
tags: [drift]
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
      plan: {worker: create, sandbox: create, report: create}
  - remote:
      report:
        patch:
          schedule: {type: cron, expression: "0 5 20 {far-month} *", timezone: UTC}
    flags: [force]
    expect:
      remote:
        report: {schedule: {$unset: true}}
