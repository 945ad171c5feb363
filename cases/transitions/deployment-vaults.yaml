# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "deployment vaults: every transition takes effect"
tags: [transitions]
incidental: resources
resources:
  worker:
    kind: agent
    body: {name: 'cf-{run}-worker', model: claude-sonnet-4-6}
  sandbox: {kind: environment, body: {name: 'cf-{run}-sandbox'}}
  keys: {kind: vault, body: {display_name: 'cf-{run}-keys'}}
  spare: {kind: vault, body: {display_name: 'cf-{run}-spare'}}
  tokens: {kind: vault, body: {display_name: 'cf-{run}-tokens'}}
  vaults:
    kind: deployment
    body:
      name: cf-{run}-vaults
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      vault_ids: [{$ref: tokens}, {$ref: keys}, {$ref: spare}]
  vaults-later:
    kind: deployment
    body:
      name: cf-{run}-vaults-later
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
steps:
  - description: "each field is given at create, or left out"
    expect:
      remote:
        vaults: &id001
          vault_ids: {$len: 3}
          vault_ids[0]: {$id: tokens}
          vault_ids[1]: {$id: keys}
          vault_ids[2]: {$id: spare}
        vaults-later: {vault_ids: {$len: 0}}
  - description: "each field is changed, or set for the first time"
    change:
      vaults:
        body: {vault_ids: [{$ref: spare}, {$ref: keys}, {$ref: tokens}]}
      vaults-later:
        body: {vault_ids: [{$ref: tokens}, {$ref: keys}, {$ref: spare}]}
    expect: &id002
      remote:
        vaults:
          vault_ids: {$len: 3}
          vault_ids[0]: {$id: spare}
          vault_ids[1]: {$id: keys}
          vault_ids[2]: {$id: tokens}
        vaults-later: *id001
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      vaults: {patch: {vault_ids: []}}
      vaults-later: {patch: {vault_ids: []}}
    flags: [force]
    expect: *id002
  - description: each field is cleared
    change:
      vaults: {body: {vault_ids: null}}
      vaults-later: {body: {vault_ids: null}}
    expect:
      remote:
        vaults: {vault_ids: {$len: 0}}
        vaults-later: {vault_ids: {$len: 0}}
  - description: "each field is set again, or set elsewhere and cleared again"
    change:
      vaults:
        body: {vault_ids: [{$ref: tokens}, {$ref: keys}, {$ref: spare}]}
    expect:
      remote:
        vaults: *id001
