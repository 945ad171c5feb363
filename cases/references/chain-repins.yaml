schema: 1
name: a skill edit travels up to the deployment in one apply
# Skill, then its agent, then the coordinator, then the deployment. The names sort the other way.
tier: core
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
  member:
    kind: agent
    body:
      name: cf-{run}-member
      model: claude-sonnet-4-6
      skills: [{$ref: style}]
  lead:
    kind: agent
    body:
      name: cf-{run}-lead
      model: claude-sonnet-4-6
      multiagent: {type: coordinator, agents: [{$ref: member}]}
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config: {type: cloud, networking: {type: unrestricted}}
  daily:
    kind: deployment
    body:
      name: cf-{run}-daily
      agent: {$ref: lead}
      environment_id: {$ref: sandbox}
      initial_events:
        - {type: user.message, content: [{type: text, text: Begin.}]}
steps:
  - expect:
      remote: &pinned
        member:
          skills[0].version: {$version: style}
        lead:
          multiagent.agents[0].version: {$version: member}
        daily: {agent.version: {$version: lead}}
  - change: {style: {files: {terms.md: Say "sign in".}}}
    expect:
      plan:
        style: update
        member: {update: [skills]}
        lead: {update: [multiagent]}
        daily: {update: [agent]}
      remote: *pinned
