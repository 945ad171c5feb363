schema: 1
name: a credential's name is cleared
tags: [clear]
resources:
  keys: {kind: vault, body: {display_name: "cf-{run}-keys"}}
  wiki:
    kind: vault_credential
    body:
      vault_id: {$ref: keys}
      display_name: cf-{run}-wiki
      auth:
        type: environment_variable
        secret_name: WIKI_KEY
        secret_value: unreal-first-value
        networking: {type: unrestricted}
        injection_location: {header: true, body: true}
steps:
  - {}
  - change: {wiki: {body: {display_name: null}}}
    expect:
      remote:
        wiki: {display_name: {$unset: true}}
