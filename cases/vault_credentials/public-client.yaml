schema: 1
name: an OAuth client without a secret keeps its resource indicator
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
  mail:
    kind: vault_credential
    body:
      vault_id: {$ref: keys}
      display_name: cf-{run}-mail
      auth:
        type: mcp_oauth
        mcp_server_url: https://mail.example.com/mcp
        access_token: not-a-real-token
        refresh:
          client_id: mail
          token_endpoint: https://login.example.com/token
          refresh_token: not-a-real-refresh-token
          token_endpoint_auth: {type: none}
          resource: https://mail.example.com/API
steps:
  - expect:
      remote:
        mail:
          auth.refresh.resource: https://mail.example.com/API
          auth.refresh.token_endpoint_auth.type: none
