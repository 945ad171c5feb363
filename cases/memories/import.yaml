schema: 1
name: an imported memory is found in its store, and can be changed
tags: [import]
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
  - {}
  - import: [notes, tone]
    expect:
      plan: {}
  - change: {tone: {body: {content: Be kind.}}}
    expect:
      plan:
        tone: {update: [content]}
      remote:
        tone: {content: Be kind.}
