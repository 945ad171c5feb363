schema: 1
family: command
name: text is escaped, or written raw, in the same way
steps:
  - args: [.]
    stdin: '"é \u0001 \"q\" \t \ud83d\ude00"'
    expect:
      exit_code: 0
      stdout: "\"é \\u0001 \\\"q\\\" \\t 😀\"\n"
      stderr: ''
      files: {}
  - args: [-r, "@base64, @uri, ascii_upcase"]
    stdin: '"a b/é"'
    expect:
      exit_code: 0
      stdout: |
        YSBiL8Op
        a%20b%2F%C3%A9
        A B/é
      stderr: ''
      files: {}
  - args: [-R, -s, 'split("\n")', -c]
    stdin: "one\ntwo"
    expect:
      exit_code: 0
      stdout: "[\"one\",\"two\"]\n"
      stderr: ''
      files: {}
oracle: jq
