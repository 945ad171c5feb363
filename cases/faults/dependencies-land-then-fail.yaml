schema: 1
name: a deployment and its targets, each created behind a gateway timeout, exist once
# A duplicate of a scheduled deployment would fire, and be billed, beside the tracked one.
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
steps:
  - retry: true
    faults:
      - {fault: status, request: {action: create, kind: environment}, status: 504, commit: true}
    expect:
      requests:
        - {action: create, kind: environment, outcome: accepted, count: 1}
  - change:
      keys:
        kind: vault
        body:
          display_name: cf-{run}-keys
    retry: true
    faults:
      - {fault: status, request: {action: create, kind: vault}, status: 504, commit: true}
    expect: &created-once
      requests:
        - {action: create, outcome: accepted, count: 1}
  - change:
      report:
        kind: deployment
        body:
          name: cf-{run}-report
          agent: {$ref: worker}
          environment_id: {$ref: sandbox}
          vault_ids: [{$ref: keys}]
          initial_events:
            - {type: user.message, content: [{type: text, text: Begin.}]}
    retry: true
    faults:
      - {fault: status, request: {action: create, kind: deployment}, status: 504, commit: true}
    expect: *created-once
