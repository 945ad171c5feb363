schema: 1
family: command
name: an invalid case stops the run, with its line and its mend
oracle: api
requires: [validation]
tags: [input]
files:
  MODULE.bazel: ""
  cases/good.yaml: |
    schema: 1
    name: holds
    resources:
      keys: {kind: vault, body: {display_name: "cf-{\x72un}-keys"}}
    steps: [{expect: {plan: {keys: create}}}]
  cases/typo.yaml: |
    schema: 1
    name: has a typo
    resources:
      keys: {kind: vault, body: {display_name: "cf-{\x72un}-keys"}}
    steps: [{expect: {plan: {kees: create}}}]
steps:
  - args: []
    expect:
      exit_code: 0
      stdout: |
        {
          "exit_code": 2,
          "problems": [
            "cases/typo.yaml:5:26: no resource is named 'kees' at this point; did you mean 'keys'?"
          ],
          "results": {}
        }
      stderr: ''
      files: {}
