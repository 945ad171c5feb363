schema: 1
name: a store that was archived in the console comes back with its description
resources:
  runbooks:
    kind: memory_store
    body: {name: "cf-{run}-runbooks", description: What to do when paged.}
steps:
  - expect:
      plan: {runbooks: create}
  - remote: {runbooks: archive}
    flags: [force]
    expect:
      plan: {runbooks: replace}
      remote: {runbooks: {description: What to do when paged.}}
