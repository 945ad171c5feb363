schema: 1
name: an imported agent plans nothing, whatever the service filled in
tags: [import, normalisation]
incidental: resources
resources:
  bare:
    kind: agent
    body:
      name: cf-{run}-bare
      model: claude-sonnet-4-6
  clerk:
    kind: agent
    body:
      name: cf-{run}-clerk
      model: claude-sonnet-4-6
      description: Files tickets.
      system: "Be brief.\n"
      metadata: {team: support}
      mcp_servers: [{type: url, name: wiki, url: "https://wiki.example.com/mcp"}]
      tools:
        - {type: agent_toolset_20260401, configs: [{name: bash, enabled: false}]}
        - {type: mcp_toolset, mcp_server_name: wiki}
        - type: custom
          name: file_ticket
          description: Files a ticket.
          input_schema: {type: object, required: [summary], properties: {summary: {type: string}}}
steps:
  - {}
  - import: [bare, clerk]
    expect:
      plan: {}
      remote:
        bare: {version: 1}
        clerk: {version: 1}
  - description: the update needs the version that the import read
    change: {clerk: {body: {system: Be kind.}}}
    expect:
      plan:
        clerk: {update: [system]}
      remote:
        clerk: {system: Be kind., version: 2, tools: {$len: 3}}
