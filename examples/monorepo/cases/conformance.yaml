schema: 1
regenerate: bazel run //:generate
adapters:
  storectl: {target: "//storectl:adapter"}
  # The shipped oracle: a case that it fails is wrong itself.
  reference: {}
