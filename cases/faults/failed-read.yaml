schema: 1
name: a read that fails is not taken for a deleted object
tags: [gone]
incidental: kinds
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
steps:
  - expect:
      plan: {writer: create}
  - flags: [force]
    retry: true
    faults:
      - {fault: status, request: {action: read, resource: writer}, status: 500}
    expect:
      plan: {}
      requests:
        - {action: write, count: 0}
