schema: 1
name: an agent archived elsewhere takes its deployment, and both come back
tier: core
tags: [gone, references]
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
  - remote: {worker: archive}
    flags: [force]
    expect:
      plan: {worker: replace, report: replace}
      remote:
        report: {agent.id: {$id: worker}, archived_at: {$unset: true}}
