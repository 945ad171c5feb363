schema: 1
name: outside edits to a store are undone
tier: core
tags: [drift]
resources:
  notes:
    kind: memory_store
    body:
      name: cf-{run}-notes
      description: What the team decided.
steps:
  - expect:
      plan: {notes: create}
  - remote:
      notes: {patch: {name: "cf-{run}-scratch", description: ""}}
    flags: [force]
    expect:
      plan:
        notes: {update: [description, name]}
      remote:
        notes: {name: "cf-{run}-notes", description: What the team decided.}
