schema: 1
name: an advisor that the server moves to the end is not drift
tags: [normalisation, references]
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
        type: coordinator
        agents: [{type: advisor, model: claude-opus-4-8}, {$ref: writer}]
steps:
  - expect:
      remote:
        lead:
          multiagent.agents[0].id: {$id: writer}
          multiagent.agents[1].type: advisor
