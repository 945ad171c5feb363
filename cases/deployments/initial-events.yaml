schema: 1
name: initial events of each type replace the old ones, in order
# No plan is given: a tool may update the deployment or replace it.
resources:
  worker:
    kind: agent
    body:
      name: cf-{run}-worker
      model: claude-opus-5-5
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
  - change:
      report:
        body:
          initial_events:
            - type: user.define_outcome
              description: A one-page summary.
              rubric: {type: text, content: Fits on one page.}
              max_iterations: 2
            - {type: user.message, content: [{type: text, text: Start with sales.}]}
            - {type: system.message, content: [{type: text, text: Use metric units.}]}
    expect:
      remote:
        report:
          initial_events:
            - {type: user.define_outcome, rubric: {content: Fits on one page.}, max_iterations: 2}
            - {type: user.message, content: [{text: Start with sales.}]}
            - {type: system.message}
          initial_events[3]: {$unset: true}
