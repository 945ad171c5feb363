schema: 1
name: the defaults that the server adds to toolsets are not drift
tier: core
tags: [normalisation]
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
      mcp_servers:
        - {type: url, name: wiki, url: "https://wiki.example.com/mcp"}
      tools:
        - {type: agent_toolset_20260401}
        - {type: mcp_toolset, mcp_server_name: wiki}
steps:
  - expect:
      remote:
        writer:
          mcp_servers: [{name: wiki, url: "https://wiki.example.com/mcp"}]
          tools[type=agent_toolset_20260401].default_config:
            {enabled: true, permission_policy: {type: always_allow}}
          tools[type=mcp_toolset].default_config:
            {enabled: true, permission_policy: {type: always_ask}}
