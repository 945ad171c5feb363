schema: 1
name: store metadata edited elsewhere is put back exactly
tags: [drift]
resources:
  notes:
    kind: memory_store
    body:
      name: cf-{run}-notes
      metadata: {team: docs}
steps:
  - expect:
      plan: {notes: create}
  - remote:
      notes: {patch: {metadata: {team: null, borrower: sales}}}
    flags: [force]
    expect:
      plan:
        notes: {update: [metadata]}
      remote:
        notes: {metadata: {$eq: {team: docs}}}
