schema: 1
name: a deleted effort goes back to the model's default
# While the model id stays, the server keeps an effort that the update leaves out.
tags: [clear]
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: {id: claude-sonnet-4-6, effort: low}
steps:
  - expect:
      plan: {writer: create}
  - change: {writer: {body: {model: {effort: medium}}}}
    expect:
      plan:
        writer: {update: [model]}
      remote:
        writer: {model.effort.type: medium}
  - change: {writer: {body: {model: {effort: null}}}}
    expect:
      plan:
        writer: {update: [model]}
      remote:
        writer: {model.effort.type: high}
