# Found by `conformance fuzz --seed 1` with grammar.yaml.
schema: 1
family: command
name: flattening null gives nothing
divergence:
  - {adapter: jaq, field: stdout, reason: "jaq wraps what is not a list, where the others raise an error."}
steps:
  - args: ["flatten?"]
    stdin: "null"
    expect: {exit_code: 0, stderr: ""}
