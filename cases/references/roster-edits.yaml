schema: 1
name: a coordinator's roster is reordered, shortened and dropped
tier: core
tags: [clear, references]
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
      multiagent: {type: coordinator, agents: [{$ref: writer}, {$ref: editor}]}
steps:
  - expect:
      remote:
        lead:
          multiagent.agents[0].id: {$id: writer}
  - change:
      lead: {body: {multiagent: {agents: [{$ref: editor}, {$ref: writer}]}}}
    expect:
      plan:
        lead: {update: [multiagent]}
      remote:
        lead:
          multiagent.agents[0].id: {$id: editor}
  - change: {lead: {body: {multiagent: {agents: [{$ref: editor}]}}}}
    expect:
      remote:
        lead: {multiagent.agents: {$len: 1}}
  - change: {lead: {body: {multiagent: null}}}
    expect:
      plan:
        lead: {update: [multiagent]}
      remote:
        lead: {multiagent: {$unset: true}}
