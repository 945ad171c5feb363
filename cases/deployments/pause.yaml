schema: 1
name: a deployment is paused while the file says so, and at no other time
tags: [clear, drift]
resources:
  worker:
    kind: agent
    body:
      name: cf-{run}-worker
      model: claude-sonnet-4-6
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
      status: paused
steps:
  - expect:
      remote:
        report: {status: paused, paused_reason.type: manual}
  - description: it stays paused through an edit
    change: {report: {body: {name: "cf-{run}-digest"}}}
    expect:
      remote:
        report: {status: paused, name: "cf-{run}-digest"}
  - description: the pause leaves the file
    change: {report: {body: {status: null}}}
    expect:
      plan:
        report: {update: [status]}
      remote:
        report: {status: active}
  - description: somebody pauses it elsewhere
    remote: {report: pause}
    flags: [force]
    expect:
      remote:
        report: {status: active}
