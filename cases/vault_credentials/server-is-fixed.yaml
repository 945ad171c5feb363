schema: 1
name: a credential is not pointed at another server
# No update can name the URL. A tool that leaves it out would report a change that never happened.
requires: [immutable-guard]
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
  wiki:
    kind: vault_credential
    body:
      vault_id: {$ref: keys}
      display_name: cf-{run}-wiki
      auth:
        type: static_bearer
        mcp_server_url: https://wiki.example.com/mcp
        token: not-a-real-token
steps:
  - {}
  - change: {wiki: {body: {auth: {mcp_server_url: "https://tracker.example.com/mcp"}}}}
    expect:
      error: "(?i)mcp_server_url|cannot be changed|cannot change|400"
