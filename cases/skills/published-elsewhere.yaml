schema: 1
name: a version published elsewhere is superseded
tags: [drift]
finds: hardening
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
steps:
  - expect:
      plan: {style: create}
  - remote:
      style:
        files:
          SKILL.md: |
            ---
            name: cf-{run}-style
            description: Explains the house style.
            ---
            Ramble freely.
          extra.md: Not ours.
    flags: [force]
    expect:
      plan: {style: update}
      files:
        style: {SKILL.md: {$match: Keep sentences short}}
