schema: 1
name: dependants pin the version just written, not one read back late
assumes: reads of skills and agents can lag, as those of vaults do
tags: [stale-read, references]
resources:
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
      skills: [{$ref: style}]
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
  - {}
  - change: {style: {files: {terms.md: Say "sign in".}}}
    faults:
      - {fault: lag, request: {action: update, kind: skill}, reads: 1}
      - {fault: lag, request: {action: update, kind: agent}, reads: 1}
    expect:
      remote:
        worker:
          skills[0].version: {$version: style}
        report: {agent.version: {$version: worker}}
