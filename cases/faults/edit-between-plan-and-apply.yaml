schema: 1
name: an edit made after the plan is not overwritten unasked
# Vaults have no version to send, so only a fresh read can tell.
requires: [drift-guard]
tags: [conflict]
incidental: kinds
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
steps:
  - expect:
      plan: {keys: create}
  - change: {keys: {body: {metadata: {team: payments}}}}
    faults:
      - {fault: edit, resource: keys, patch: {metadata: {team: security}}}
    expect:
      error: "outside|drift"
      requests:
        - {action: write, count: 0}
