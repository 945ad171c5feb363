schema: 1
name: pruning an object that is already gone succeeds
# No plan is given: a tool that reads first has nothing left to destroy.
tags: [gone]
divergence:
  - adapter: terraform
    field: plan
    reason: Terraform's refresh forgets an object that is gone, so it has nothing to destroy.
incidental: kinds
resources:
  style:
    kind: skill
    files:
      SKILL.md: |
        ---
        name: cf-{run}-style
        description: Explains the house style.
        ---
        Keep sentences short.
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
steps:
  - expect:
      plan: {style: create, writer: create, keys: create}
  - change: {style: null, writer: null}
    remote: {style: delete, writer: archive}
    flags: [force, prune]
    expect:
      remote:
        keys: {archived_at: {$unset: true}}
