schema: 1
family: command
name: keys stay in the order of the input
divergence:
  - {adapter: gojq, field: stdout, reason: "gojq keeps objects in Go maps, and prints their keys sorted."}
steps:
  - args: [-c, .]
    stdin: '{"b": 1, "a": 2}'
    expect:
      stdout: {json: {"": {$eq: {a: 2, b: 1}}}}
