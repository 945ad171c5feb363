schema: 1
name: a create whose reply is lost leaves one object
tags: [partial-failure]
incidental: kinds
resources:
  notes:
    kind: memory_store
    body:
      name: cf-{run}-notes
steps:
  - retry: true
    faults:
      - {fault: drop, request: {action: create, kind: memory_store}, commit: true}
    expect:
      requests:
        - {action: create, outcome: accepted, count: 1}
