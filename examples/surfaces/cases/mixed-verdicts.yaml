schema: 1
family: command
name: a pass, a failure, a skip and a missing capability
oracle: api
requires: [verdicts]
tags: [verdicts]
files:
  MODULE.bazel: ""
  cases/good.yaml: |
    schema: 1
    name: holds
    resources:
      keys: {kind: vault, body: {display_name: "cf-{\x72un}-keys"}}
    steps: [{expect: {plan: {keys: create}}}]
  cases/bad.yaml: |
    schema: 1
    name: does not hold
    resources:
      keys: {kind: vault, body: {display_name: "cf-{\x72un}-keys"}}
    steps: [{expect: {remote: {keys: {type: agent, display_name: other}}}}, {expect: {plan: {keys: create}}}]
  cases/deep/skipped.yaml: |
    schema: 1
    name: is skipped
    skip: {reference: later}
    resources:
      keys: {kind: vault, body: {display_name: "cf-{\x72un}-keys"}}
    steps: [{expect: {plan: {keys: create}}}]
  cases/deep/odd.yaml: |
    schema: 1
    name: asks for more
    requires: [x-odd]
    resources:
      keys: {kind: vault, body: {display_name: "cf-{\x72un}-keys"}}
    steps: [{expect: {plan: {keys: create}}}]
steps:
  - args: []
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
            },
            "cases/deep/odd": {
              "reason": "reference does not declare x-odd",
              "verdict": "unsupported"
            },
            "cases/deep/skipped": {
              "reason": "later",
              "verdict": "skipped"
            },
            "cases/good": {
              "verdict": "passed"
            }
          }
        }
      stderr: ''
      files: {}
