schema: 1
name: outside edits to an agent's declared fields are undone
tier: core
tags: [drift]
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
      description: Drafts release notes.
      system: Write for engineers.
      metadata: {team: docs}
steps:
  - expect:
      plan: {writer: create}
  - remote:
      writer:
        patch:
          name: cf-{run}-poet
          model: claude-sonnet-5-5
          description: null
          system: Write in verse.
          metadata: {team: sales}
    flags: [force]
    expect:
      plan:
        writer: {update: [description, metadata, model, name, system]}
      remote:
        writer:
          name: cf-{run}-writer
          model.id: claude-sonnet-4-6
          description: Drafts release notes.
          system: Write for engineers.
          metadata.team: docs
