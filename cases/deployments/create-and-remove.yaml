schema: 1
name: a deployment is removed, and what it used stays
tier: core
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
      remote:
        report:
          name: cf-{run}-report
          agent.id: {$id: worker}
          environment_id: {$id: sandbox}
          initial_events: [{content: [{text: Begin.}]}]
  - change: {report: null}
    flags: [prune]
    expect:
      plan: {report: destroy}
      gone: [report]
      remote:
        worker: {archived_at: {$unset: true}}
        sandbox: {archived_at: {$unset: true}}
