schema: 1
name: a secret that has not changed is not sent again
# The service refreshes OAuth tokens by itself, so those in the files may be long out of date.
tags: [secrets, requests]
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
        mcp_server_url: https://mail.example.com/MCP/v1
        access_token: unreal-Access+1=
        refresh:
          client_id: Mail-Client_7
          token_endpoint: https://login.example.com/OAuth2/token?tenant=a&v=2
          refresh_token: unreal-Refresh/1=
          token_endpoint_auth: {type: client_secret_post, client_secret: unreal~Secret.1}
steps:
  - {}
  - expect:
      plan: {}
      requests:
        - {action: write, count: 0}
  - change: {mail: {body: {display_name: "cf-{run}-post"}}}
    expect:
      remote:
        mail: {display_name: "cf-{run}-post"}
      requests:
        - {action: update, body: {auth.access_token: {$set: true}}, count: 0}
        - {action: update, body: {auth.refresh.refresh_token: {$set: true}}, count: 0}
