schema: 1
name: an agent archived elsewhere is created again
# It still reads back with 200, so only archived_at tells.
tier: core
tags: [gone]
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
steps:
  - expect:
      plan: {writer: create}
  - remote: {writer: archive}
    flags: [force]
    expect:
      plan: {writer: replace}
      remote:
        writer: {archived_at: {$unset: true}}
