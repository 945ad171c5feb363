schema: 1
name: a deployment moves before its old agent and environment go
# The other way round, archiving the agent would take the deployment with it.
tier: core
tags: [references]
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
  - change:
      worker: null
      sandbox: null
      successor:
        kind: agent
        body:
          name: cf-{run}-successor
          model: claude-sonnet-4-6
      workshop:
        kind: environment
        body:
          name: cf-{run}-workshop
          config: {type: cloud, networking: {type: unrestricted}}
      report: {body: {agent: {$ref: successor}, environment_id: {$ref: workshop}}}
    flags: [prune]
    expect:
      plan:
        worker: destroy
        sandbox: destroy
        successor: create
        workshop: create
        report: {update: [agent, environment_id]}
      gone: [worker, sandbox]
      remote:
        report:
          agent.id: {$id: successor}
          environment_id: {$id: workshop}
          archived_at: {$unset: true}
