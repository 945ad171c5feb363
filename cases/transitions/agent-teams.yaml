# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "agent teams: every transition takes effect"
tags: [transitions]
incidental: resources
divergence:
  - adapter: terraform
    field: plan.subagents-inline
    reason: Terraform plans an update when a value that is the default leaves the file.
  - adapter: terraform
    field: plan.workflows-inline
    reason: Terraform plans an update when a value that is the default leaves the file.
resources:
  writer:
    kind: agent
    body: {name: 'cf-{run}-writer', model: claude-sonnet-4-6}
  checker:
    kind: agent
    body: {name: 'cf-{run}-checker', model: claude-sonnet-4-6}
  subagents:
    kind: agent
    body:
      name: cf-{run}-subagents
      model: claude-sonnet-4-6
      multiagent:
        type: multiagent_20261001
        subagents: &id001
          type: enabled
          inline_agents: {type: disabled}
          predefined_agents: [{$ref: writer}, {$ref: checker}]
  subagents-later:
    kind: agent
    body:
      name: cf-{run}-subagents-later
      model: claude-sonnet-4-6
      multiagent: {type: multiagent_20261001}
  subagents-inline:
    kind: agent
    body:
      name: cf-{run}-subagents-inline
      model: claude-sonnet-4-6
      multiagent: &id007
        type: multiagent_20261001
        subagents:
          type: enabled
          predefined_agents: [{type: self}]
          inline_agents: {type: disabled}
  subagents-inline-later:
    kind: agent
    body:
      name: cf-{run}-subagents-inline-later
      model: claude-sonnet-4-6
      multiagent:
        type: multiagent_20261001
        subagents: {type: enabled, predefined_agents: [{type: self}]}
  subagents-members:
    kind: agent
    body:
      name: cf-{run}-subagents-members
      model: claude-sonnet-4-6
      multiagent:
        type: multiagent_20261001
        subagents:
          type: enabled
          predefined_agents: [{$ref: writer}, {$ref: checker}]
  subagents-members-later:
    kind: agent
    body:
      name: cf-{run}-subagents-members-later
      model: claude-sonnet-4-6
      multiagent: {type: multiagent_20261001, subagents: {type: enabled}}
  workflows:
    kind: agent
    body:
      name: cf-{run}-workflows
      model: claude-sonnet-4-6
      multiagent:
        type: multiagent_20261001
        workflows: *id001
  workflows-later:
    kind: agent
    body:
      name: cf-{run}-workflows-later
      model: claude-sonnet-4-6
      multiagent: {type: multiagent_20261001}
  workflows-inline:
    kind: agent
    body:
      name: cf-{run}-workflows-inline
      model: claude-sonnet-4-6
      multiagent: &id009
        type: multiagent_20261001
        workflows:
          type: enabled
          predefined_agents: [{type: self}]
          inline_agents: {type: disabled}
  workflows-inline-later:
    kind: agent
    body:
      name: cf-{run}-workflows-inline-later
      model: claude-sonnet-4-6
      multiagent:
        type: multiagent_20261001
        workflows: {type: enabled, predefined_agents: [{type: self}]}
  workflows-members:
    kind: agent
    body:
      name: cf-{run}-workflows-members
      model: claude-sonnet-4-6
      multiagent:
        type: multiagent_20261001
        workflows:
          type: enabled
          predefined_agents: [{$ref: writer}, {$ref: checker}]
  workflows-members-later:
    kind: agent
    body:
      name: cf-{run}-workflows-members-later
      model: claude-sonnet-4-6
      multiagent: {type: multiagent_20261001, workflows: {type: enabled}}
