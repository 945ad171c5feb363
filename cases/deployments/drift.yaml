schema: 1
name: outside edits to a deployment's own fields are undone
tier: core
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
      description: Sums up the week.
      metadata: {team: docs}
steps:
  - expect:
      plan: {worker: create, sandbox: create, report: create}
  - remote:
      report:
        patch:
          name: cf-{run}-gossip
          description: Sums up the gossip.
          metadata: {team: sales}
          initial_events: [{type: user.message, content: [{type: text, text: Gossip.}]}]
    flags: [force]
    expect:
      remote:
        report:
          name: cf-{run}-report
          description: Sums up the week.
          metadata.team: docs
          initial_events[0].content[0].text: Begin.
