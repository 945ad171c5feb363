schema: 1
name: a store is renamed and its description cleared, in place
# Replacing a store would lose its memories.
tier: core
tags: [clear]
resources:
  notes:
    kind: memory_store
    body:
      name: cf-{run}-notes
      description: What the team decided.
steps:
  - expect:
      remote:
        notes: {description: What the team decided.}
  - change:
      notes: {body: {name: "cf-{run}-minutes", description: What the team said.}}
    expect:
      plan:
        notes: {update: [description, name]}
      remote:
        notes: {name: "cf-{run}-minutes", description: What the team said.}
  - change: {notes: {body: {description: null}}}
    expect:
      plan:
        notes: {update: [description]}
      remote:
        notes: {description: ""}
