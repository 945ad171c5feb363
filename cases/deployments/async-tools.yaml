schema: 1
name: async tools go back to disabled, though null is refused
tags: [clear, drift]
resources:
  worker:
    kind: agent
    body:
      name: cf-{run}-worker
      model: claude-sonnet-5-5
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config: {type: cloud, networking: {type: unrestricted}}
  report:
    kind: deployment
    body:
      name: cf-{run}-report
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - {type: user.message, content: [{type: text, text: Begin.}]}
      async_tools: {type: enabled}
steps:
  - expect:
      remote:
        report: {async_tools.type: enabled}
  - change: {report: {body: {async_tools: {type: disabled}}}}
    expect:
      plan:
        report: {update: [async_tools]}
      remote:
        report: {async_tools.type: disabled}
  - remote:
      report: {patch: {async_tools: {type: enabled}}}
    flags: [force]
    expect:
      remote:
        report: {async_tools.type: disabled}
  - change: {report: {body: {async_tools: {type: enabled}}}}
  - change: {report: {body: {async_tools: null}}}
    expect:
      remote:
        report: {async_tools.type: disabled}
