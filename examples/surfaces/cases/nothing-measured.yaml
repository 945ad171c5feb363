schema: 1
family: command
name: a run in which every case is skipped is no success
oracle: api
requires: [verdicts]
tags: [verdicts]
files:
  MODULE.bazel: ""
  cases/skipped.yaml: |
    schema: 1
    name: is skipped
    only: [ant]
    resources:
      keys: {kind: vault, body: {display_name: "cf-{\x72un}-keys"}}
    steps: [{expect: {plan: {keys: create}}}]
steps:
  - args: []
    expect:
      exit_code: 0
      stdout: |
        {
          "exit_code": 3,
          "problems": [],
          "results": {
            "cases/skipped": {
              "reason": "only for ant",
              "verdict": "skipped"
            }
          }
        }
      stderr: ''
      files: {}
