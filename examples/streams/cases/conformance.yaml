schema: 1
regenerate: tools/bazel run //:generate
adapters:
  anthropic-python:
    target: //examples/streams:anthropic-python
    spec: ../anthropic-python.adapter.yaml
    real_tool: true
  anthropic-typescript:
    target: //examples/streams:anthropic-typescript
    spec: ../anthropic-typescript.adapter.yaml
    real_tool: true
  openai-python:
    target: //examples/streams:openai-python
    spec: ../openai-python.adapter.yaml
    real_tool: true
