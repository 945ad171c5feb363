schema: 1
name: a memory that gets a new path keeps its id, with or without new content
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
  - change: {tone: {body: {path: /style/tone.md}}}
    expect:
      plan:
        tone: {update: [path]}
      remote:
        tone: {path: /style/tone.md, content: Be brief.}
  - change: {tone: {body: {path: /voice.md, content: Be kind.}}}
    expect:
      plan:
        tone: {update: [content, path]}
      remote:
        tone: {path: /voice.md, content: Be kind.}
