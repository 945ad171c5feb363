schema: 1
family: command
name: a recorded failure does not fail the run
oracle: api
requires: [known-failures]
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
    known_failures: known-failures.yaml
  known-failures.yaml: |
    schema: 2
    failures:
      - fault: misnames
        tool_version: v1
        cases:
          cases/bad:
            - {step: 1, check: remote, resource: keys, kind: vault, path: display_name, expected: '"other"', actual: "\"cf-{\x72un}-keys\""}
            - {step: 1, check: remote, resource: keys, kind: vault, path: type, expected: '"agent"', actual: '"vault"'}
            - {step: 2, check: plan, resource: keys, kind: vault, expected: create, actual: noop}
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
              "reason": "misnames",
              "verdict": "known-failing"
            }
          }
        }
      stderr: ''
      files: {}
