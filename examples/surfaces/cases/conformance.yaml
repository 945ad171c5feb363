schema: 1
regenerate: tools/bazel run //:generate
parity: true
adapters:
  api:
    target: //examples/surfaces:api
    spec: ../api.adapter.yaml
    real_tool: true
  cli:
    target: //examples/surfaces:cli
    spec: ../cli.adapter.yaml
    real_tool: true
  pytest:
    target: //examples/surfaces:pytest
    spec: ../pytest.adapter.yaml
    real_tool: true
