schema: 1
regenerate: tools/bazel run //:generate
parity: true
adapters:
  gojq:
    target: //examples/parity:gojq
    spec: ../gojq.adapter.yaml
    real_tool: true
  jaq:
    target: //examples/parity:jaq
    spec: ../jaq.adapter.yaml
    real_tool: true
  jq:
    target: //examples/parity:jq
    spec: ../jq.adapter.yaml
    real_tool: true
