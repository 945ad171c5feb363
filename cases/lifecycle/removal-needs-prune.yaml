schema: 1
name: an object that left the files stays until it is pruned
requires: [explicit-prune]
incidental: kinds
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
  notes:
    kind: memory_store
    body:
      name: cf-{run}-notes
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
steps:
  - expect:
      plan: {keys: create, notes: create, writer: create}
  - description: force is not prune
    change: {keys: null, notes: null}
    flags: [force]
    expect:
      plan: {}
      remote:
        keys: {archived_at: {$unset: true}}
        notes: {archived_at: {$unset: true}}
  - description: one comes back and is still tracked; the other is pruned
    change:
      keys:
        kind: vault
        body:
          display_name: cf-{run}-keys
    flags: [prune]
    expect:
      plan: {notes: destroy}
      gone: [notes]
