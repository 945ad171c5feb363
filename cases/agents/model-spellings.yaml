schema: 1
name: the short and long spellings of a model are one value
tags: [normalisation]
divergence:
  - adapter: terraform
    field: plan.writer
    reason: Terraform plans an update when only the spelling changes. The server's object stays as it is.
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: {id: claude-sonnet-4-6, effort: low}
steps:
  - expect:
      remote:
        writer: {model: {id: claude-sonnet-4-6, speed: standard, effort: {type: low}}}
  - change:
      writer: {body: {model: {effort: {type: low}, speed: standard}}}
    expect:
      remote:
        writer: {version: 1}
