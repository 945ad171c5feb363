schema: 1
family: command
name: a temporary file of the host does not exist in the guest
tier: host-local
files: {planted: hidden}
steps:
  - control: &probe [cat, "{work-dir}/planted"]
    expect: {stdout: hidden}
  - args: *probe
    expect: {exit_code: 1, stdout: "", stderr: {contains: No such file or directory}}
