schema: 1
name: a vault is created, renamed in place, and removed
# Replacing a vault would lose its credentials.
tier: core
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
steps:
  - expect:
      plan: {keys: create}
      remote:
        keys: {display_name: "cf-{run}-keys", metadata: {$len: 0}}
  - change: {keys: {body: {display_name: "cf-{run}-clés & tokens"}}}
    expect:
      plan:
        keys: {update: [display_name]}
      remote:
        keys: {display_name: "cf-{run}-clés & tokens"}
  - change: {keys: null}
    flags: [prune]
    expect:
      plan: {keys: destroy}
      gone: [keys]
