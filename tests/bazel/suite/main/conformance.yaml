schema: 1
regenerate: tools/bazel run //:generate
parity: true
adapters:
  reference: {}
  ant: {}
  terraform: {}
