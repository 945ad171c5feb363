schema: 1
family: command
name: what the guest writes outside its output never lands on the host
tier: host-local
steps:
  - description: reading the file back is the positive control
    args: [sh, -c, printf written >stray && cat stray]
    expect: {stdout: written, files: {}}
