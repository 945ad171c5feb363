schema: 1
name: a credential is imported by itself, and with its vault
# No plan is given: no read tells the secret, so a tool may send it once more.
tags: [import, secrets]
divergence:
  - adapter: terraform
    field: plan.wiki
    reason: An import cannot know the secret, so Terraform plans an update.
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
        token: not-a-real-token
steps:
  - {}
  - import: [wiki]
  - import: [keys, wiki]
    expect:
      remote:
        wiki: {vault_id: {$id: keys}, auth.mcp_server_url: "https://wiki.example.com/mcp"}
