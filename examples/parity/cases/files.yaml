schema: 1
family: command
name: files and variables reach the filter
files:
  one.json: "1\n"
  two.json: "2 3\n"
  add.jq: . + $n
steps:
  - args: [--argjson, n, "10", -f, add.jq, one.json, two.json]
    expect:
      exit_code: 0
      stdout: |
        11
        12
        13
      stderr: ''
      files: {}
oracle: jq
