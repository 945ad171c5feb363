schema: 1
name: each object is created once, and an idle apply writes nothing
# The service hides a needless agent update, but a needless upload mints a version.
tags: [requests]
incidental: resources
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
  notes:
    kind: memory_store
    body:
      name: cf-{run}-notes
  style:
    kind: skill
    files:
      SKILL.md: |
        ---
        name: cf-{run}-style
        description: Explains the house style.
        ---
        Keep sentences short.
  worker:
    kind: agent
    body:
      name: cf-{run}-worker
      model: claude-sonnet-4-6
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config: {type: cloud, networking: {type: unrestricted}}
  report:
    kind: deployment
    body:
      name: cf-{run}-report
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - {type: user.message, content: [{type: text, text: Begin.}]}
steps:
  - expect:
      requests:
        - {action: create, kind: vault, outcome: accepted, count: 1}
        - {action: create, kind: memory_store, outcome: accepted, count: 1}
        - {action: create, kind: skill, outcome: accepted, count: 1}
        - {action: create, kind: agent, outcome: accepted, count: 1}
        - {action: create, kind: environment, outcome: accepted, count: 1}
        - {action: create, kind: deployment, outcome: accepted, count: 1}
  - flags: [force, prune]
    expect:
      plan: {}
      requests:
        - {action: write, count: 0}
