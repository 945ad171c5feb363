schema: 1
name: an environment is created, changed and removed, whichever request fails
tags: [partial-failure]
vary: [faults, settings]
resources:
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config: {type: cloud, networking: {type: unrestricted}}
steps:
  - expect:
      remote:
        sandbox: {name: "cf-{run}-sandbox"}
  - change: {sandbox: {body: {name: "cf-{run}-workshop"}}}
    expect:
      remote:
        sandbox: {name: "cf-{run}-workshop"}
  - change: {sandbox: null}
    flags: [prune]
    expect:
      gone: [sandbox]
