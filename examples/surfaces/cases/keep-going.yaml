schema: 1
family: command
name: on request, a case stops after the step that failed
oracle: api
requires: [no-keep-going]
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
  - args: [--no-keep-going]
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
                "step 1, line 5, remote: \"vault\""
              ],
              "verdict": "failed"
            }
          }
        }
      stderr: ''
      files: {}
