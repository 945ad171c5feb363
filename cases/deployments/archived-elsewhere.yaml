schema: 1
name: an archived deployment is created again, though it says active
tier: core
tags: [gone]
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
  - remote: {report: archive}
    flags: [force]
    expect:
      plan: {report: replace}
      remote:
        report: {archived_at: {$unset: true}}
