schema: 1
name: an archived environment is created again, and its deployment follows
assumes: an archived environment does not keep its name taken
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
  - remote: {sandbox: archive}
    flags: [force]
    expect:
      plan:
        sandbox: replace
        report: {update: [environment_id]}
      remote:
        sandbox: {archived_at: {$unset: true}}
        report: {environment_id: {$id: sandbox}}
