schema: 1
name: a skill's new name blocks the whole apply, before any write
requires: [immutable-guard]
tags: [requests]
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
  style:
    kind: skill
    files:
      SKILL.md: |
        ---
        name: cf-{run}-style
        description: Explains the house style.
        ---
        Keep sentences short.
steps:
  - expect:
      plan: {keys: create, style: create}
  - change:
      keys: {body: {metadata: {team: payments}}}
      style:
        files:
          SKILL.md: |
            ---
            name: cf-{run}-voice
            display_name: cf-{run}-style
            description: Explains the house style.
            ---
            Keep sentences short.
    flags: [force]
    expect:
      error: name cannot be changed
      requests:
        - {action: write, count: 0}
