schema: 1
family: command
name: the guest is nobody, and holds no capability
tier: core
steps:
  - control: &probe [grep, -E, "^(Uid|CapPrm|CapEff):", /proc/self/status]
    expect: {stdout: {matches: '^Uid:.*\nCapPrm:.*\nCapEff:', not_contains: "65534"}}
  - args: *probe
    expect: {stdout: {matches: '^Uid:(\t65534){4}\nCapPrm:\t0+\nCapEff:\t0+\n$'}}
