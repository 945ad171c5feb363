schema: 1
name: a model that has no effort by default keeps none from before
tags: [clear, normalisation]
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: {id: claude-sonnet-4-6, effort: low}
steps:
  - expect:
      plan: {writer: create}
  - change: {writer: {body: {model: claude-haiku-4-5}}}
    expect:
      plan:
        writer: {update: [model]}
      remote:
        writer: {model.id: claude-haiku-4-5, model.effort: {$unset: true}}
