schema: 1
name: a 404 for the whole workspace is not taken for deleted objects
tags: [gone]
incidental: kinds
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
steps:
  - expect:
      plan: {writer: create, keys: create}
  - flags: [force]
    faults:
      - {fault: status, request: {phase: plan}, status: 404, times: 50, message: workspace not found}
    expect:
      error: "(?i)404|not found"
      requests:
        - {action: write, count: 0}
  - expect:
      plan: {}
