schema: 1
name: an imported vault and store plan nothing, and can then be edited
# After an import the tool has no memory of the files, and must still clear what leaves them.
tags: [import, clear]
incidental: resources
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
      metadata: {team: payments, Stage: "1.10"}
  notes:
    kind: memory_store
    body:
      name: cf-{run}-notes
      description: What we learned.
  bare:
    kind: memory_store
    body:
      name: cf-{run}-bare
steps:
  - {}
  - import: [keys, notes, bare]
    expect:
      plan: {}
  - change:
      keys: {body: {metadata: {Stage: null}}}
      notes: {body: {description: What we know.}}
    expect:
      plan:
        keys: {update: [metadata]}
        notes: {update: [description]}
      remote:
        keys: {metadata: {$eq: {team: payments}}}
        notes: {description: What we know.}
