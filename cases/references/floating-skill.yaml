schema: 1
name: an agent that asks for a skill's latest version is not re-pinned
tags: [references]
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
      skills: [{type: custom, skill_id: {$ref: style}, version: latest}]
steps:
  - expect:
      remote:
        writer:
          skills[0].skill_id: {$id: style}
  - change: {style: {files: {terms.md: Say "sign in".}}}
    expect:
      plan: {style: update}
      remote:
        writer:
          version: 1
          skills[0].version: latest
