schema: 1
name: an agent is created, left alone, and removed
tier: core
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
steps:
  - expect:
      plan: {writer: create}
      remote:
        writer: {name: "cf-{run}-writer", model.id: claude-sonnet-4-6}
  - description: a second apply of the same files mints no version
    expect:
      plan: {}
      remote:
        writer: {version: 1}
  - change: {writer: null}
    flags: [prune]
    expect:
      plan: {writer: destroy}
      gone: [writer]
