schema: 1
name: an edit that races the update is not overwritten unasked
# Without `version` in the update, the last write wins and nobody is told.
requires: [drift-guard]
tags: [conflict]
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
      system: Write for engineers.
steps:
  - expect:
      plan: {writer: create}
  - change: {writer: {body: {system: Write for customers.}}}
    faults:
      - {fault: edit, resource: writer, patch: {system: An urgent fix.}, request: {action: update}}
    expect:
      error: "(?i)outside|drift|409|concurrent"
      requests:
        - {action: update, outcome: accepted, count: 0}
