schema: 1
name: attached stores are swapped, then all detached
tier: core
tags: [clear, references]
resources:
  notes:
    kind: memory_store
    body:
      name: cf-{run}-notes
  facts:
    kind: memory_store
    body:
      name: cf-{run}-facts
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
      remote:
        report:
          resources[0].memory_store_id: {$id: notes}
  - change: {report: {body: {resources: [{$ref: facts}]}}}
    expect:
      plan:
        report: {update: [resources]}
      remote:
        report:
          resources: {$len: 1}
          resources[0].memory_store_id: {$id: facts}
  - change: {report: {body: {resources: null}}}
    expect:
      remote:
        report: {resources: {$len: 0}}
