schema: 1
name: metadata keys are added, changed and dropped
# An update patches metadata by key, so a dropped key has to be sent as null.
tier: core
tags: [clear]
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
      metadata: {team: docs, stage: draft, app.example/tier: "1"}
steps:
  - expect:
      remote:
        writer: {'metadata["app.example/tier"]': "1"}
  - change:
      writer: {body: {metadata: {stage: final, app.example/tier: null, owner: release}}}
    expect:
      plan:
        writer: {update: [metadata]}
      remote:
        writer: {metadata: {$eq: {team: docs, stage: final, owner: release}}}
  - change: {writer: {body: {metadata: null}}}
    expect:
      plan:
        writer: {update: [metadata]}
      remote:
        writer: {metadata: {$len: 0}}
