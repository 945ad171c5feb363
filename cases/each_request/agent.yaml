schema: 1
name: an agent is created, changed and removed, whichever request fails
tags: [partial-failure]
vary: [faults, settings]
resources:
  worker:
    kind: agent
    body:
      name: cf-{run}-worker
      model: claude-sonnet-4-6
steps:
  - expect:
      remote:
        worker: {name: "cf-{run}-worker"}
  - change: {worker: {body: {name: "cf-{run}-writer"}}}
    expect:
      remote:
        worker: {name: "cf-{run}-writer"}
  - change: {worker: null}
    flags: [prune]
    expect:
      gone: [worker]
