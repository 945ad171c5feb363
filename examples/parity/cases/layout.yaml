schema: 1
family: command
name: indentation and separators are the same, byte for byte
steps:
  - args: [.]
    stdin: &input '{"a": [1, {"b": null}], "c": {}, "d": []}'
    expect:
      exit_code: 0
      stdout: |
        {
          "a": [
            1,
            {
              "b": null
            }
          ],
          "c": {},
          "d": []
        }
      stderr: ''
      files: {}
  - args: [-c, .]
    stdin: *input
    expect:
      exit_code: 0
      stdout: "{\"a\":[1,{\"b\":null}],\"c\":{},\"d\":[]}\n"
      stderr: ''
      files: {}
  - args: [--tab, .a]
    stdin: *input
    expect:
      exit_code: 0
      stdout: "[\n\t1,\n\t{\n\t\t\"b\": null\n\t}\n]\n"
      stderr: ''
      files: {}
oracle: jq
