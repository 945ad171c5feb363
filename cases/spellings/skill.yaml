schema: 1
name: a skill means the same in every spelling
tags: [spellings]
vary: [spellings]
resources:
  style:
    kind: skill
    body: {display_name: 'cf-{run}-style'}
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
