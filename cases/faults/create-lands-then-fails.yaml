schema: 1
name: a create that lands and then answers 500 leaves one object
# The API has no idempotency key, so a blind retry makes a second one.
tags: [partial-failure]
incidental: kinds
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
steps:
  - retry: true
    faults:
      - {fault: status, request: {action: create, kind: agent}, status: 500, commit: true}
    expect:
      requests:
        - {action: create, kind: agent, outcome: accepted, count: 1}
