schema: 1
name: an update that was refused is not recorded as done
tags: [partial-failure]
incidental: kinds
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
steps:
  - expect:
      plan: {keys: create, style: create}
  - change: {style: {files: {terms.md: Say "sign in".}}}
    faults:
      - {fault: status, request: {action: update, kind: skill}, status: 403, message: not permitted}
    expect: &refused
      error: "403|not permitted"
  - expect:
      plan: {style: update}
  - change: {keys: {body: {metadata: {team: payments}}}}
    faults:
      - {fault: status, request: {action: update, kind: vault}, status: 403, message: not permitted}
    expect: *refused
  - expect:
      plan: {keys: {update: [metadata]}}
