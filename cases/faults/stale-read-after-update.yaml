schema: 1
name: a vault that briefly reads back its old values is not drift
tags: [stale-read]
finds: hardening
incidental: kinds
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
steps:
  - expect:
      plan: {keys: create}
  - change: {keys: {body: {display_name: "cf-{run}-tokens"}}}
    faults:
      - {fault: lag, request: {action: update, kind: vault}, reads: 2}
    expect:
      remote:
        keys: {display_name: "cf-{run}-tokens"}
      requests:
        - {action: update, count: 1}