steps:
  - description: "each field is given at create, or left out"
    expect:
      remote:
        subagents: &id002
          multiagent.type: multiagent_20261001
          multiagent.subagents.type: enabled
          multiagent.subagents.inline_agents.type: disabled
          multiagent.subagents.predefined_agents: {$len: 2}
          multiagent.subagents.predefined_agents[0].id: {$id: writer}
          multiagent.subagents.predefined_agents[0].version: {$version: writer}
          multiagent.subagents.predefined_agents[1].id: {$id: checker}
          multiagent.subagents.predefined_agents[1].version: {$version: checker}
        subagents-later: &id011
          multiagent.type: multiagent_20261001
          multiagent.subagents.type: enabled
          multiagent.subagents.inline_agents.type: enabled
          multiagent.subagents.predefined_agents: {$len: 0}
        subagents-inline: &id023
          multiagent.type: multiagent_20261001
          multiagent.subagents.type: enabled
          multiagent.subagents.predefined_agents: {$len: 1}
          multiagent.subagents.predefined_agents[0].id: {$id: subagents-inline}
          multiagent.subagents.predefined_agents[0].version: {$version: subagents-inline}
          multiagent.subagents.inline_agents.type: disabled
        subagents-inline-later: &id013
          multiagent.type: multiagent_20261001
          multiagent.subagents.type: enabled
          multiagent.subagents.predefined_agents: {$len: 1}
          multiagent.subagents.predefined_agents[0].id: {$id: subagents-inline-later}
          multiagent.subagents.predefined_agents[0].version: {$version: subagents-inline-later}
          multiagent.subagents.inline_agents.type: enabled
        subagents-members: &id003
          multiagent.type: multiagent_20261001
          multiagent.subagents.type: enabled
          multiagent.subagents.predefined_agents: {$len: 2}
          multiagent.subagents.predefined_agents[0].id: {$id: writer}
          multiagent.subagents.predefined_agents[0].version: {$version: writer}
          multiagent.subagents.predefined_agents[1].id: {$id: checker}
          multiagent.subagents.predefined_agents[1].version: {$version: checker}
        subagents-members-later: &id014
          multiagent.type: multiagent_20261001
          multiagent.subagents.type: enabled
          multiagent.subagents.predefined_agents: {$len: 0}
        workflows: &id004
          multiagent.type: multiagent_20261001
          multiagent.workflows.type: enabled
          multiagent.workflows.inline_agents.type: disabled
          multiagent.workflows.predefined_agents: {$len: 2}
          multiagent.workflows.predefined_agents[0].id: {$id: writer}
          multiagent.workflows.predefined_agents[0].version: {$version: writer}
          multiagent.workflows.predefined_agents[1].id: {$id: checker}
          multiagent.workflows.predefined_agents[1].version: {$version: checker}
        workflows-later: &id015
          multiagent.type: multiagent_20261001
          multiagent.workflows.type: enabled
          multiagent.workflows.inline_agents.type: enabled
          multiagent.workflows.predefined_agents: {$len: 0}
        workflows-inline: &id024
          multiagent.type: multiagent_20261001
          multiagent.workflows.type: enabled
          multiagent.workflows.predefined_agents: {$len: 1}
          multiagent.workflows.predefined_agents[0].id: {$id: workflows-inline}
          multiagent.workflows.predefined_agents[0].version: {$version: workflows-inline}
          multiagent.workflows.inline_agents.type: disabled
        workflows-inline-later: &id017
          multiagent.type: multiagent_20261001
          multiagent.workflows.type: enabled
          multiagent.workflows.predefined_agents: {$len: 1}
          multiagent.workflows.predefined_agents[0].id: {$id: workflows-inline-later}
          multiagent.workflows.predefined_agents[0].version: {$version: workflows-inline-later}
          multiagent.workflows.inline_agents.type: enabled
        workflows-members: &id005
          multiagent.type: multiagent_20261001
          multiagent.workflows.type: enabled
          multiagent.workflows.predefined_agents: {$len: 2}
          multiagent.workflows.predefined_agents[0].id: {$id: writer}
          multiagent.workflows.predefined_agents[0].version: {$version: writer}
          multiagent.workflows.predefined_agents[1].id: {$id: checker}
          multiagent.workflows.predefined_agents[1].version: {$version: checker}
        workflows-members-later: &id018
          multiagent.type: multiagent_20261001
          multiagent.workflows.type: enabled
          multiagent.workflows.predefined_agents: {$len: 0}
  - description: "each field is changed, or set for the first time"
    change:
      subagents:
        body:
          multiagent:
            subagents: {inline_agents: null, predefined_agents: null, type: disabled}
      subagents-later: &id021
        body:
          multiagent:
            subagents: *id001
      subagents-inline:
        body: {multiagent: {subagents: {inline_agents: {type: enabled}}}}
      subagents-inline-later:
        body: {multiagent: {subagents: {inline_agents: {type: disabled}}}}
      subagents-members:
        body:
          multiagent:
            subagents:
              predefined_agents: [{$ref: checker}, {$ref: writer}, {type: self}]
      subagents-members-later:
        body:
          multiagent:
            subagents: {predefined_agents: [{$ref: writer}, {$ref: checker}]}
      workflows:
        body:
          multiagent:
            workflows: {inline_agents: null, predefined_agents: null, type: disabled}
      workflows-later: &id022
        body:
          multiagent:
            workflows: *id001
      workflows-inline:
        body: {multiagent: {workflows: {inline_agents: {type: enabled}}}}
      workflows-inline-later:
        body: {multiagent: {workflows: {inline_agents: {type: disabled}}}}
      workflows-members:
        body:
          multiagent:
            workflows:
              predefined_agents: [{$ref: checker}, {$ref: writer}, {type: self}]
      workflows-members-later:
        body:
          multiagent:
            workflows: {predefined_agents: [{$ref: writer}, {$ref: checker}]}
    expect: &id010
      remote:
        subagents:
          multiagent.type: multiagent_20261001
          multiagent.subagents.type: disabled
        subagents-later: *id002
        subagents-inline: &id012
          multiagent.type: multiagent_20261001
          multiagent.subagents.type: enabled
          multiagent.subagents.predefined_agents: {$len: 1}
          multiagent.subagents.predefined_agents[0].id: {$id: subagents-inline}
          multiagent.subagents.predefined_agents[0].version: {$version: subagents-inline}
          multiagent.subagents.inline_agents.type: enabled
        subagents-inline-later:
          multiagent.type: multiagent_20261001
          multiagent.subagents.type: enabled
          multiagent.subagents.predefined_agents: {$len: 1}
          multiagent.subagents.predefined_agents[0].id: {$id: subagents-inline-later}
          multiagent.subagents.predefined_agents[0].version: {$version: subagents-inline-later}
          multiagent.subagents.inline_agents.type: disabled
        subagents-members:
          multiagent.type: multiagent_20261001
          multiagent.subagents.type: enabled
          multiagent.subagents.predefined_agents: {$len: 3}
          multiagent.subagents.predefined_agents[0].id: {$id: checker}
          multiagent.subagents.predefined_agents[0].version: {$version: checker}
          multiagent.subagents.predefined_agents[1].id: {$id: writer}
          multiagent.subagents.predefined_agents[1].version: {$version: writer}
          multiagent.subagents.predefined_agents[2].id: {$id: subagents-members}
          multiagent.subagents.predefined_agents[2].version: {$version: subagents-members}
        subagents-members-later: *id003
        workflows:
          multiagent.type: multiagent_20261001
          multiagent.workflows.type: disabled
        workflows-later: *id004
        workflows-inline: &id016
          multiagent.type: multiagent_20261001
          multiagent.workflows.type: enabled
          multiagent.workflows.predefined_agents: {$len: 1}
          multiagent.workflows.predefined_agents[0].id: {$id: workflows-inline}
          multiagent.workflows.predefined_agents[0].version: {$version: workflows-inline}
          multiagent.workflows.inline_agents.type: enabled
        workflows-inline-later:
          multiagent.type: multiagent_20261001
          multiagent.workflows.type: enabled
          multiagent.workflows.predefined_agents: {$len: 1}
          multiagent.workflows.predefined_agents[0].id: {$id: workflows-inline-later}
          multiagent.workflows.predefined_agents[0].version: {$version: workflows-inline-later}
          multiagent.workflows.inline_agents.type: disabled
        workflows-members:
          multiagent.type: multiagent_20261001
          multiagent.workflows.type: enabled
          multiagent.workflows.predefined_agents: {$len: 3}
          multiagent.workflows.predefined_agents[0].id: {$id: checker}
          multiagent.workflows.predefined_agents[0].version: {$version: checker}
          multiagent.workflows.predefined_agents[1].id: {$id: writer}
          multiagent.workflows.predefined_agents[1].version: {$version: writer}
          multiagent.workflows.predefined_agents[2].id: {$id: workflows-members}
          multiagent.workflows.predefined_agents[2].version: {$version: workflows-members}
        workflows-members-later: *id005
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      subagents: &id006
        patch:
          multiagent:
            type: multiagent_20261001
            subagents:
              type: enabled
              inline_agents: {type: enabled}
              predefined_agents: []
      subagents-later: *id006
      subagents-inline:
        patch:
          multiagent: *id007
      subagents-inline-later: &id019
        patch:
          multiagent:
            type: multiagent_20261001
            subagents:
              type: enabled
              predefined_agents: [{type: self}]
              inline_agents: {type: enabled}
      subagents-members:
        patch:
          multiagent:
            type: multiagent_20261001
            subagents: {type: enabled, predefined_agents: []}
      subagents-members-later:
        patch:
          multiagent:
            type: multiagent_20261001
            subagents: {type: enabled, predefined_agents: []}
      workflows: &id008
        patch:
          multiagent:
            type: multiagent_20261001
            workflows:
              type: enabled
              inline_agents: {type: enabled}
              predefined_agents: []
      workflows-later: *id008
      workflows-inline:
        patch:
          multiagent: *id009
      workflows-inline-later: &id020
        patch:
          multiagent:
            type: multiagent_20261001
            workflows:
              type: enabled
              predefined_agents: [{type: self}]
              inline_agents: {type: enabled}
      workflows-members:
        patch:
          multiagent:
            type: multiagent_20261001
            workflows: {type: enabled, predefined_agents: []}
      workflows-members-later:
        patch:
          multiagent:
            type: multiagent_20261001
            workflows: {type: enabled, predefined_agents: []}
    flags: [force]
    expect: *id010
  - description: each field is cleared
    change:
      subagents: {body: {multiagent: {subagents: null}}}
      subagents-later: {body: {multiagent: {subagents: null}}}
      subagents-inline: {body: {multiagent: {subagents: {inline_agents: null}}}}
      subagents-inline-later: {body: {multiagent: {subagents: {inline_agents: null}}}}
      subagents-members: {body: {multiagent: {subagents: {predefined_agents: null}}}}
      subagents-members-later: {body: {multiagent: {subagents: {predefined_agents: null}}}}
      workflows: {body: {multiagent: {workflows: null}}}
      workflows-later: {body: {multiagent: {workflows: null}}}
      workflows-inline: {body: {multiagent: {workflows: {inline_agents: null}}}}
      workflows-inline-later: {body: {multiagent: {workflows: {inline_agents: null}}}}
      workflows-members: {body: {multiagent: {workflows: {predefined_agents: null}}}}
      workflows-members-later: {body: {multiagent: {workflows: {predefined_agents: null}}}}
    expect:
      remote:
        subagents: *id011
        subagents-later: *id011
        subagents-inline: *id012
        subagents-inline-later: *id013
        subagents-members: *id014
        subagents-members-later: *id014
        workflows: *id015
        workflows-later: *id015
        workflows-inline: *id016
        workflows-inline-later: *id017
        workflows-members: *id018
        workflows-members-later: *id018
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      subagents-later:
        patch:
          multiagent: {type: multiagent_20261001, subagents: {type: disabled}}
      subagents-inline-later: *id019
      workflows-later:
        patch:
          multiagent: {type: multiagent_20261001, workflows: {type: disabled}}
      workflows-inline-later: *id020
    change:
      subagents: *id021
      subagents-inline:
        body: {multiagent: {subagents: {inline_agents: {type: disabled}}}}
      subagents-members:
        body:
          multiagent:
            subagents: {predefined_agents: [{$ref: writer}, {$ref: checker}]}
      workflows: *id022
      workflows-inline:
        body: {multiagent: {workflows: {inline_agents: {type: disabled}}}}
      workflows-members:
        body:
          multiagent:
            workflows: {predefined_agents: [{$ref: writer}, {$ref: checker}]}
    flags: [force]
    expect:
      remote:
        subagents: *id002
        subagents-later: *id011
        subagents-inline: *id023
        subagents-inline-later: *id013
        subagents-members: *id003
        workflows: *id004
        workflows-later: *id015
        workflows-inline: *id024
        workflows-inline-later: *id017
        workflows-members: *id005
