schema: 1
family: command
name: a value ends with its file
divergence:
  - {adapter: jq, field: stdout, reason: "jq reads its files as one stream, so 1 and 2 become 12."}
files: {one.json: "1", two.json: "2"}
steps:
  - args: [., one.json, two.json]
    expect: {stdout: "1\n2\n"}
    variants:
      jq: {expect: {stdout: "12\n"}}
