schema: 1
family: command
name: a missing input file is an error that names it
divergence:
  - {adapter: gojq, field: exit_code, reason: "gojq exits 5, as for any error in its input, where the others exit 2."}
  - {adapter: gojq, field: stderr, reason: Each words its messages in its own way.}
  - {adapter: jaq, field: stderr, reason: Each words its messages in its own way.}
steps:
  - args: [., absent.json]
    expect: {exit_code: nonzero, stdout: "", stderr: {contains: absent.json}}
