schema: 1
name: a bare memory store converges, and is removed
# It reads back with description "" and no archived_at at all.
tier: core
tags: [normalisation]
resources:
  notes:
    kind: memory_store
    body:
      name: cf-{run}-notes
steps:
  - expect:
      plan: {notes: create}
      remote:
        notes: {name: "cf-{run}-notes", description: ""}
  - change: {notes: null}
    flags: [prune]
    expect:
      plan: {notes: destroy}
      gone: [notes]
