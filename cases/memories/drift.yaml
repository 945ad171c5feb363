schema: 1
name: a memory that was edited, moved or deleted elsewhere is put back
tags: [drift, gone]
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
  - remote:
      tone: {patch: {content: Ramble freely.}}
    flags: [force]
    expect:
      plan:
        tone: {update: [content]}
      remote:
        tone: &declared {path: /tone.md, content: Be brief.}
  - remote:
      tone: {patch: {path: /old/tone.md}}
    flags: [force]
    expect:
      plan:
        tone: {update: [path]}
      remote: {tone: *declared}
  - remote: {tone: delete}
    flags: [force]
    expect:
      plan: {tone: replace}
      remote: {tone: *declared}
