schema: 1
family: command
name: the first argument is a program, never a shell's builtin
tier: core
# Exempt from failing without isolation: any backend that execs directly has this property.
tags: [exempt]
steps:
  - description: the positive control
    args: [sh, -c, exit 3]
    expect: {exit_code: 3}
  - args: [exit, "3"]
    expect: {exit_code: nonzero, stderr: {contains: No such file or directory}}
