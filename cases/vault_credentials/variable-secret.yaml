schema: 1
name: the value of an environment variable arrives whole, and is rotated
tags: [secrets, requests]
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
  billing:
    kind: vault_credential
    body:
      vault_id: {$ref: keys}
      display_name: cf-{run}-billing
      auth:
        type: environment_variable
        secret_name: Billing_API_KEY_2
        secret_value: &first "unreal \"Pass\" <&> \\n $HOME é"
        networking: {type: limited, allowed_hosts: [api.example.com]}
steps:
  - expect:
      remote:
        billing: {auth.secret_name: Billing_API_KEY_2}
      requests:
        - {action: create, outcome: accepted, body: {auth.secret_value: *first}, count: 1}
  - change: {billing: {body: {auth: {secret_value: &second unreal-Value-2}}}}
    expect:
      remote:
        billing: {auth.networking.allowed_hosts: {$eq: [api.example.com]}}
      requests:
        - {action: update, outcome: accepted, body: {auth.secret_value: *second}, count: 1}
