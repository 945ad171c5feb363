schema: 1
name: name, model and prompts change in place, in one version
tier: core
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
      remote:
        writer: {description: Drafts release notes., system: Write for engineers.}
  - change:
      writer:
        body:
          name: cf-{run}-editor
          model: claude-sonnet-5-5
          description: Edits release notes.
          system: Write for customers.
    expect:
      plan:
        writer: {update: [description, model, name, system]}
      remote:
        writer:
          name: cf-{run}-editor
          model.id: claude-sonnet-5-5
          description: Edits release notes.
          system: Write for customers.
          version: 2
