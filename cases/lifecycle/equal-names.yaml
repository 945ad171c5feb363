schema: 1
name: two objects with one name are told apart
# Names are not unique, so a tool that finds its objects by name edits the wrong one.
tier: core
incidental: kinds
resources:
  first:
    kind: memory_store
    body: {name: "cf-{run}-twin", description: The first.}
  second:
    kind: memory_store
    body: {name: "cf-{run}-twin", description: The second.}
steps:
  - expect:
      plan: {first: create, second: create}
  - change: {first: null, second: {body: {description: The only one.}}}
    flags: [prune]
    expect:
      plan: {first: destroy, second: {update: [description]}}
      gone: [first]
      remote:
        second: {description: The only one., archived_at: {$unset: true}}
