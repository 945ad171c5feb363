schema: 1
name: an agent update that lands and then fails still re-pins its deployment
# Sent again, the update carries a stale version and meets a 409.
tags: [partial-failure]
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
steps:
  - expect:
      plan: {worker: create, sandbox: create, report: create}
  - change: {worker: {body: {system: Be brief.}}}
    flags: [force]
    retry: true
    faults:
      - {fault: status, request: {action: update, kind: agent}, status: 500, commit: true}
    expect:
      remote:
        worker: {system: Be brief., version: 2}
        report: {agent.version: 2}
