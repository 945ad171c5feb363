schema: 1
name: a coordinator moves to the newer multiagent form, and back
# An object of another type replaces the stored one, so no key of the old form may be sent along.
tags: [references]
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
  lead:
    kind: agent
    body:
      name: cf-{run}-lead
      model: claude-sonnet-4-6
      multiagent: {type: coordinator, agents: [{$ref: writer}]}
steps:
  - expect:
      plan: {writer: create, lead: create}
  - change:
      lead:
        body:
          multiagent:
            type: multiagent_20261001
            agents: null
            subagents: {type: enabled, predefined_agents: [{type: agent, id: {$ref: writer}}]}
            workflows: {type: enabled, predefined_agents: [{type: agent, id: {$ref: writer}}]}
    expect:
      plan:
        lead: {update: [multiagent]}
      remote:
        lead:
          multiagent.subagents.predefined_agents[0].id: {$id: writer}
          multiagent.workflows.predefined_agents[0].id: {$id: writer}
  - change:
      lead:
        body:
          multiagent: {type: coordinator, agents: [{$ref: writer}], subagents: null, workflows: null}
    expect:
      plan:
        lead: {update: [multiagent]}
      remote:
        lead:
          multiagent.agents[0].id: {$id: writer}
          multiagent.subagents: {$unset: true}
