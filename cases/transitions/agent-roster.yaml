# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "agent roster: every transition takes effect"
tags: [transitions]
incidental: resources
resources:
  writer:
    kind: agent
    body: {name: 'cf-{run}-writer', model: claude-sonnet-4-6}
  checker:
    kind: agent
    body: {name: 'cf-{run}-checker', model: claude-sonnet-4-6}
  roster:
    kind: agent
    body:
      name: cf-{run}-roster
      model: claude-sonnet-4-6
      multiagent:
        type: coordinator
        agents: [{$ref: writer}, {$ref: checker}]
  roster-later:
    kind: agent
    body: {name: 'cf-{run}-roster-later', model: claude-sonnet-4-6}
steps:
  - description: "each field is given at create, or left out"
    expect:
      remote:
        roster: &id001
          multiagent.type: coordinator
          multiagent.agents: {$len: 2}
          multiagent.agents[0].id: {$id: writer}
          multiagent.agents[0].version: {$version: writer}
          multiagent.agents[1].id: {$id: checker}
          multiagent.agents[1].version: {$version: checker}
        roster-later: {multiagent: {$unset: true}}
  - description: "each field is changed, or set for the first time"
    change:
      roster:
        body: {multiagent: {agents: [{$ref: checker}, {$ref: writer}]}}
      roster-later:
        body:
          multiagent:
            type: coordinator
            agents: [{$ref: writer}, {$ref: checker}]
    expect: &id002
      remote:
        roster:
          multiagent.type: coordinator
          multiagent.agents: {$len: 2}
          multiagent.agents[0].id: {$id: checker}
          multiagent.agents[0].version: {$version: checker}
          multiagent.agents[1].id: {$id: writer}
          multiagent.agents[1].version: {$version: writer}
        roster-later: *id001
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      roster: {patch: {multiagent: null}}
      roster-later: {patch: {multiagent: null}}
    flags: [force]
    expect: *id002
  - description: each field is cleared
    change:
      roster: {body: {multiagent: null}}
      roster-later: {body: {multiagent: null}}
    expect:
      remote:
        roster: {multiagent: {$unset: true}}
        roster-later: {multiagent: {$unset: true}}
  - description: "each field is set again, or set elsewhere and cleared again"
    change:
      roster:
        body:
          multiagent:
            type: coordinator
            agents: [{$ref: writer}, {$ref: checker}]
    expect:
      remote:
        roster: *id001
