schema: 1
name: new logical names keep the objects, and their dependants stay as they are
tags: [rename, references]
incidental: resources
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
  - rename: {worker: writer, sandbox: workshop, keys: secrets, notes: facts}
    expect:
      plan: {}
      remote:
        writer: {version: 1}
        report:
          agent.id: {$id: writer}
          environment_id: {$id: workshop}
          vault_ids[0]: {$id: secrets}
          resources[0].memory_store_id: {$id: facts}
  - description: nothing is left under the old names for a prune to remove
    rename: {report: digest}
    flags: [prune]
    expect:
      plan: {}
