schema: 1
family: command
name: a case goes on after a failed expectation
oracle: api
requires: [keep-going]
tags: [verdicts]
files:
  MODULE.bazel: ""
  cases/bad.yaml: |
    schema: 1
    name: fails twice
    resources:
      keys: {kind: vault, body: {display_name: "cf-{\x72un}-keys"}}
    steps: [{expect: {remote: {keys: {type: agent, display_name: other}}}}, {expect: {plan: {keys: create}}}]
steps:
  - args: [--keep-going]
    expect:
      exit_code: 0
      stdout: |
        {
          "exit_code": 1,
          "problems": [],
          "results": {
            "cases/bad": {
              "failures": [
                "step 1, line 5, remote: \"cf-RUN-keys\"",
                "step 1, line 5, remote: \"vault\"",
                "step 2, line 5, plan: noop"
              ],
              "verdict": "failed"
            }
          }
        }
      stderr: ''
      files: {}
