schema: 1
name: credentials that the tool did not make are imported, edited, rotated and repaired
tags: [import, secrets]
incidental: resources
divergence:
  - adapter: terraform
    field: plan.wiki
    reason: An import cannot know the secret, so Terraform plans an update.
  - adapter: terraform
    field: plan.mail
    reason: An import cannot know the secret, so Terraform plans an update.
resources:
  keys: {kind: vault, body: {display_name: "cf-{run}-keys"}}
steps:
  - {}
  - change:
      wiki:
        kind: vault_credential
        body:
          vault_id: {$ref: keys}
          display_name: cf-{run}-wiki
          auth:
            type: static_bearer
            mcp_server_url: https://wiki.example.com/mcp
            token: unreal-first-token
      mail:
        kind: vault_credential
        body:
          vault_id: {$ref: keys}
          display_name: cf-{run}-mail
          auth:
            type: mcp_oauth
            mcp_server_url: https://mail.example.com/mcp
            access_token: unreal-first-access
            expires_at: "2098-01-02T03:04:05Z"
            refresh:
              client_id: mail
              token_endpoint: https://login.example.com/token
              scope: Mail.Read
              refresh_token: unreal-first-refresh
              token_endpoint_auth: {type: client_secret_post, client_secret: unreal-first-secret}
    import: [wiki, mail]
  - change:
      wiki: {body: {auth: {token: unreal-second-token}}}
      mail:
        body:
          auth:
            access_token: unreal-second-access
            expires_at: "2099-12-31T23:59:59Z"
            refresh:
              scope: Mail.Send
              refresh_token: unreal-second-refresh
              token_endpoint_auth: {client_secret: unreal-second-secret}
    expect:
      plan: {wiki: update, mail: update}
      remote: &declared
        mail: {auth.expires_at: "2099-12-31T23:59:59Z", auth.refresh.scope: Mail.Send}
      requests:
        - {resource: wiki, outcome: accepted, body: {auth.token: unreal-second-token}, count: 1}
        - resource: mail
          outcome: accepted
          body:
            auth.access_token: unreal-second-access
            auth.refresh.refresh_token: unreal-second-refresh
            auth.refresh.token_endpoint_auth.client_secret: unreal-second-secret
          count: 1
  - remote:
      mail:
        patch:
          auth: {type: mcp_oauth, expires_at: "2097-01-01T00:00:00Z", refresh: {scope: Mail.All}}
    flags: [force]
    expect:
      remote: *declared
