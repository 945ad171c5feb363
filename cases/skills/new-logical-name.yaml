schema: 1
name: a skill's new logical name publishes no version
# No plan is given: its folder may move with the name, which a tool may note.
tags: [rename, requests]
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
  - {}
  - rename: {style: house-style}
    expect:
      requests:
        - {action: write, count: 0}
      files:
        house-style: {SKILL.md: {$match: Keep sentences short}}
