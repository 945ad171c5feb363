schema: 1
name: keys deleted inside multiagent return to their defaults
# This form is merged level by level, so leaving a key out of the update keeps it.
tags: [clear, references]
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
      multiagent:
        type: multiagent_20261001
        advisor: {type: enabled, model: claude-opus-4-8}
        subagents: {type: enabled, inline_agents: {type: disabled}, predefined_agents: [{$ref: writer}]}
        workflows: {type: disabled}
steps:
  - expect:
      remote:
        lead: {multiagent: {advisor: {type: enabled}, workflows: {type: disabled}}}
  - change:
      lead:
        body:
          multiagent:
            advisor: null
            subagents: {inline_agents: null, predefined_agents: null}
            workflows: null
    expect:
      plan:
        lead: {update: [multiagent]}
      remote:
        lead:
          multiagent.advisor.type: disabled
          multiagent.subagents.inline_agents.type: enabled
          multiagent.subagents.predefined_agents: {$len: 0}
          multiagent.workflows.type: enabled
