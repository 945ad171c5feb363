schema: 1
name: every kind is updated with a request that the service accepts
# A tool that tries a wrong method or field first, and then falls back, fails only here.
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
      requests: &all-accepted
        - {action: write, outcome: rejected, count: 0}
  - change:
      keys: {body: {metadata: {team: payments}}}
      notes: {body: {description: What the team decided.}}
      style: {files: {terms.md: Say "sign in".}}
      worker: {body: {system: Be brief.}}
      sandbox: {body: {config: {networking: {type: limited}}}}
      report: {body: {description: Sums up the week.}}
    expect:
      remote:
        keys: {metadata.team: payments}
        notes: {description: What the team decided.}
        worker: {system: Be brief.}
        sandbox: {config.networking.type: limited}
        report: {description: Sums up the week.}
      files:
        style: {SKILL.md: {$set: true}, terms.md: Say "sign in".}
      requests: *all-accepted
