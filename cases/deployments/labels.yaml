schema: 1
name: a deployment's name, description and metadata change and clear
tier: core
tags: [clear]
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
      description: Sums up the week.
      metadata: {team: docs, cadence: weekly}
steps:
  - expect:
      remote:
        report: {description: Sums up the week., metadata: {team: docs, cadence: weekly}}
  - change:
      report:
        body:
          name: cf-{run}-digest
          description: Sums up the month.
          metadata: {team: null, cadence: monthly}
    expect:
      plan:
        report: {update: [description, metadata, name]}
      remote:
        report:
          name: cf-{run}-digest
          description: Sums up the month.
          metadata: {$eq: {cadence: monthly}}
  - change: {report: {body: {description: null, metadata: null}}}
    expect:
      plan:
        report: {update: [description, metadata]}
      remote:
        report: {description: {$unset: true}, metadata: {$len: 0}}
