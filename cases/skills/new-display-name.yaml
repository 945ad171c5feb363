schema: 1
name: a skill is replaced when its display name changes or goes
requires: [immutable-replace]
tags: [clear]
resources:
  style:
    kind: skill
    body:
      display_name: cf-{run}-house style
    files:
      SKILL.md: |
        ---
        name: cf-{run}-style
        description: Explains the house style.
        ---
        Keep sentences short.
steps:
  - {}
  - import: [style]
  - change: {style: {body: {display_name: "cf-{run}-brand voice"}}}
    flags: [force, prune]
    expect:
      remote:
        style: {display_name: "cf-{run}-brand voice"}
  - description: the name in the frontmatter takes its place
    change: {style: {body: {display_name: null}}}
    flags: [force, prune]
    expect:
      remote:
        style: {display_name: "cf-{run}-style"}
