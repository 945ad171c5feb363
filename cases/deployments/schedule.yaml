schema: 1
name: a schedule is edited, and its computed run times are not drift
tier: core
tags: [normalisation]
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
      schedule: {type: cron, expression: "0 3 15 {far-month} *", timezone: UTC}
steps:
  - expect:
      remote:
        report:
          schedule.expression: "0 3 15 {far-month} *"
          schedule.upcoming_runs_at[0]: {$set: true}
  - description: a schedule is replaced whole, so its unchanged keys go too
    change: {report: {body: {schedule: {timezone: Pacific/Auckland}}}}
    expect:
      plan:
        report: {update: [schedule]}
      remote:
        report:
          schedule: {expression: "0 3 15 {far-month} *", timezone: Pacific/Auckland}
