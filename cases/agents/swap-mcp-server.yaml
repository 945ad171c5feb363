schema: 1
name: an MCP server and its toolset are renamed in one update
# The server checks the pairing after each update, so two requests cannot get there.
tags: [clear]
resources:
  clerk:
    kind: agent
    body:
      name: cf-{run}-clerk
      model: claude-sonnet-4-6
      mcp_servers: [{type: url, name: wiki, url: "https://wiki.example.com/mcp"}]
      tools: [{type: mcp_toolset, mcp_server_name: wiki}]
steps:
  - expect:
      plan: {clerk: create}
  - change:
      clerk:
        body:
          mcp_servers: [{type: url, name: tracker, url: "https://tracker.example.com/mcp"}]
          tools:
            - {type: mcp_toolset, mcp_server_name: tracker, configs: [{name: purge, enabled: false}]}
    expect:
      plan:
        clerk: {update: [mcp_servers, tools]}
      remote:
        clerk:
          mcp_servers: [{name: tracker}]
          tools: [{mcp_server_name: tracker, configs: [{name: purge, enabled: false}]}]
  - description: an explicit empty list clears
    change: {clerk: {body: {mcp_servers: [], tools: []}}}
    expect:
      plan:
        clerk: {update: [mcp_servers, tools]}
      remote:
        clerk: {mcp_servers: {$len: 0}, tools: {$len: 0}}
