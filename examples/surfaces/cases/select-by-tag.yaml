schema: 1
family: command
name: a tag selects the same cases
oracle: api
requires: [tags]
tags: [selection]
files:
  MODULE.bazel: ""
  cases/one.yaml: |
    schema: 1
    name: is chosen
    tags: [nightly]
    resources:
      keys: {kind: vault, body: {display_name: "cf-{\x72un}-keys"}}
    steps: [{expect: {plan: {keys: create}}}]
  cases/two.yaml: |
    schema: 1
    name: is left out
    resources:
      keys: {kind: vault, body: {display_name: "cf-{\x72un}-keys"}}
    steps: [{expect: {remote: {keys: {type: agent, display_name: other}}}}, {expect: {plan: {keys: create}}}]
steps:
  - args: [--tag, nightly]
    expect:
      exit_code: 0
      stdout: |
        {
          "exit_code": 0,
          "problems": [],
          "results": {
            "cases/one": {
              "verdict": "passed"
            }
          }
        }
      stderr: ''
      files: {}
