schema: 1
name: a credential is replaced when a field changes that no update can name
requires: [immutable-replace]
incidental: resources
resources:
  keys: {kind: vault, body: {display_name: "cf-{run}-keys"}}
  spare: {kind: vault, body: {display_name: "cf-{run}-spare"}}
  server:
    kind: vault_credential
    body:
      vault_id: {$ref: keys}
      display_name: cf-{run}-server
      auth:
        type: static_bearer
        mcp_server_url: https://wiki.example.com/mcp
        token: unreal-bearer-token
  moved-token:
    kind: vault_credential
    body:
      vault_id: {$ref: keys}
      display_name: cf-{run}-moved-token
      auth:
        type: static_bearer
        mcp_server_url: https://docs.example.com/mcp
        token: unreal-bearer-token
  moved-variable:
    kind: vault_credential
    body:
      vault_id: {$ref: keys}
      display_name: cf-{run}-moved-variable
      auth:
        type: environment_variable
        secret_name: DOCS_KEY
        secret_value: unreal-first-value
        networking: {type: unrestricted}
        injection_location: {header: true, body: true}
  variable:
    kind: vault_credential
    body:
      vault_id: {$ref: keys}
      display_name: cf-{run}-variable
      auth:
        type: environment_variable
        secret_name: WIKI_KEY
        secret_value: unreal-first-value
        networking: {type: unrestricted}
        injection_location: {header: true, body: true}
  client:
    kind: vault_credential
    body:
      vault_id: {$ref: keys}
      display_name: cf-{run}-client
      auth:
        type: mcp_oauth
        mcp_server_url: https://mail.example.com/mcp
        access_token: unreal-access-token
        refresh:
          client_id: mail
          token_endpoint: https://login.example.com/token
          refresh_token: unreal-refresh-token
          token_endpoint_auth: {type: none}
  endpoint:
    kind: vault_credential
    body:
      vault_id: {$ref: keys}
      display_name: cf-{run}-endpoint
      auth:
        type: mcp_oauth
        mcp_server_url: https://post.example.com/mcp
        access_token: unreal-access-token
        refresh:
          client_id: mail
          token_endpoint: https://login.example.com/token
          refresh_token: unreal-refresh-token
          token_endpoint_auth: {type: none}
steps:
  - {}
  - change:
      server: {body: {auth: {mcp_server_url: "https://tracker.example.com/mcp"}}}
      moved-token: {body: {vault_id: {$ref: spare}}}
      moved-variable: {body: {vault_id: {$ref: spare}}}
      variable: {body: {auth: {secret_name: TRACKER_KEY}}}
      client: {body: {auth: {refresh: {client_id: calendar}}}}
      endpoint: {body: {auth: {refresh: {token_endpoint: "https://sso.example.com/token"}}}}
    flags: [force, prune]
    expect:
      remote:
        server: {auth.mcp_server_url: "https://tracker.example.com/mcp"}
        moved-token: {vault_id: {$id: spare}}
        moved-variable: {vault_id: {$id: spare}}
        variable: {auth.secret_name: TRACKER_KEY}
        client: {auth.refresh.client_id: calendar}
        endpoint: {auth.refresh.token_endpoint: "https://sso.example.com/token"}
