schema: 1
name: one plain skill, from render to destroy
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
      remote:
        style: {name: "cf-{run}-style"}
