schema: 1
name: a deleted speed and region go back to their defaults
assumes: the organization may use fast mode and the us region
tags: [clear]
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: {id: claude-opus-5-5, speed: fast, inference_geo: us}
steps:
  - expect:
      remote:
        writer: {model.speed: fast, model.inference_geo: us}
  - change:
      writer: {body: {model: {speed: null, inference_geo: null}}}
    expect:
      plan:
        writer: {update: [model]}
      remote:
        writer: {model.speed: standard, model.inference_geo: {$unset: true}}
