schema: 1
name: a plan only reads, whatever it finds to do
tags: [requests]
incidental: resources
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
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
  notes:
    kind: memory_store
    body:
      name: cf-{run}-notes
steps:
  - expect:
      requests: &only-reads
        - {phase: plan, action: write, count: 0}
        - {phase: replan, action: write, count: 0}
  - change:
      worker: {body: {system: Be brief.}}
      style: {files: {terms.md: Say "sign in".}}
      notes: null
    remote: {keys: archive}
    flags: [force, prune]
    expect:
      requests: *only-reads
