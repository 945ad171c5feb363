schema: 1
name: an archived vault is created again, and its deployment follows
tier: core
tags: [gone]
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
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
      vault_ids: [{$ref: keys}]
steps:
  - expect:
      plan: {keys: create, worker: create, sandbox: create, report: create}
  - remote: {keys: archive}
    flags: [force]
    expect:
      plan:
        keys: replace
        report: {update: [vault_ids]}
      remote:
        keys: {archived_at: {$unset: true}}
        report:
          vault_ids[0]: {$id: keys}
