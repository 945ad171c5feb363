schema: 1
name: repairing an agent mints a version, which its deployment follows
# No file changes, so a tool that re-pins only on edits misses it.
tags: [drift, references]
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
  - remote:
      worker: {patch: {model: claude-sonnet-5-5}}
    flags: [force]
    expect:
      plan:
        worker: {update: [model]}
        report: {update: [agent]}
      remote:
        worker: {version: 3}
        report: {agent.version: 3}
