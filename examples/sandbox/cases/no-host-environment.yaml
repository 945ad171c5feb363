schema: 1
family: command
name: the host's variables do not reach the guest
tier: core
env: {PLANTED: secret}
steps:
  - control: &probe [sh, -c, 'printf "[%s]" "$PLANTED"']
    expect: {stdout: "[secret]"}
  - args: *probe
    expect: {stdout: "[]"}
