schema: 1
name: a built-in skill without a version reads back as latest
tags: [normalisation]
resources:
  analyst:
    kind: agent
    body:
      name: cf-{run}-analyst
      model: claude-sonnet-4-6
      skills: [{type: anthropic, skill_id: xlsx}]
steps:
  - expect:
      remote:
        analyst: {skills: [{type: anthropic, skill_id: xlsx, version: latest}]}
