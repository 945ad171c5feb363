schema: 1
name: a vault is created, loses a metadata key, and is removed
resources:
  keys:
    kind: vault
    body: {display_name: "cf-{run}-keys", metadata: {team: search, ticket: "42"}}
steps:
  - expect:
      plan: {keys: create}
  - change: {keys: {body: {metadata: {ticket: null}}}}
    expect:
      plan: {keys: {update: [metadata]}}
      remote: {keys: {metadata: {$eq: {team: search}}}}
  - change: {keys: null}
    flags: [prune]
    expect:
      plan: {keys: destroy}
