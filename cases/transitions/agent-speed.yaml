# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "agent speed: every transition takes effect"
assumes: the organization may use fast mode
tags: [transitions]
incidental: resources
divergence:
  - adapter: terraform
    field: plan.speed
    reason: Terraform plans an update when a value that is the default leaves the file.
resources:
  speed:
    kind: agent
    body:
      name: cf-{run}-speed
      model: {id: claude-opus-5-5, speed: fast}
  speed-later:
    kind: agent
    body: {name: 'cf-{run}-speed-later', model: {id: claude-opus-5-5}}
steps:
  - description: "each field is given at create, or left out"
    expect: &id002
      remote:
        speed: {model.id: claude-opus-5-5, model.speed: fast}
        speed-later: {model.id: claude-opus-5-5, model.speed: standard}
  - description: "each field is changed, or set for the first time"
    change:
      speed: {body: {model: {speed: standard}}}
      speed-later: {body: {model: {speed: fast}}}
    expect: &id001
      remote:
        speed: {model.id: claude-opus-5-5, model.speed: standard}
        speed-later: {model.id: claude-opus-5-5, model.speed: fast}
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      speed: {patch: {model: {id: claude-opus-5-5, speed: fast}}}
      speed-later: {patch: {model: {id: claude-opus-5-5, speed: standard}}}
    flags: [force]
    expect: *id001
  - description: each field is cleared
    change:
      speed: {body: {model: {speed: null}}}
      speed-later: {body: {model: {speed: null}}}
    expect:
      remote:
        speed: {model.id: claude-opus-5-5, model.speed: standard}
        speed-later: {model.id: claude-opus-5-5, model.speed: standard}
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      speed-later: {patch: {model: {id: claude-opus-5-5, speed: standard}}}
    change: {speed: {body: {model: {speed: fast}}}}
    flags: [force]
    expect: *id002
