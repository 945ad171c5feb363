schema: 1
name: one plain vault_credential, from render to destroy
resources:
  keys:
    kind: vault
    body: {display_name: "cf-{run}-keys"}
  token:
    kind: vault_credential
    body:
      vault_id: {$ref: keys}
      display_name: cf-{run}-token
      auth: {type: static_bearer, mcp_server_url: "https://mcp.example.com/", token: not-a-secret}
steps:
  - expect:
      plan: {keys: create, token: create}
      remote:
        token: {display_name: "cf-{run}-token", vault_id: {$id: keys}}
