schema: 1
family: command
name: each kind of error has the same exit code, and leaves the same output
divergence:
  - {adapter: gojq, field: stderr, reason: Each words its messages in its own way.}
  - {adapter: jaq, field: stderr, reason: Each words its messages in its own way.}
steps:
  - description: usage
    args: [--nope]
    expect: {exit_code: 2, stdout: "", stderr: {contains: --nope}}
  - description: a filter that does not compile
    args: [".["]
    expect: {exit_code: 3, stdout: "", stderr: {contains: ".["}}
  - description: input that is not JSON
    args: [.]
    stdin: "1 {"
    expect: {exit_code: 5, stdout: "1\n"}
  - description: an error after some output
    args: [-n, '1, error("broken"), 2']
    expect: {exit_code: 5, stdout: "1\n", stderr: {contains: broken}}
  - description: a false result
    args: [-n, -e, "false"]
    expect: {exit_code: 1, stdout: "false\n", stderr: ""}
