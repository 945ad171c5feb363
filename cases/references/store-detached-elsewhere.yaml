schema: 1
name: a store that was detached elsewhere is attached again, with its options
tags: [drift, references]
resources:
  notes: {kind: memory_store, body: {name: "cf-{run}-notes"}}
  worker: {kind: agent, body: {name: "cf-{run}-worker", model: claude-sonnet-4-6}}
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
      resources:
        - {type: memory_store, memory_store_id: {$ref: notes}, access: read_only, instructions: Read first.}
steps:
  - {}
  - remote:
      report: {patch: {resources: []}}
    flags: [force]
    expect:
      remote:
        report:
          resources[0].memory_store_id: {$id: notes}
          resources[0].access: read_only
          resources[0].instructions: Read first.
