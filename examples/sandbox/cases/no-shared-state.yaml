schema: 1
family: command
name: one guest's scratch files are not in the next
tier: core
steps:
  - description: the positive control
    args: [sh, -c, 'touch "$TMPDIR/mark" && ls "$TMPDIR"']
    expect: {stdout: "mark\n"}
  - args: [sh, -c, 'ls "$TMPDIR"']
    expect: {stdout: ""}
