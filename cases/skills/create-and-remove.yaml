schema: 1
name: a skill with several versions is removed whole
# Under the older API shape, a skill cannot be deleted while it has a version.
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
      remote:
        style: {name: "cf-{run}-style", display_name: "cf-{run}-style"}
  - change: {style: {files: {terms.md: Say "log in".}}}
    expect:
      plan: {style: update}
  - change: {style: null}
    flags: [prune]
    expect:
      plan: {style: destroy}
      gone: [style]
