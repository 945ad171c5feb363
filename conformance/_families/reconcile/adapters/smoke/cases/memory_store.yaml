schema: 1
name: one plain memory_store, from render to destroy
resources:
  notes:
    kind: memory_store
    body: {name: "cf-{run}-notes"}
steps:
  - expect:
      plan: {notes: create}
      remote:
        notes: {name: "cf-{run}-notes"}
