schema: 1
name: moving a file is a change, though no content is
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
      terms.md: Say "sign in".
steps:
  - expect:
      plan: {style: create}
  - change:
      style: {files: {terms.md: null, words/terms.md: Say "sign in".}}
    expect:
      plan: {style: update}
      files:
        style: {SKILL.md: {$set: true}, words/terms.md: Say "sign in".}
