schema: 1
name: a tool waits as long as retry-after says
finds: hardening
incidental: kinds
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
steps:
  - faults:
      - {fault: status, request: {action: create}, status: 429, retry_after: 1}
    expect:
      requests:
        - {action: create, outcome: accepted, count: 1}
        - {action: create, count: {max: 2}}
