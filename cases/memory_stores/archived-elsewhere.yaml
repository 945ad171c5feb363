schema: 1
name: an archived store is created again, and its deployment follows
# The server accepts any store id in a deployment, so nothing else would notice.
tier: core
tags: [gone]
resources:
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
      resources: [{$ref: notes}]
steps:
  - expect:
      plan: {notes: create, worker: create, sandbox: create, report: create}
  - remote: {notes: archive}
    flags: [force]
    expect:
      plan:
        notes: replace
        report: {update: [resources]}
      remote:
        notes: {archived_at: {$unset: true}}
        report:
          resources[0].memory_store_id: {$id: notes}
