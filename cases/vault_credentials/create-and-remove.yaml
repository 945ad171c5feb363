schema: 1
name: a credential is created in its vault, made again with it, and removed without it
tags: [gone]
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
  - expect:
      plan: {keys: create, wiki: create}
      remote:
        wiki:
          vault_id: {$id: keys}
          display_name: cf-{run}-wiki
          auth: {type: static_bearer, mcp_server_url: "https://wiki.example.com/mcp"}
  - description: archiving a vault archives its credentials
    remote: {keys: archive}
    flags: [force]
    expect:
      remote:
        wiki: {vault_id: {$id: keys}, archived_at: {$unset: true}}
  - change: {wiki: null}
    flags: [prune]
    expect:
      plan: {wiki: destroy}
      gone: [wiki]
      remote:
        keys: {archived_at: {$unset: true}}
