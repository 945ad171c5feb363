schema: 1
family: command
name: an advisory adapter's failure is reported, and does not fail the run
oracle: api
requires: [gates]
tags: [policy]
files:
  MODULE.bazel: ""
  cases/bad.yaml: |
    schema: 1
    name: does not hold
    resources:
      keys: {kind: vault, body: {display_name: "cf-{\x72un}-keys"}}
    steps: [{expect: {remote: {keys: {type: agent, display_name: other}}}}, {expect: {plan: {keys: create}}}]
  tool.adapter.yaml: |
    schema: 1
    uses: reference
    gate: advisory
steps:
  - args: [--adapter, tool.adapter.yaml]
    expect:
      exit_code: 0
      stdout: |
        {
          "exit_code": 0,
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
