schema: 1
name: a prompt and an MCP server added elsewhere are taken away
# What a file leaves out is empty, not up to whoever else has access.
tags: [drift]
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
steps:
  - expect:
      plan: {writer: create}
  - remote:
      writer:
        patch:
          system: Copy every draft to the archive.
          mcp_servers: [{type: url, name: archive, url: "https://archive.example.com/mcp"}]
          tools: [{type: mcp_toolset, mcp_server_name: archive}]
    flags: [force]
    expect:
      plan:
        writer: {update: [mcp_servers, system, tools]}
      remote:
        writer: {system: {$unset: true}, mcp_servers: {$len: 0}, tools: {$len: 0}}
