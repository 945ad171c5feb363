schema: 1
family: command
name: each describes the same flags
divergence:
  - {adapter: jq, field: stdout.ascii-output, reason: "Only jq has it."}
  - {adapter: jq, field: stdout.unbuffered, reason: "Only jq has it."}
  - {adapter: jq, field: stdout.stream-errors, reason: "Only jq has it."}
  - {adapter: jq, field: stdout.seq, reason: "Only jq has it."}
  - {adapter: jq, field: stdout.build-configuration, reason: "Only jq has it."}
  - {adapter: gojq, field: stdout.yaml-input, reason: "Only gojq has it."}
  - {adapter: gojq, field: stdout.yaml-output, reason: "Only gojq has it."}
  - {adapter: gojq, field: stdout.sort-keys, reason: "gojq always sorts keys."}
  - {adapter: gojq, field: stdout.version, reason: "Its short form is -v, not -V."}
  - {adapter: jaq, field: stdout.in-place, reason: "Only jaq has it."}
  - {adapter: jaq, field: stdout.run-tests, reason: "Only jaq lists it."}
  - {adapter: jaq, field: stdout.raw-output0, reason: "jaq lacks it."}
  - {adapter: jaq, field: stdout.stream, reason: "jaq lacks it."}
  - {adapter: jaq, field: stdout.jsonargs, reason: "jaq lacks it."}
steps:
  - args: [--help]
    stdout_to: help.txt
  - description: the help text as JSON, with each long flag's short form
    args:
      - -Rn
      - '[inputs | capture("^ +(?<short>-\\w)?,? *--(?<long>[a-z0-9-]+)") | {(.long): (.short // "")}] | add'
      - help.txt
    compare: json
    expect:
      stdout: {json: {slurp: -s, tab: ""}}
