# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "agent advisor and identity: every transition takes effect"
assumes: "the organization may give an agent any well-formed AWS role, and either advisor"
tags: [transitions]
incidental: resources
resources:
  advisor:
    kind: agent
    body:
      name: cf-{run}-advisor
      model: claude-sonnet-4-6
      multiagent:
        type: multiagent_20261001
        advisor: {type: enabled, model: claude-opus-4-6}
  advisor-later:
    kind: agent
    body:
      name: cf-{run}-advisor-later
      model: claude-sonnet-4-6
      multiagent: {type: multiagent_20261001}
  roster-advisor:
    kind: agent
    body:
      name: cf-{run}-roster-advisor
      model: claude-sonnet-4-6
      multiagent:
        type: coordinator
        agents: [{type: self}, {type: advisor, model: claude-opus-4-6}]
  roster-advisor-later:
    kind: agent
    body: {name: 'cf-{run}-roster-advisor-later', model: claude-sonnet-4-6}
  identity:
    kind: agent
    body:
      name: cf-{run}-identity
      model: claude-sonnet-4-6
      execution_identity:
        type: aws_role
        role_arn: "arn:aws:iam::012345678901:role/Team/Docs+Writer=1,a@b"
  identity-later:
    kind: agent
    body: {name: 'cf-{run}-identity-later', model: claude-sonnet-4-6}
steps:
  - description: "each field is given at create, or left out"
    expect: &id006
      remote:
        advisor: &id001
          multiagent.type: multiagent_20261001
          multiagent.advisor.type: enabled
          multiagent.advisor.model: claude-opus-4-6
        advisor-later:
          multiagent.type: multiagent_20261001
          multiagent.advisor.type: disabled
        roster-advisor:
          multiagent.type: coordinator
          multiagent.agents: {$len: 2}
          multiagent.agents[0].id: {$id: roster-advisor}
          multiagent.agents[0].version: {$version: roster-advisor}
          multiagent.agents[1].type: advisor
          multiagent.agents[1].model: claude-opus-4-6
        roster-advisor-later: {multiagent: {$unset: true}}
        identity: &id002
          execution_identity.type: aws_role
          execution_identity.role_arn: "arn:aws:iam::012345678901:role/Team/Docs+Writer=1,a@b"
        identity-later: {execution_identity.type: service_account}
  - description: "each field is changed, or set for the first time"
    change:
      advisor: {body: {multiagent: {advisor: {model: claude-opus-5-5}}}}
      advisor-later:
        body:
          multiagent: {advisor: {type: enabled, model: claude-opus-4-6}}
      roster-advisor:
        body:
          multiagent:
            agents: [{type: self}, {type: advisor, model: claude-opus-5-5}]
      roster-advisor-later: &id004
        body:
          multiagent:
            type: coordinator
            agents: [{type: self}, {type: advisor, model: claude-opus-4-6}]
      identity:
        body:
          execution_identity: {role_arn: "arn:aws:iam::012345678901:role/Reader"}
      identity-later: &id005
        body:
          execution_identity:
            type: aws_role
            role_arn: "arn:aws:iam::012345678901:role/Team/Docs+Writer=1,a@b"
    expect: &id003
      remote:
        advisor:
          multiagent.type: multiagent_20261001
          multiagent.advisor.type: enabled
          multiagent.advisor.model: claude-opus-5-5
        advisor-later: *id001
        roster-advisor:
          multiagent.type: coordinator
          multiagent.agents: {$len: 2}
          multiagent.agents[0].id: {$id: roster-advisor}
          multiagent.agents[0].version: {$version: roster-advisor}
          multiagent.agents[1].type: advisor
          multiagent.agents[1].model: claude-opus-5-5
        roster-advisor-later:
          multiagent.type: coordinator
          multiagent.agents: {$len: 2}
          multiagent.agents[0].id: {$id: roster-advisor-later}
          multiagent.agents[0].version: {$version: roster-advisor-later}
          multiagent.agents[1].type: advisor
          multiagent.agents[1].model: claude-opus-4-6
        identity:
          execution_identity.type: aws_role
          execution_identity.role_arn: "arn:aws:iam::012345678901:role/Reader"
        identity-later: *id002
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      advisor:
        patch:
          multiagent:
            type: multiagent_20261001
            advisor: {type: enabled, model: claude-opus-4-6}
      advisor-later:
        patch:
          multiagent: {type: multiagent_20261001, advisor: {type: disabled}}
      roster-advisor:
        patch:
          multiagent:
            type: coordinator
            agents: [{type: self}, {type: advisor, model: claude-opus-4-6}]
      roster-advisor-later: {patch: {multiagent: null}}
      identity:
        patch:
          execution_identity:
            type: aws_role
            role_arn: "arn:aws:iam::012345678901:role/Team/Docs+Writer=1,a@b"
      identity-later: {patch: {execution_identity: {type: service_account}}}
    flags: [force]
    expect: *id003
  - description: each field is cleared
    change:
      advisor: {body: {multiagent: {advisor: null}}}
      advisor-later: {body: {multiagent: {advisor: null}}}
      roster-advisor: {body: {multiagent: null}}
      roster-advisor-later: {body: {multiagent: null}}
      identity: {body: {execution_identity: null}}
      identity-later: {body: {execution_identity: null}}
    expect:
      remote:
        advisor:
          multiagent.type: multiagent_20261001
          multiagent.advisor.type: disabled
        advisor-later:
          multiagent.type: multiagent_20261001
          multiagent.advisor.type: disabled
        roster-advisor: {multiagent: {$unset: true}}
        roster-advisor-later: {multiagent: {$unset: true}}
        identity: {execution_identity.type: service_account}
        identity-later: {execution_identity.type: service_account}
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      advisor-later:
        patch:
          multiagent:
            type: multiagent_20261001
            advisor: {type: enabled, model: claude-opus-5-5}
      roster-advisor-later:
        patch:
          multiagent:
            type: coordinator
            agents: [{type: self}, {type: advisor, model: claude-opus-5-5}]
      identity-later:
        patch:
          execution_identity:
            type: aws_role
            role_arn: "arn:aws:iam::012345678901:role/Reader"
    change:
      advisor:
        body:
          multiagent: {advisor: {type: enabled, model: claude-opus-4-6}}
      roster-advisor: *id004
      identity: *id005
    flags: [force]
    expect: *id006
