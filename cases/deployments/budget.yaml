schema: 1
name: a budget is changed, repaired and lifted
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
      budget: {type: limit, max_list_cost: {amount: "500", currency: USD}}
steps:
  - expect:
      remote:
        report: {budget.max_list_cost.amount: "500"}
  - change: {report: {body: {budget: {max_list_cost: {amount: "250"}}}}}
    expect:
      plan:
        report: {update: [budget]}
      remote:
        report: {budget.max_list_cost.amount: "250"}
  - description: a budget lifted elsewhere is absent from the reply, not null
    remote:
      report: {patch: {budget: null}}
    flags: [force]
    expect:
      remote:
        report: {budget.max_list_cost.amount: "250"}
  - change: {report: {body: {budget: null}}}
    expect:
      remote:
        report: {budget: {$unset: true}}
