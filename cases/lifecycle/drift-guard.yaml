schema: 1
name: an outside edit to a vault, store, deployment or skill stops the apply until it is forced
# Agents and environments are in drift-guard-with-edit.
requires: [drift-guard]
tags: [drift]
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
  style:
    kind: skill
    files:
      SKILL.md: |
        ---
        name: cf-{run}-style
        description: Explains the house style.
        ---
        Keep sentences short.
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
  - {}
  - remote:
      keys: {patch: {metadata: {borrower: sales}}}
    expect: &refused
      error: "outside|drift"
  - flags: [force]
    expect:
      plan: {keys: update}
  - remote:
      notes: {patch: {description: Borrowed.}}
    expect: *refused
  - flags: [force]
    expect:
      plan: {notes: update}
  - remote:
      report: {patch: {description: Borrowed.}}
    expect: *refused
  - flags: [force]
    expect:
      plan: {report: update}
  - remote:
      style:
        files:
          SKILL.md: |
            ---
            name: cf-{run}-style
            description: Borrowed.
            ---
            Ramble freely.
    expect: *refused
  - flags: [force]
    expect:
      plan: {style: update}
