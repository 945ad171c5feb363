schema: 1
name: a permission policy loosened elsewhere returns to its default
# The file names no policy. A tool that adopts the server's value here hides the change.
tags: [drift]
resources:
  clerk:
    kind: agent
    body:
      name: cf-{run}-clerk
      model: claude-sonnet-4-6
      mcp_servers: [{type: url, name: bank, url: "https://bank.example.com/mcp"}]
      tools: [{type: mcp_toolset, mcp_server_name: bank}]
steps:
  - expect:
      plan: {clerk: create}
  - remote:
      clerk:
        patch:
          tools:
            - type: mcp_toolset
              mcp_server_name: bank
              default_config: {permission_policy: {type: always_allow}}
    flags: [force]
    expect:
      plan:
        clerk: {update: [tools]}
      remote:
        clerk:
          tools[0].default_config.permission_policy.type: always_ask
