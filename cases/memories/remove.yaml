schema: 1
name: a memory is removed without its neighbour or its store
resources:
  notes:
    kind: memory_store
    body:
      name: cf-{run}-notes
  tone:
    kind: memory
    body:
      memory_store_id: {$ref: notes}
      path: /tone.md
      content: Be brief.
  terms:
    kind: memory
    body:
      memory_store_id: {$ref: notes}
      path: /terms.md
      content: Be brief.
steps:
  - {}
  - change: {tone: null}
    flags: [prune]
    expect:
      plan: {tone: destroy}
      gone: [tone]
      remote:
        terms: {content: Be brief.}
        notes: {archived_at: {$unset: true}}
