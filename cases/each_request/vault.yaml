schema: 1
name: a vault is created, changed and removed, whichever request fails
tags: [partial-failure]
vary: [faults, settings]
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
steps:
  - expect:
      remote:
        keys: {display_name: "cf-{run}-keys"}
  - change: {keys: {body: {display_name: "cf-{run}-tokens"}}}
    expect:
      remote:
        keys: {display_name: "cf-{run}-tokens"}
  - change: {keys: null}
    flags: [prune]
    expect:
      gone: [keys]
