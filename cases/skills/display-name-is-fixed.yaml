schema: 1
name: a new display name is refused, even when forced
# The API has no route that changes it. The frontmatter has it too, for tools that read only that.
requires: [immutable-guard]
resources:
  style:
    kind: skill
    body:
      display_name: cf-{run}-house style
    files:
      SKILL.md: |
        ---
        name: cf-{run}-style
        display_name: cf-{run}-house style
        description: Explains the house style.
        ---
        Keep sentences short.
steps:
  - expect:
      remote:
        style: {display_name: "cf-{run}-house style"}
  - change:
      style:
        body:
          display_name: cf-{run}-brand voice
        files:
          SKILL.md: |
            ---
            name: cf-{run}-style
            display_name: cf-{run}-brand voice
            description: Explains the house style.
            ---
            Keep sentences short.
    flags: [force]
    expect:
      error: "display_(name|title) cannot be changed"
