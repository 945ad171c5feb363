schema: 1
name: a secret variable is stored, rotated and removed, whichever request fails
tags: [partial-failure, secrets]
vary: [faults, settings]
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
        type: environment_variable
        secret_name: WIKI_TOKEN
        secret_value: unreal-first-value
        networking: {type: limited, allowed_hosts: [wiki.example.com]}
        injection_location: {header: true, body: false}
steps:
  - expect:
      requests:
        - {action: create, outcome: accepted, body: {auth.secret_value: unreal-first-value}, count: 1}
  - change: {wiki: {body: {auth: {secret_value: unreal-second-value}}}}
    expect:
      requests:
        - {action: write, outcome: accepted, body: {auth.secret_value: unreal-second-value}, count: 1}
  - change: {wiki: null}
    flags: [prune]
    expect:
      gone: [wiki]
