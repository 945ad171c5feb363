# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: an import reads back each field of a memory
tags: [import]
incidental: resources
resources:
  notes: {kind: memory_store, body: {name: 'cf-{run}-notes'}}
  text-path:
    kind: memory
    body:
      path: "/Notes/Größe 東京/a&b=%20.md"
      memory_store_id: {$ref: notes}
      content: Be brief.
steps:
  - description: each field is given at create
    expect:
      remote:
        text-path: {path: "/Notes/Größe 東京/a&b=%20.md"}
  - {description: all are imported, import: [text-path]}
