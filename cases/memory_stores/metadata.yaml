schema: 1
name: store metadata is cleared key by key
# This kind answers `metadata: null` with a 400.
tags: [clear]
resources:
  notes:
    kind: memory_store
    body:
      name: cf-{run}-notes
      metadata: {team: docs, retention: short}
steps:
  - expect:
      remote:
        notes: {metadata: {$eq: {team: docs, retention: short}}}
  - change: {notes: {body: {metadata: {team: null, retention: long}}}}
    expect:
      plan:
        notes: {update: [metadata]}
      remote:
        notes: {metadata: {$eq: {retention: long}}}
  - change: {notes: {body: {metadata: null}}}
    expect:
      plan:
        notes: {update: [metadata]}
      remote:
        notes: {metadata: {$len: 0}}
