schema: 1
family: command
name: a small double keeps its value, however its exponent is spelt
divergence:
  - {adapter: jq, field: stdout, reason: "jq pads an exponent to two digits, as C does."}
steps:
  - args: [. * 1.0]
    stdin: "1e-7"
    expect:
      stdout: {matches: '^1e-0?7\n$'}
