# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "deployment files: every transition takes effect"
assumes: a file is not looked up until the deployment runs
tags: [transitions]
incidental: resources
resources:
  worker:
    kind: agent
    body: {name: 'cf-{run}-worker', model: claude-sonnet-4-6}
  sandbox: {kind: environment, body: {name: 'cf-{run}-sandbox'}}
  files:
    kind: deployment
    body:
      name: cf-{run}-files
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources: &id001
        - {type: file, file_id: file_011CNha8iCJcU1wXNR6q4V8b}
        - {type: file, file_id: file_011CNha8iCJcU1wXNR6q4V8A}
  files-later:
    kind: deployment
    body:
      name: cf-{run}-files-later
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  first-files:
    kind: deployment
    body:
      name: cf-{run}-first-files
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  rubric:
    kind: deployment
    body:
      name: cf-{run}-rubric
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events: &id006
        - &id002
          type: user.define_outcome
          description: A summary.
          rubric: {type: file, file_id: file_011CNha8iCJcU1wXNR6q4V8A}
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  document:
    kind: deployment
    body:
      name: cf-{run}-document
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events: &id007
        - type: user.message
          content:
            - type: document
              source: {type: file, file_id: file_011CNha8iCJcU1wXNR6q4V8A}
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
steps:
  - description: "each field is given at create, or left out"
    expect:
      remote:
        files: &id004
          resources: {$len: 2}
          resources[0].type: file
          resources[0].file_id: file_011CNha8iCJcU1wXNR6q4V8b
          resources[1].type: file
          resources[1].file_id: file_011CNha8iCJcU1wXNR6q4V8A
        files-later: {resources: {$len: 0}}
        first-files:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: text
          initial_events[0].content[0].text: Begin.
        rubric:
          initial_events: {$len: 1}
          initial_events[0].type: user.define_outcome
          initial_events[0].description: A summary.
          initial_events[0].rubric.type: file
          initial_events[0].rubric.file_id: file_011CNha8iCJcU1wXNR6q4V8A
        document:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: document
          initial_events[0].content[0].source.type: file
          initial_events[0].content[0].source.file_id: file_011CNha8iCJcU1wXNR6q4V8A
  - description: "each field is changed, or set for the first time"
    change:
      files:
        body:
          resources: [{type: file, file_id: file_011CNha8iCJcU1wXNR6q4V8c}]
      files-later: &id009
        body: &id005
          resources: *id001
      first-files:
        body:
          initial_events:
            - *id002
            - &id003
              type: user.message
              content:
                - type: document
                  source: {type: file, file_id: file_011CNha8iCJcU1wXNR6q4V8b}
      rubric:
        body:
          initial_events:
            - type: user.define_outcome
              description: A summary.
              rubric: {type: file, file_id: file_011CNha8iCJcU1wXNR6q4V8b}
      document:
        body:
          initial_events:
            - *id003
    expect: &id008
      remote:
        files:
          resources: {$len: 1}
          resources[0].type: file
          resources[0].file_id: file_011CNha8iCJcU1wXNR6q4V8c
        files-later: *id004
        first-files:
          initial_events: {$len: 2}
          initial_events[0].type: user.define_outcome
          initial_events[0].description: A summary.
          initial_events[0].rubric.type: file
          initial_events[0].rubric.file_id: file_011CNha8iCJcU1wXNR6q4V8A
          initial_events[1].type: user.message
          initial_events[1].content: {$len: 1}
          initial_events[1].content[0].type: document
          initial_events[1].content[0].source.type: file
          initial_events[1].content[0].source.file_id: file_011CNha8iCJcU1wXNR6q4V8b
        rubric:
          initial_events: {$len: 1}
          initial_events[0].type: user.define_outcome
          initial_events[0].description: A summary.
          initial_events[0].rubric.type: file
          initial_events[0].rubric.file_id: file_011CNha8iCJcU1wXNR6q4V8b
        document:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: document
          initial_events[0].content[0].source.type: file
          initial_events[0].content[0].source.file_id: file_011CNha8iCJcU1wXNR6q4V8b
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      files:
        patch: *id005
      files-later: {patch: {resources: []}}
      first-files:
        patch:
          initial_events:
            - type: user.message
              content: [{type: text, text: Begin.}]
      rubric:
        patch:
          initial_events: *id006
      document:
        patch:
          initial_events: *id007
    flags: [force]
    expect: *id008
  - description: each field is cleared
    change:
      files: {body: {resources: null}}
      files-later: {body: {resources: null}}
    expect:
      remote:
        files: {resources: {$len: 0}}
        files-later: {resources: {$len: 0}}
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      files-later:
        patch:
          resources: [{type: file, file_id: file_011CNha8iCJcU1wXNR6q4V8c}]
    change:
      files: *id009
    flags: [force]
    expect:
      remote:
        files: *id004
        files-later: {resources: {$len: 0}}
