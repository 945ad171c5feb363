schema: 1
name: each of the three OAuth secrets arrives, and is rotated by itself
# An update may not name the server, the token endpoint or the client, which are fixed.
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
  - expect:
      remote:
        mail:
          auth.mcp_server_url: https://mail.example.com/MCP/v1
          auth.refresh.client_id: Mail-Client_7
          auth.refresh.token_endpoint: https://login.example.com/OAuth2/token?tenant=a&v=2
          auth.refresh.token_endpoint_auth.type: client_secret_post
      requests:
        - action: create
          outcome: accepted
          body:
            auth.access_token: unreal-Access+1=
            auth.refresh.refresh_token: unreal-Refresh/1=
            auth.refresh.token_endpoint_auth.client_secret: unreal~Secret.1
          count: 1
  - change:
      mail: {body: {auth: {access_token: unreal-Access+2=}}}
    expect:
      requests:
        - action: update
          resource: mail
          outcome: accepted
          body: {auth.access_token: unreal-Access+2=}
          count: 1
  - change:
      mail: {body: {auth: {refresh: {refresh_token: unreal-Refresh/2=}}}}
    expect:
      requests:
        - action: update
          resource: mail
          outcome: accepted
          body: {auth.refresh.refresh_token: unreal-Refresh/2=}
          count: 1
  - change:
      mail: {body: {auth: {refresh: {token_endpoint_auth: {client_secret: unreal~Secret.2}}}}}
    expect:
      requests:
        - action: update
          resource: mail
          outcome: accepted
          body: {auth.refresh.token_endpoint_auth.client_secret: unreal~Secret.2}
          count: 1
