# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "agent skills: every transition takes effect"
tags: [transitions]
incidental: resources
resources:
  style:
    kind: skill
    files:
      SKILL.md: "---\nname: cf-{run}-style\ndescription: Explains style.\n---\nBe brief.\n"
  terms:
    kind: skill
    files:
      SKILL.md: "---\nname: cf-{run}-terms\ndescription: Explains terms.\n---\nBe brief.\n"
  built-in:
    kind: agent
    body:
      name: cf-{run}-built-in
      model: claude-sonnet-4-6
      skills: &id001
        - {type: anthropic, skill_id: xlsx, version: latest}
        - {type: anthropic, skill_id: pdf, version: latest}
  built-in-later:
    kind: agent
    body: {name: 'cf-{run}-built-in-later', model: claude-sonnet-4-6}
  custom:
    kind: agent
    body:
      name: cf-{run}-custom
      model: claude-sonnet-4-6
      skills: [{$ref: style}, {$ref: terms}]
  custom-later:
    kind: agent
    body: {name: 'cf-{run}-custom-later', model: claude-sonnet-4-6}
steps:
  - description: "each field is given at create, or left out"
    expect:
      remote:
        built-in: &id002
          skills: {$len: 2}
          skills[0].type: anthropic
          skills[0].skill_id: xlsx
          skills[0].version: latest
          skills[1].type: anthropic
          skills[1].skill_id: pdf
          skills[1].version: latest
        built-in-later: {skills: {$len: 0}}
        custom: &id003
          skills: {$len: 2}
          skills[0].skill_id: {$id: style}
          skills[0].version: {$version: style}
          skills[1].skill_id: {$id: terms}
          skills[1].version: {$version: terms}
        custom-later: {skills: {$len: 0}}
  - description: "each field is changed, or set for the first time"
    change:
      built-in:
        body:
          skills: [{type: anthropic, skill_id: pdf, version: latest}]
      built-in-later: &id006
        body: &id004
          skills: *id001
      custom: {body: {skills: [{$ref: terms}, {$ref: style}]}}
      custom-later: {body: {skills: [{$ref: style}, {$ref: terms}]}}
    expect: &id005
      remote:
        built-in:
          skills: {$len: 1}
          skills[0].type: anthropic
          skills[0].skill_id: pdf
          skills[0].version: latest
        built-in-later: *id002
        custom:
          skills: {$len: 2}
          skills[0].skill_id: {$id: terms}
          skills[0].version: {$version: terms}
          skills[1].skill_id: {$id: style}
          skills[1].version: {$version: style}
        custom-later: *id003
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      built-in:
        patch: *id004
      built-in-later: {patch: {skills: []}}
      custom: {patch: {skills: []}}
      custom-later: {patch: {skills: []}}
    flags: [force]
    expect: *id005
  - description: each field is cleared
    change:
      built-in: {body: {skills: null}}
      built-in-later: {body: {skills: null}}
      custom: {body: {skills: null}}
      custom-later: {body: {skills: null}}
    expect:
      remote:
        built-in: {skills: {$len: 0}}
        built-in-later: {skills: {$len: 0}}
        custom: {skills: {$len: 0}}
        custom-later: {skills: {$len: 0}}
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      built-in-later:
        patch:
          skills: [{type: anthropic, skill_id: pdf, version: latest}]
    change:
      built-in: *id006
      custom: {body: {skills: [{$ref: style}, {$ref: terms}]}}
    flags: [force]
    expect:
      remote:
        built-in: *id002
        built-in-later: {skills: {$len: 0}}
        custom: *id003
