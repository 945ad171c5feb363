schema: 1
name: an older version can be pinned at create, pinned later, and moved on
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
  crew:
    kind: agent
    body:
      name: cf-{run}-crew
      model: claude-sonnet-4-6
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config: {type: cloud, networking: {type: unrestricted}}
steps:
  - {}
  - change:
      worker: {body: {system: The second version.}}
      lead:
        body:
          multiagent: &roster
            type: coordinator
            agents: [&first {type: agent, id: {$ref: worker}, version: 1}]
      crew:
        body:
          multiagent: &teams
            type: multiagent_20261001
            subagents: {type: enabled, predefined_agents: [*first]}
            workflows: {type: enabled, predefined_agents: [*first]}
      new-lead:
        kind: agent
        body: {name: "cf-{run}-new-lead", model: claude-sonnet-4-6, multiagent: *roster}
      new-crew:
        kind: agent
        body: {name: "cf-{run}-new-crew", model: claude-sonnet-4-6, multiagent: *teams}
      report:
        kind: deployment
        body:
          name: cf-{run}-report
          agent: *first
          environment_id: {$ref: sandbox}
          initial_events:
            - {type: user.message, content: [{type: text, text: Begin.}]}
    expect:
      remote:
        lead: &in-roster
          multiagent.agents[0].id: {$id: worker}
          multiagent.agents[0].version: 1
        crew: &in-teams
          multiagent.subagents.predefined_agents[0].version: 1
          multiagent.workflows.predefined_agents[0].version: 1
        new-lead: *in-roster
        new-crew: *in-teams
        report: {agent.version: 1}
  - change:
      worker: {body: {system: The third version.}}
      lead:
        body:
          multiagent:
            agents: [&second {type: agent, id: {$ref: worker}, version: 2}]
      crew:
        body:
          multiagent:
            subagents: {predefined_agents: [*second]}
            workflows: {predefined_agents: [*second]}
      report: {body: {agent: *second}}
    expect:
      remote:
        worker: {version: 3}
        lead:
          multiagent.agents[0].version: 2
        crew:
          multiagent.subagents.predefined_agents[0].version: 2
          multiagent.workflows.predefined_agents[0].version: 2
        report: {agent.version: 2}
