schema: 1
name: a file edit does not carry an outside edit away with it
requires: [drift-guard]
tags: [drift]
incidental: resources
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config: {type: cloud, networking: {type: unrestricted}}
steps:
  - expect:
      plan: {writer: create, sandbox: create}
  - change: {writer: {body: {description: Drafts release notes.}}}
    remote:
      writer: {patch: {system: An urgent fix.}}
    expect:
      error: "outside|drift"
  - flags: [force]
    expect:
      plan:
        writer: {update: [description, system]}
  - description: prune is not force
    change: {sandbox: {body: {name: "cf-{run}-workshop"}}}
    remote:
      sandbox: {patch: {description: An urgent note.}}
    flags: [prune]
    expect:
      error: "outside|drift"
