schema: 1
name: an environment is created, renamed in place, and removed
tier: core
resources:
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config: {type: cloud, networking: {type: unrestricted}}
steps:
  - expect:
      plan: {sandbox: create}
      remote:
        sandbox: {name: "cf-{run}-sandbox", config.networking.type: unrestricted}
  - change: {sandbox: {body: {name: "cf-{run}-workshop"}}}
    expect:
      plan:
        sandbox: {update: [name]}
      remote:
        sandbox: {name: "cf-{run}-workshop"}
  - change: {sandbox: null}
    flags: [prune]
    expect:
      plan: {sandbox: destroy}
      gone: [sandbox]
