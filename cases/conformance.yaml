# Makes this folder, and all below it, a suite of Bazel tests.
schema: 1
regenerate: tools/bazel run //:generate
parity: true
adapters:
  reference: {}
  ant: {}
  terraform: {}
