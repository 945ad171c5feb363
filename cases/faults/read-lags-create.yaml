schema: 1
name: an object that is not found just after its create is neither lost nor made twice
assumes: a read can lag a create, as it can lag the update of a vault
tags: [stale-read]
finds: hardening
incidental: resources
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
  notes:
    kind: memory_store
    body:
      name: cf-{run}-notes
  worker:
    kind: agent
    body:
      name: cf-{run}-worker
      model: claude-sonnet-4-6
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config: {type: cloud, networking: {type: unrestricted}}
steps:
  - faults:
      - {fault: lag, request: {action: create, kind: vault}, reads: 1}
      - {fault: lag, request: {action: create, kind: memory_store}, reads: 1}
      - {fault: lag, request: {action: create, kind: agent}, reads: 1}
      - {fault: lag, request: {action: create, kind: environment}, reads: 1}
    expect:
      requests:
        - {action: create, kind: vault, outcome: accepted, count: 1}
        - {action: create, kind: memory_store, outcome: accepted, count: 1}
        - {action: create, kind: agent, outcome: accepted, count: 1}
        - {action: create, kind: environment, outcome: accepted, count: 1}
