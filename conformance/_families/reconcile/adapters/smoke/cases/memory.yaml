schema: 1
name: one plain memory, from render to destroy
resources:
  notes:
    kind: memory_store
    body: {name: "cf-{run}-notes"}
  tone:
    kind: memory
    body: {memory_store_id: {$ref: notes}, path: /tone.md, content: Be brief.}
steps:
  - expect:
      plan: {notes: create, tone: create}
      remote:
        tone: {path: /tone.md, content: Be brief., memory_store_id: {$id: notes}}
