# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: an import reads back each field of a vault credential
tags: [import]
divergence:
  - adapter: terraform
    field: "plan.*"
    reason: "An import cannot know the secrets, so Terraform plans updates."
incidental: resources
resources:
  keys: {kind: vault, body: {display_name: 'cf-{run}-keys'}}
  oauth-expiry:
    kind: vault_credential
    body:
      display_name: cf-{run}-oauth-expiry
      vault_id: {$ref: keys}
      auth:
        type: mcp_oauth
        mcp_server_url: "https://mail.example.com/oauth_expiry"
        access_token: not-a-real-token
        refresh:
          client_id: mail
          token_endpoint: "https://login.example.com/token"
          refresh_token: not-a-real-refresh-token
          token_endpoint_auth: {type: none}
        expires_at: "2098-01-02T03:04:05Z"
  oauth-scope:
    kind: vault_credential
    body:
      display_name: cf-{run}-oauth-scope
      vault_id: {$ref: keys}
      auth:
        type: mcp_oauth
        mcp_server_url: "https://mail.example.com/oauth_scope"
        access_token: not-a-real-token
        refresh:
          client_id: mail
          token_endpoint: "https://login.example.com/token"
          refresh_token: not-a-real-refresh-token
          token_endpoint_auth: {type: none}
          scope: "offline_access Mail.Send https://example.com/auth/a"
  variables-header:
    kind: vault_credential
    assumes: "a credential's hosts keep their order"
    body:
      display_name: cf-{run}-variables-header
      vault_id: {$ref: keys}
      auth:
        type: environment_variable
        secret_name: KEY_variables_header
        secret_value: not-a-real-value
        networking: {type: unrestricted}
        injection_location: {header: true, body: false}
  variables-hosts:
    kind: vault_credential
    assumes: "a credential's hosts keep their order"
    body:
      display_name: cf-{run}-variables-hosts
      vault_id: {$ref: keys}
      auth:
        type: environment_variable
        secret_name: KEY_variables_hosts
        secret_value: not-a-real-value
        networking:
          type: limited
          allowed_hosts:
            - "*.cdn.example.com"
            - api-2.example.org
            - example.com
            - xn--bcher-kva.example
  variables-metadata:
    kind: vault_credential
    assumes: "a credential's hosts keep their order"
    body:
      display_name: cf-{run}-variables-metadata
      vault_id: {$ref: keys}
      auth:
        type: environment_variable
        secret_name: KEY_variables_metadata
        secret_value: not-a-real-value
        networking: {type: unrestricted}
      metadata: &id001
        team: Search
        Team: Search
        app.example.com/Cost-Centre: "007"
        key with spaces: " padded "
        "región": "Größe İstanbul 東京 ﬁ \U0001F680"
        Longest_Key_01234567890123456789012345678901234567890123456789_Z: x
        longest-value: &id002 "Rule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice.\
          \ Rule 4: Check It twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice.\
          \ Rule 8: Check It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check It\
          \ twice. Rule 12: Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule 15:\
          \ Check It twice. Rule 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It twice.\
          \ Rule 19: Check It twice. Rule 20: Check It twice. Rule 21: Che The End."
        markup: "<b>R&D</b> &amp; \"Q3\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table"
        lines: "one\ntwo\n"
        json: "{\"b\": 1.50,  \"a\": [true]}"
        list: "b,a,b"
        decimal: "1.10"
        digits: "12345678901234567890"
        flag: 'false'
        nothing: 'null'
        note: ""
  stated-metadata:
    kind: vault_credential
    body:
      display_name: cf-{run}-stated-metadata
      vault_id: {$ref: keys}
      auth:
        type: environment_variable
        secret_name: KEY_stated_metadata
        secret_value: not-a-real-value
        networking: {type: unrestricted}
        injection_location: {header: true, body: true}
      metadata: *id001
  stated-open:
    kind: vault_credential
    body:
      display_name: cf-{run}-stated-open
      vault_id: {$ref: keys}
      auth:
        type: environment_variable
        secret_name: KEY_stated_open
        secret_value: not-a-real-value
        networking:
          type: limited
          allowed_hosts: ["*.cdn.example.com", api-2.example.org, example.com]
        injection_location: {header: true, body: true}
steps:
  - description: each field is given at create
    expect:
      remote:
        oauth-expiry: {auth.type: mcp_oauth, auth.expires_at: "2098-01-02T03:04:05Z"}
        oauth-scope:
          auth.type: mcp_oauth
          auth.refresh.scope: "offline_access Mail.Send https://example.com/auth/a"
        variables-header:
          auth.type: environment_variable
          auth.injection_location.header: true
          auth.injection_location.body: false
        variables-hosts:
          auth.type: environment_variable
          auth.networking.type: limited
          auth.networking.allowed_hosts: {$len: 4}
          auth.networking.allowed_hosts[0]: "*.cdn.example.com"
          auth.networking.allowed_hosts[1]: api-2.example.org
          auth.networking.allowed_hosts[2]: example.com
          auth.networking.allowed_hosts[3]: xn--bcher-kva.example
        variables-metadata: &id003
          metadata: {$len: 16}
          metadata.team: Search
          metadata.Team: Search
          "metadata[\"app.example.com/Cost-Centre\"]": "007"
          "metadata[\"key with spaces\"]": " padded "
          "metadata.región": "Größe İstanbul 東京 ﬁ \U0001F680"
          metadata.Longest_Key_01234567890123456789012345678901234567890123456789_Z: x
          metadata.longest-value: *id002
          metadata.markup: "<b>R&D</b> &amp; \"Q3\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\\
            table"
          metadata.lines: "one\ntwo\n"
          metadata.json: "{\"b\": 1.50,  \"a\": [true]}"
          metadata.list: "b,a,b"
          metadata.decimal: "1.10"
          metadata.digits: "12345678901234567890"
          metadata.flag: 'false'
          metadata.nothing: 'null'
          metadata.note: ""
        stated-metadata: *id003
        stated-open:
          auth.type: environment_variable
          auth.networking.type: limited
          auth.networking.allowed_hosts: {$len: 3}
          auth.networking.allowed_hosts[0]: "*.cdn.example.com"
          auth.networking.allowed_hosts[1]: api-2.example.org
          auth.networking.allowed_hosts[2]: example.com
  - description: all are imported
    import:
      - oauth-expiry
      - oauth-scope
      - variables-header
      - variables-hosts
      - variables-metadata
      - stated-metadata
      - stated-open
