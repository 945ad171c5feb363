schema: 1
name: a skill deleted elsewhere is created again, and its agent follows
# The one kind that answers 404. The agent is left pointing at nothing.
tier: core
tags: [gone]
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
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
      skills: [{$ref: style}]
steps:
  - expect:
      plan: {style: create, writer: create}
  - remote: {style: delete}
    flags: [force]
    expect:
      plan:
        style: replace
        writer: {update: [skills]}
      remote:
        writer:
          skills[0].skill_id: {$id: style}
          skills[0].version: {$version: style}
