schema: 1
name: a skill added later is attached, swapped and detached
tier: core
tags: [clear, references]
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
steps:
  - expect:
      plan: {writer: create}
  - change:
      style:
        kind: skill
        files:
          SKILL.md: |
            ---
            name: cf-{run}-style
            description: Explains the house style.
            ---
            Keep sentences short.
      legal:
        kind: skill
        files:
          SKILL.md: |
            ---
            name: cf-{run}-legal
            description: Lists the claims to avoid.
            ---
            Promise no dates.
      writer: {body: {skills: [{$ref: style}]}}
    expect:
      plan:
        style: create
        legal: create
        writer: {update: [skills]}
      remote:
        writer:
          skills[0].skill_id: {$id: style}
  - change: {writer: {body: {skills: [{$ref: legal}]}}}
    expect:
      remote:
        writer:
          skills: {$len: 1}
          skills[0].skill_id: {$id: legal}
  - change: {writer: {body: {skills: null}}}
    expect:
      plan:
        writer: {update: [skills]}
      remote:
        writer: {skills: {$len: 0}}
