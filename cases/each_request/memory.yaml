schema: 1
name: a memory is created, changed and removed, whichever request fails
tags: [partial-failure]
vary: [faults, settings]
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
steps:
  - expect:
      remote:
        tone: {content: Be brief.}
  - change: {tone: {body: {content: Be kind.}}}
    expect:
      remote:
        tone: {content: Be kind.}
  - change: {tone: null}
    flags: [prune]
    expect:
      gone: [tone]
