schema: 1
name: an edit that keeps a file's name and size is published
tier: core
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
      limits.md: At most 20 words.
steps:
  - expect:
      plan: {style: create}
  - change: {style: {files: {limits.md: At most 25 words.}}}
    expect:
      plan: {style: update}
      files:
        style: {SKILL.md: {$set: true}, limits.md: At most 25 words.}
