schema: 1
name: an agent edited just before the update still converges when forced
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
    flags: [force]
    retry: true
    faults:
      - {fault: edit, resource: writer, patch: {system: Write in verse.}, request: {action: update}}
    expect:
      remote:
        writer: {system: Write for customers., version: 3}
