schema: 1
name: a self-hosted environment is not turned into a cloud one
requires: [immutable-guard]
resources:
  runner:
    kind: environment
    body:
      name: cf-{run}-runner
      config: {type: self_hosted}
steps:
  - expect:
      remote:
        runner: {config.type: self_hosted}
  - description: the tool or the server refuses
    change: {runner: {body: {config: {type: cloud}}}}
    expect:
      error: "(?i)cannot be changed|cannot change|invalid_config_type_change|400"
  - change: {runner: {body: {config: {type: self_hosted}}}}
    expect:
      plan: {}
