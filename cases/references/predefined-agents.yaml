schema: 1
name: subagent and workflow lists resolve, and re-pin on their own
tags: [references]
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
  editor:
    kind: agent
    body:
      name: cf-{run}-editor
      model: claude-sonnet-4-6
  lead:
    kind: agent
    body:
      name: cf-{run}-lead
      model: claude-sonnet-4-6
      multiagent:
        type: multiagent_20261001
        subagents: {type: enabled, predefined_agents: [{$ref: writer}]}
        workflows: {type: enabled, predefined_agents: [{$ref: editor}]}
steps:
  - expect:
      remote:
        lead:
          multiagent.subagents.predefined_agents[0].id: {$id: writer}
          multiagent.workflows.predefined_agents[0].id: {$id: editor}
  - change: {writer: {body: {system: Draft quickly.}}}
    expect:
      plan: {writer: update, lead: {update: [multiagent]}}
      remote:
        lead:
          multiagent.subagents.predefined_agents[0].version: {$version: writer}
  - change: {editor: {body: {system: Cut freely.}}}
    expect:
      plan: {editor: update, lead: {update: [multiagent]}}
      remote:
        lead:
          multiagent.workflows.predefined_agents[0].version: {$version: editor}
