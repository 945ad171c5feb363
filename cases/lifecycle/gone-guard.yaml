schema: 1
name: an object removed elsewhere is not created again unasked
requires: [drift-guard]
tags: [gone]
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
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
steps:
  - expect:
      plan: {keys: create, style: create, writer: create}
  - remote: {keys: archive}
    expect:
      error: "archived|no longer"
  - flags: [force]
    expect:
      plan: {keys: replace}
  - remote: {style: delete}
    expect:
      error: "deleted|no longer"
  - flags: [force]
    expect:
      plan: {style: replace}
