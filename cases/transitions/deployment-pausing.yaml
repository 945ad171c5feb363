# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "deployment pausing: every transition takes effect"
tags: [transitions]
incidental: resources
divergence:
  - adapter: terraform
    field: plan.status
    reason: Terraform plans an update when a value that is the default leaves the file.
resources:
  worker:
    kind: agent
    body: {name: 'cf-{run}-worker', model: claude-sonnet-4-6}
  sandbox: {kind: environment, body: {name: 'cf-{run}-sandbox'}}
  status:
    kind: deployment
    body:
      name: cf-{run}-status
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      status: paused
  status-later:
    kind: deployment
    body:
      name: cf-{run}-status-later
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
steps:
  - description: "each field is given at create, or left out"
    expect:
      remote: {status: {status: paused}, status-later: {status: active}}
  - description: "each field is changed, or set for the first time"
    change:
      status: {body: {status: active}}
      status-later: {body: {status: paused}}
    expect:
      remote: {status: {status: active}, status-later: {status: paused}}
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      status: {patch: {status: paused}}
      status-later: {patch: {status: active}}
    flags: [force]
    expect:
      remote: {status: {status: active}, status-later: {status: paused}}
  - description: each field is cleared
    change:
      status: {body: {status: null}}
      status-later: {body: {status: null}}
    expect:
      remote: {status: {status: active}, status-later: {status: active}}
  - description: "each field is set again, or set elsewhere and cleared again"
    remote: {status-later: {patch: {status: active}}}
    change: {status: {body: {status: paused}}}
    flags: [force]
    expect:
      remote: {status: {status: paused}, status-later: {status: active}}
