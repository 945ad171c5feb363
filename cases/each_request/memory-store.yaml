schema: 1
name: a memory store is created, changed and removed, whichever request fails
tags: [partial-failure]
vary: [faults, settings]
resources:
  notes:
    kind: memory_store
    body:
      name: cf-{run}-notes
steps:
  - expect:
      remote:
        notes: {name: "cf-{run}-notes"}
  - change: {notes: {body: {name: "cf-{run}-facts"}}}
    expect:
      remote:
        notes: {name: "cf-{run}-facts"}
  - change: {notes: null}
    flags: [prune]
    expect:
      gone: [notes]
