schema: 1
name: a literal null where references may go means none
tags: [references]
resources:
  solo:
    kind: agent
    body:
      name: cf-{run}-solo
      model: claude-sonnet-4-6
      multiagent: null
  lead:
    kind: agent
    body:
      name: cf-{run}-lead
      model: claude-sonnet-4-6
      multiagent:
        type: multiagent_20261001
        subagents: {type: enabled, predefined_agents: null}
steps:
  - expect:
      plan: {solo: create, lead: create}
      remote:
        solo: {multiagent: {$unset: true}}
        lead: {multiagent.subagents.predefined_agents: {$len: 0}}
