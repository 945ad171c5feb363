schema: 1
name: a bearer token is stored, rotated and removed, whichever request fails
tags: [partial-failure, secrets]
vary: [faults, settings]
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
        token: unreal-first-token
steps:
  - expect:
      requests:
        - {action: create, outcome: accepted, body: {auth.token: unreal-first-token}, count: 1}
  - change: {wiki: {body: {auth: {token: unreal-second-token}}}}
    expect:
      requests:
        - {action: write, outcome: accepted, body: {auth.token: unreal-second-token}, count: 1}
  - change: {wiki: null}
    flags: [prune]
    expect:
      gone: [wiki]
