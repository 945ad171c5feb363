schema: 1
name: an import goes by the id, although another object has the same name
tags: [import]
incidental: kinds
resources:
  first:
    kind: memory_store
    body: {name: "cf-{run}-notes", description: The first.}
  second:
    kind: memory_store
    body: {name: "cf-{run}-notes", description: The second.}
steps:
  - {}
  - import: [first, second]
    expect:
      plan: {}
      remote:
        first: {description: The first.}
        second: {description: The second.}
