schema: 1
name: a resource that is renamed and edited at once is updated in place
tags: [rename]
incidental: kinds
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
steps:
  - {}
  - rename: {keys: secrets}
    change: {secrets: {body: {display_name: "cf-{run}-secrets"}}}
    flags: [prune]
    expect:
      plan:
        secrets: {update: [display_name]}
      remote:
        secrets: {display_name: "cf-{run}-secrets"}
