schema: 1
name: a memory's content is changed in place, emptied, and written again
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
      plan: {notes: create, tone: create}
      remote:
        tone: {memory_store_id: {$id: notes}, path: /tone.md, content: Be brief.}
  - change: {tone: {body: {content: "Be kind.\n"}}}
    expect:
      plan:
        tone: {update: [content]}
      remote:
        tone: {path: /tone.md, content: "Be kind.\n"}
  - change: {tone: {body: {content: ""}}}
    expect:
      remote:
        tone: {content: "", content_size_bytes: 0}
  - change: {tone: {body: {content: Be exact.}}}
    expect:
      remote:
        tone: {content: Be exact.}
