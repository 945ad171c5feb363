schema: 1
name: a skill upload that lands and then fails is not made twice
tags: [partial-failure]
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
steps:
  - retry: true
    faults:
      - {fault: status, request: {action: create, kind: skill}, status: 500, commit: true}
    expect:
      requests:
        - {action: create, outcome: accepted, count: 1}
  - description: a second version would be harmless, but the content must arrive
    change: {style: {files: {terms.md: Say "sign in".}}}
    retry: true
    flags: [force]
    faults:
      - {fault: status, request: {action: update, kind: skill}, status: 500, commit: true}
    expect:
      files:
        style: {SKILL.md: {$set: true}, terms.md: Say "sign in".}
