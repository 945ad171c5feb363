schema: 1
name: a bearer token arrives whole, and so does each one that replaces it
tags: [secrets, requests]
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
        token: &first "unreal_Ab3+/x.Y~z-${0}-012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789=="
steps:
  - expect:
      requests:
        - {action: create, outcome: accepted, body: {auth.token: *first}, count: 1}
  - description: the new token has the same length, start and end
    change:
      wiki:
        body:
          auth:
            token: &second "unreal_Ab3+/X.y~z-${0}-012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789=="
    expect:
      plan:
        wiki: {update: [auth]}
      requests:
        - {action: update, resource: wiki, outcome: accepted, body: {auth.token: *second}, count: 1}
  - description: going back to an earlier token is a rotation too
    change: {wiki: {body: {auth: {token: *first}}}}
    expect:
      requests:
        - {action: update, resource: wiki, outcome: accepted, body: {auth.token: *first}, count: 1}
