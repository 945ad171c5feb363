schema: 1
name: a slow create is waited for, not sent again
tags: [partial-failure]
incidental: kinds
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
steps:
  - faults:
      - {fault: stall, request: {action: create}, seconds: 0.5}
    expect:
      requests:
        - {action: create, count: 1}
