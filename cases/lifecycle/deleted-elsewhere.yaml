schema: 1
name: objects deleted outright elsewhere are created again
# These three kinds can be archived or deleted. Once deleted, they answer 404.
tier: core
tags: [gone]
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
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config: {type: cloud, networking: {type: unrestricted}}
steps:
  - expect:
      plan: {keys: create, notes: create, sandbox: create}
  - remote: {keys: purge, notes: purge, sandbox: purge}
    flags: [force]
    expect:
      plan: {keys: replace, notes: replace, sandbox: replace}
      remote:
        keys: {display_name: "cf-{run}-keys"}
        notes: {name: "cf-{run}-notes"}
        sandbox: {name: "cf-{run}-sandbox"}
