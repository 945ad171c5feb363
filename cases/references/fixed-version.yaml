schema: 1
name: a version written beside a reference holds when the agent moves on
tags: [references]
resources:
  worker:
    kind: agent
    body:
      name: cf-{run}-worker
      model: claude-sonnet-4-6
  lead:
    kind: agent
    body:
      name: cf-{run}-lead
      model: claude-sonnet-4-6
      multiagent:
        type: coordinator
        agents: [{type: agent, id: {$ref: worker}, version: 1}]
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config: {type: cloud, networking: {type: unrestricted}}
  report:
    kind: deployment
    body:
      name: cf-{run}-report
      agent: {type: agent, id: {$ref: worker}, version: 1}
      environment_id: {$ref: sandbox}
      initial_events:
        - {type: user.message, content: [{type: text, text: Begin.}]}
steps:
  - expect:
      plan: {worker: create, lead: create, sandbox: create, report: create}
  - change: {worker: {body: {system: Try something new.}}}
    expect:
      plan: {worker: update}
      remote:
        worker: {version: 2}
        lead:
          multiagent.agents[0].version: 1
        report: {agent.id: {$id: worker}, agent.version: 1}
