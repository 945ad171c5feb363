# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "vault credential oauth: every transition takes effect"
tags: [transitions]
incidental: resources
resources:
  keys: {kind: vault, body: {display_name: 'cf-{run}-keys'}}
  name:
    kind: vault_credential
    body:
      display_name: &id002 "cf-{run}-Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\" !\"#$%&'()*+,-./:;<=>?@[\\\
        ]^_`{|}~ Rule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4: Check\
        \ It twice. Rule 5: Check It twice. Rule 6: Check It twice.  End"
      vault_id: {$ref: keys}
      auth:
        type: mcp_oauth
        mcp_server_url: "https://mail.example.com/name"
        access_token: not-a-real-token
        refresh: &id001
          client_id: mail
          token_endpoint: "https://login.example.com/token"
          refresh_token: not-a-real-refresh-token
          token_endpoint_auth: {type: none}
  expiry:
    kind: vault_credential
    body:
      display_name: cf-{run}-expiry
      vault_id: {$ref: keys}
      auth:
        type: mcp_oauth
        mcp_server_url: "https://mail.example.com/expiry"
        access_token: not-a-real-token
        refresh: *id001
        expires_at: "2098-01-02T03:04:05Z"
  expiry-later:
    kind: vault_credential
    body:
      display_name: cf-{run}-expiry-later
      vault_id: {$ref: keys}
      auth:
        type: mcp_oauth
        mcp_server_url: "https://mail.example.com/expiry_later"
        access_token: not-a-real-token
        refresh: *id001
  scope:
    kind: vault_credential
    body:
      display_name: cf-{run}-scope
      vault_id: {$ref: keys}
      auth:
        type: mcp_oauth
        mcp_server_url: "https://mail.example.com/scope"
        access_token: not-a-real-token
        refresh:
          client_id: mail
          token_endpoint: "https://login.example.com/token"
          refresh_token: not-a-real-refresh-token
          token_endpoint_auth: {type: none}
          scope: "offline_access Mail.Send https://example.com/auth/a"
  scope-later:
    kind: vault_credential
    body:
      display_name: cf-{run}-scope-later
      vault_id: {$ref: keys}
      auth:
        type: mcp_oauth
        mcp_server_url: "https://mail.example.com/scope_later"
        access_token: not-a-real-token
        refresh: *id001
steps:
  - description: "each field is given at create, or left out"
    expect:
      remote:
        name: &id003
          display_name: *id002
        expiry: {auth.type: mcp_oauth, auth.expires_at: "2098-01-02T03:04:05Z"}
        expiry-later: {auth.type: mcp_oauth, auth.expires_at: {$unset: true}}
        scope:
          auth.type: mcp_oauth
          auth.refresh.scope: "offline_access Mail.Send https://example.com/auth/a"
        scope-later: {auth.type: mcp_oauth, auth.refresh.scope: {$unset: true}}
  - description: "each field is changed, or set for the first time"
    change:
      name: {body: {display_name: 'cf-{run}-Other  Name'}}
      expiry: {body: {auth: {expires_at: "2099-12-31T23:59:59Z"}}}
      expiry-later: {body: {auth: {expires_at: "2098-01-02T03:04:05Z"}}}
      scope: {body: {auth: {refresh: {scope: Mail.Read}}}}
      scope-later:
        body:
          auth:
            refresh: {scope: "offline_access Mail.Send https://example.com/auth/a"}
    expect: &id004
      remote:
        name: {display_name: 'cf-{run}-Other  Name'}
        expiry: {auth.type: mcp_oauth, auth.expires_at: "2099-12-31T23:59:59Z"}
        expiry-later: {auth.type: mcp_oauth, auth.expires_at: "2098-01-02T03:04:05Z"}
        scope: {auth.type: mcp_oauth, auth.refresh.scope: Mail.Read}
        scope-later:
          auth.type: mcp_oauth
          auth.refresh.scope: "offline_access Mail.Send https://example.com/auth/a"
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      name:
        patch: *id003
      expiry:
        patch: {auth: {type: mcp_oauth, expires_at: "2098-01-02T03:04:05Z"}}
      expiry-later: {patch: {auth: {type: mcp_oauth, expires_at: null}}}
      scope:
        patch:
          auth:
            type: mcp_oauth
            refresh: {scope: "offline_access Mail.Send https://example.com/auth/a"}
      scope-later: {patch: {auth: {type: mcp_oauth, refresh: {scope: ""}}}}
    flags: [force]
    expect: *id004
  - description: each field is cleared
    change:
      expiry: {body: {auth: {expires_at: null}}}
      expiry-later: {body: {auth: {expires_at: null}}}
      scope: {body: {auth: {refresh: {scope: null}}}}
      scope-later: {body: {auth: {refresh: {scope: null}}}}
    expect:
      remote:
        expiry: {auth.type: mcp_oauth, auth.expires_at: {$unset: true}}
        expiry-later: {auth.type: mcp_oauth, auth.expires_at: {$unset: true}}
        scope: {auth.type: mcp_oauth, auth.refresh.scope: {$unset: true}}
        scope-later: {auth.type: mcp_oauth, auth.refresh.scope: {$unset: true}}
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      expiry-later:
        patch: {auth: {type: mcp_oauth, expires_at: "2099-12-31T23:59:59Z"}}
      scope-later:
        patch: {auth: {type: mcp_oauth, refresh: {scope: Mail.Read}}}
    change:
      expiry: {body: {auth: {expires_at: "2098-01-02T03:04:05Z"}}}
      scope:
        body:
          auth:
            refresh: {scope: "offline_access Mail.Send https://example.com/auth/a"}
    flags: [force]
    expect:
      remote:
        expiry: {auth.type: mcp_oauth, auth.expires_at: "2098-01-02T03:04:05Z"}
        expiry-later: {auth.type: mcp_oauth, auth.expires_at: {$unset: true}}
        scope:
          auth.type: mcp_oauth
          auth.refresh.scope: "offline_access Mail.Send https://example.com/auth/a"
        scope-later: {auth.type: mcp_oauth, auth.refresh.scope: {$unset: true}}
