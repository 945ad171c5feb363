schema: 1
name: outside edits to a vault are undone, added keys included
tier: core
tags: [drift]
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
      metadata: {team: payments}
steps:
  - expect:
      plan: {keys: create}
  - remote:
      keys: {patch: {display_name: "cf-{run}-spare", metadata: {borrower: sales}}}
    flags: [force]
    expect:
      plan:
        keys: {update: [display_name, metadata]}
      remote:
        keys: {display_name: "cf-{run}-keys", metadata: {$eq: {team: payments}}}
