schema: 1
name: a self entry, which reads back as a pinned agent, is not drift
tags: [normalisation, references]
resources:
  lead:
    kind: agent
    body:
      name: cf-{run}-lead
      model: claude-sonnet-4-6
      multiagent: {type: coordinator, agents: [{type: self}]}
steps:
  - expect:
      remote:
        lead:
          multiagent.agents[0].id: {$id: lead}
  - description: the owner's new version does not set off an endless re-pin
    change: {lead: {body: {system: Split the work.}}}
    expect:
      plan: {lead: update}
      remote:
        lead: {system: Split the work., version: 2}
