schema: 1
name: references removed elsewhere are put back
tags: [drift, references]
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
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
  notes:
    kind: memory_store
    body:
      name: cf-{run}-notes
  worker:
    kind: agent
    body:
      name: cf-{run}-worker
      model: claude-sonnet-4-6
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config: {type: cloud, networking: {type: unrestricted}}
  report:
    kind: deployment
    body:
      name: cf-{run}-report
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - {type: user.message, content: [{type: text, text: Begin.}]}
      vault_ids: [{$ref: keys}]
      resources: [{$ref: notes}]
  lead:
    kind: agent
    body:
      name: cf-{run}-lead
      model: claude-sonnet-4-6
      skills: [{$ref: style}]
      multiagent: {type: coordinator, agents: [{$ref: worker}]}
steps:
  - {}
  - remote:
      lead: {patch: {skills: [], multiagent: null}}
      report: {patch: {vault_ids: [], resources: []}}
    flags: [force]
    expect:
      plan:
        lead: {update: [multiagent, skills]}
        report: {update: [resources, vault_ids]}
      remote:
        lead:
          skills[0].skill_id: {$id: style}
          multiagent.agents[0].id: {$id: worker}
        report:
          vault_ids[0]: {$id: keys}
          resources[0].memory_store_id: {$id: notes}
