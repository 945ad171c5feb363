schema: 1
name: an imported skill keeps its id, and takes the next edit
# No plan is given for the import: a tool that cannot compare content may upload it once more.
tags: [import]
divergence:
  - adapter: terraform
    field: plan.style
    reason: An import cannot know the skill's folder, so Terraform plans an update.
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
  - import: [style]
  - change: {style: {files: {terms.md: Say "sign in".}}}
    expect:
      plan: {style: update}
      files:
        style: {SKILL.md: {$match: Keep sentences short}, terms.md: Say "sign in".}
