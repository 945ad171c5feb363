schema: 1
family: command
name: the guest can write to its output, and not to its input
tier: core
files:
  input/data: original
  output: {folder: true}
steps:
  - description: the positive control
    args: [sh, -c, printf changed >output/data]
    expect: {files: {output/data: changed}}
  - args: [sh, -c, printf changed >input/data]
    expect: {exit_code: nonzero, stderr: {contains: Read-only file system}, files: {}}
