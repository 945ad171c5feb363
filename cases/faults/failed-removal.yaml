schema: 1
name: an object that could not be removed stays tracked
tags: [partial-failure]
incidental: kinds
resources:
  notes:
    kind: memory_store
    body:
      name: cf-{run}-notes
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
steps:
  - expect:
      plan: {notes: create, keys: create}
  - change: {notes: null}
    flags: [prune]
    faults:
      - {fault: status, request: {action: remove}, status: 403, message: not permitted}
    expect:
      error: "403|not permitted"
  - flags: [prune]
    expect:
      plan: {notes: destroy}
      gone: [notes]
