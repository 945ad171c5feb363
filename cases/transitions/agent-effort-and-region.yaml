# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "agent effort and region: every transition takes effect"
assumes: claude-sonnet-4-6 accepts the regions us and global
tags: [transitions]
incidental: resources
resources:
  effort:
    kind: agent
    body:
      name: cf-{run}-effort
      model: {id: claude-sonnet-4-6, effort: {type: low}}
  effort-later:
    kind: agent
    body: {name: 'cf-{run}-effort-later', model: {id: claude-sonnet-4-6}}
  region:
    kind: agent
    body:
      name: cf-{run}-region
      model: {id: claude-sonnet-4-6, inference_geo: us}
  region-later:
    kind: agent
    body: {name: 'cf-{run}-region-later', model: {id: claude-sonnet-4-6}}
steps:
  - description: "each field is given at create, or left out"
    expect: &id002
      remote:
        effort: {model.id: claude-sonnet-4-6, model.effort.type: low}
        effort-later: {model.id: claude-sonnet-4-6, model.effort.type: high}
        region: {model.id: claude-sonnet-4-6, model.inference_geo: us}
        region-later:
          model.id: claude-sonnet-4-6
          model.inference_geo: {$unset: true}
  - description: "each field is changed, or set for the first time"
    change:
      effort: {body: {model: {effort: {type: medium}}}}
      effort-later: {body: {model: {effort: {type: low}}}}
      region: {body: {model: {inference_geo: global}}}
      region-later: {body: {model: {inference_geo: us}}}
    expect: &id001
      remote:
        effort: {model.id: claude-sonnet-4-6, model.effort.type: medium}
        effort-later: {model.id: claude-sonnet-4-6, model.effort.type: low}
        region: {model.id: claude-sonnet-4-6, model.inference_geo: global}
        region-later: {model.id: claude-sonnet-4-6, model.inference_geo: us}
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      effort:
        patch: {model: {id: claude-sonnet-4-6, effort: {type: low}}}
      effort-later:
        patch: {model: {id: claude-sonnet-4-6, effort: {type: high}}}
      region: {patch: {model: {id: claude-sonnet-4-6, inference_geo: us}}}
      region-later: {patch: {model: {id: claude-sonnet-4-6}}}
    flags: [force]
    expect: *id001
  - description: each field is cleared
    change:
      effort: {body: {model: {effort: null}}}
      effort-later: {body: {model: {effort: null}}}
      region: {body: {model: {inference_geo: null}}}
      region-later: {body: {model: {inference_geo: null}}}
    expect:
      remote:
        effort: {model.id: claude-sonnet-4-6, model.effort.type: high}
        effort-later: {model.id: claude-sonnet-4-6, model.effort.type: high}
        region:
          model.id: claude-sonnet-4-6
          model.inference_geo: {$unset: true}
        region-later:
          model.id: claude-sonnet-4-6
          model.inference_geo: {$unset: true}
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      effort-later:
        patch: {model: {id: claude-sonnet-4-6, effort: {type: medium}}}
      region-later:
        patch: {model: {id: claude-sonnet-4-6, inference_geo: global}}
    change:
      effort: {body: {model: {effort: {type: low}}}}
      region: {body: {model: {inference_geo: us}}}
    flags: [force]
    expect: *id002
