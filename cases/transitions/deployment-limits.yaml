# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "deployment limits: every transition takes effect"
tags: [transitions]
incidental: resources
divergence:
  - adapter: terraform
    field: plan.async
    reason: Terraform plans an update when a value that is the default leaves the file.
resources:
  worker:
    kind: agent
    body: {name: 'cf-{run}-worker', model: claude-sonnet-5-5}
  sandbox: {kind: environment, body: {name: 'cf-{run}-sandbox'}}
  budget:
    kind: deployment
    body:
      name: cf-{run}-budget
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      budget:
        type: limit
        max_list_cost: {amount: "16777217", currency: USD}
  budget-later:
    kind: deployment
    body:
      name: cf-{run}-budget-later
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  async:
    kind: deployment
    body:
      name: cf-{run}-async
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      async_tools: {type: enabled}
  async-later:
    kind: deployment
    body:
      name: cf-{run}-async-later
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
steps:
  - description: "each field is given at create, or left out"
    expect: &id002
      remote:
        budget:
          budget.type: limit
          budget.max_list_cost.amount: "16777217"
          budget.max_list_cost.currency: USD
        budget-later: {budget: {$unset: true}}
        async: {async_tools.type: enabled}
        async-later: {async_tools.type: disabled}
  - description: "each field is changed, or set for the first time"
    change:
      budget: {body: {budget: {max_list_cost: {amount: "1050"}}}}
      budget-later:
        body:
          budget:
            type: limit
            max_list_cost: {amount: "16777217", currency: USD}
      async: {body: {async_tools: {type: disabled}}}
      async-later: {body: {async_tools: {type: enabled}}}
    expect: &id001
      remote:
        budget:
          budget.type: limit
          budget.max_list_cost.amount: "1050"
          budget.max_list_cost.currency: USD
        budget-later:
          budget.type: limit
          budget.max_list_cost.amount: "16777217"
          budget.max_list_cost.currency: USD
        async: {async_tools.type: disabled}
        async-later: {async_tools.type: enabled}
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      budget:
        patch:
          budget:
            type: limit
            max_list_cost: {amount: "16777217", currency: USD}
      budget-later: {patch: {budget: null}}
      async: {patch: {async_tools: {type: enabled}}}
      async-later: {patch: {async_tools: {type: disabled}}}
    flags: [force]
    expect: *id001
  - description: each field is cleared
    change:
      budget: {body: {budget: null}}
      budget-later: {body: {budget: null}}
      async: {body: {async_tools: null}}
      async-later: {body: {async_tools: null}}
    expect:
      remote:
        budget: {budget: {$unset: true}}
        budget-later: {budget: {$unset: true}}
        async: {async_tools.type: disabled}
        async-later: {async_tools.type: disabled}
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      budget-later:
        patch:
          budget:
            type: limit
            max_list_cost: {amount: "1050", currency: USD}
      async-later: {patch: {async_tools: {type: disabled}}}
    change:
      budget:
        body:
          budget:
            type: limit
            max_list_cost: {amount: "16777217", currency: USD}
      async: {body: {async_tools: {type: enabled}}}
    flags: [force]
    expect: *id002
