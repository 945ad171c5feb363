schema: 1
regenerate: bazel run //:generate
shipped: true
adapters:
  storectl: {target: "//storectl:adapter"}
