schema: 1
name: an imported deployment keeps its references, and so do imported targets
tags: [import, references]
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
  notes:
    kind: memory_store
    body:
      name: cf-{run}-notes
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
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: Europe/Oslo}
      vault_ids: [{$ref: keys}]
      resources: [{$ref: notes}]
steps:
  - {}
  - import: [report]
    expect:
      plan: {}
  - description: the deployment stays tracked while all that it names is adopted
    import: [keys, notes, worker, sandbox]
    expect:
      plan: {}
      remote:
        report:
          agent.id: {$id: worker}
          environment_id: {$id: sandbox}
          vault_ids[0]: {$id: keys}
          resources[0].memory_store_id: {$id: notes}
