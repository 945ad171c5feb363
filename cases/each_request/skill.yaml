schema: 1
name: a skill is created, changed and removed, whichever request fails
tags: [partial-failure]
vary: [faults, settings]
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
      files:
        style: {SKILL.md: {$match: Keep sentences short}}
  - change: {style: {files: {terms.md: Say "sign in".}}}
    expect:
      files:
        style: {SKILL.md: {$set: true}, terms.md: Say "sign in".}
  - change: {style: null}
    flags: [prune]
    expect:
      gone: [style]
