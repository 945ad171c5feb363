schema: 1
name: empty lists and maps mean the same as leaving them out
tags: [normalisation]
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
      tools: []
      mcp_servers: []
      skills: []
      metadata: {}
steps:
  - expect:
      plan: {writer: create}
  - description: a tool may note the new spelling, but the agent does not change
    change:
      writer: {body: {tools: null, mcp_servers: null, skills: null, metadata: null}}
    expect:
      remote:
        writer: {version: 1, tools: {$len: 0}, metadata: {$len: 0}}
