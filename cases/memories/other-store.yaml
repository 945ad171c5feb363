schema: 1
name: a memory that moves to another store is replaced
requires: [immutable-replace]
resources:
  notes: {kind: memory_store, body: {name: "cf-{run}-notes"}}
  facts: {kind: memory_store, body: {name: "cf-{run}-facts"}}
  tone:
    kind: memory
    body:
      memory_store_id: {$ref: notes}
      path: /tone.md
      content: Be brief.
steps:
  - {}
  - change: {tone: {body: {memory_store_id: {$ref: facts}}}}
    flags: [force, prune]
    expect:
      plan: {tone: replace}
      remote:
        tone: {memory_store_id: {$id: facts}, content: Be brief.}
