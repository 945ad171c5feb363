schema: 1
name: vaults keep their order, and go when deleted
tier: core
tags: [clear, references]
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
  tokens:
    kind: vault
    body:
      display_name: cf-{run}-tokens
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
      vault_ids: [{$ref: tokens}, {$ref: keys}]
steps:
  - expect:
      remote:
        report:
          vault_ids[0]: {$id: tokens}
          vault_ids[1]: {$id: keys}
  - change: {report: {body: {vault_ids: [{$ref: keys}]}}}
    expect:
      plan:
        report: {update: [vault_ids]}
      remote:
        report:
          vault_ids: {$len: 1}
          vault_ids[0]: {$id: keys}
  - change: {report: {body: {vault_ids: null}}}
    expect:
      remote:
        report: {vault_ids: {$len: 0}}
