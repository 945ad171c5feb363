schema: 1
regenerate: tools/bazel run //:generate
adapters:
  bubblewrap:
    target: //examples/sandbox:bubblewrap
    spec: ../bubblewrap.adapter.yaml
    real_tool: true
  nothing:
    target: //examples/sandbox:nothing
    spec: ../nothing.adapter.yaml
    real_tool: true
