schema: 1
name: a deleted system prompt or description is cleared, and the other stays
tier: core
tags: [clear]
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
      description: Drafts release notes.
      system: Write for engineers.
steps:
  - expect:
      plan: {writer: create}
  - change: {writer: {body: {system: null}}}
    expect:
      plan:
        writer: {update: [system]}
      remote:
        writer: {system: {$unset: true}, description: Drafts release notes.}
  - change: {writer: {body: {description: null}}}
    expect:
      plan:
        writer: {update: [description]}
      remote:
        writer: {description: {$unset: true}}
