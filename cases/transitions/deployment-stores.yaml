# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "deployment stores: every transition takes effect"
tags: [transitions]
incidental: resources
resources:
  worker:
    kind: agent
    body: {name: 'cf-{run}-worker', model: claude-sonnet-4-6}
  sandbox: {kind: environment, body: {name: 'cf-{run}-sandbox'}}
  facts: {kind: memory_store, body: {name: 'cf-{run}-facts'}}
  notes: {kind: memory_store, body: {name: 'cf-{run}-notes'}}
  stores:
    kind: deployment
    body:
      name: cf-{run}-stores
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources: [{$ref: notes}, {$ref: facts}]
  stores-later:
    kind: deployment
    body:
      name: cf-{run}-stores-later
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  access:
    kind: deployment
    body:
      name: cf-{run}-access
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources:
        - type: memory_store
          memory_store_id: {$ref: notes}
          access: read_only
  access-later:
    kind: deployment
    body:
      name: cf-{run}-access-later
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources: [{type: memory_store, memory_store_id: {$ref: notes}}]
  instructions:
    kind: deployment
    body:
      name: cf-{run}-instructions
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources: &id002
        - type: memory_store
          memory_store_id: {$ref: notes}
          instructions: &id001 "  # Notes\r\n\n\n---\n\tGröße İstanbul 東京 ﬁ \U0001F680\L<b>R&D</b> &amp;\
            \ \"Q3\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table  \n!\"#$%&'()*+,-./:;<=>?@[\\\
            ]^_`{|}~\nEOT\nRule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule\
            \ 4: Check It twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice.\
            \ Rule 8: Check It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check\
            \ It twice. Rule 12: Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule\
            \ 15: Check It twice. Rule 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It\
            \ twice. Rule 19: Check It twice. Rule 20: Check It twice. Rule 21: Check It twice. Rule 22:\
            \ Check It twice. Rule 23: Check It twice. Rule 24: Check It twice. Rule 25: Check It twice.\
            \ Rule 26: Check It twice. Rule 27: Check It twice. Rule 28: Check It twice. Rule 29: Check\
            \ It twice. Rule 30: Check It twice. Rule 31: Check It twice. Rule 32: Check It twice. Rule\
            \ 33: Check It twice. Rule 34: Check It twice. Rule 35: Check It twice. Rule 36: Check It\
            \ twice. Rule 37: Check It twice. Rule 38: Check It twice. Rule 39: Check It twice. Rule 40:\
            \ Check It twice. Rule 41: Check It twice. Rule 42: Check It twice. Rule 43: Check It twice.\
            \ Rule 44: Check It twice. Rule 45: Check It twice. Rule 46: Check It twice. Rule 47: Check\
            \ It twice. Rule 48: Check It twice. Rule 49: Check It twice. Rule 50: Check It twice. Rule\
            \ 51: Check It twice. Rule 52: Check It twice. Rule 53: Check It twice. Rule 54: Check It\
            \ twice. Rule 55: Check It twice. Rule 56: Check It twice. Rule 57: Check It twice. Rule 58:\
            \ Check It twice. Rule 59: Check It twice. Rule 60: Check It twice. Rule 61: Check It twice.\
            \ Rule 62: Check It twice. Rule 63: Check It twice. Rule 64: Check It twice. Rule 65: Check\
            \ It twice. Rule 66: Check It twice. Rule 67: Check It twice. Rule 68: Check It twice. Rule\
            \ 69: Check It twice. Rule 70: Check It twice. Rule 71: Check It twice. Rule 72: Check It\
            \ twice. Rule 73: Check It twice. Rule 74: Check It twice. Rule 75: Check It twice. Rule 76:\
            \ Check It twice. Rule 77: Check It twice. Rule 78: Check It twice. Rule 79: Check It twice.\
            \ Rule 80: Check It twice. Rule 81: Check It twice. Rule 82: Check It twice. Rule 83: Check\
            \ It twice. Rule 84: Check It twice. Rule 85: Check It twice. Rule 86: Check It twice. Rule\
            \ 87: Check It twice. Rule 88: Check It twice. Rule 89: Check It twice. Rule 90: Check It\
            \ twice. Rule 91: Check It twice. Rule 92: Check It twice. Rule 93: Check It twice. Rule 94:\
            \ Check It twice. Rule 95: Check It twice. Rule 96: Check It twice. Rule 97: Check It twice.\
            \ Rule 98: Check It twice. Rule 99: Check It twice. Rule 100: Check It twice. Rule 101: Check\
            \ It twice. Rule 102: Check It twice. Rule 103: Check It twice. Rule 104: Check It twice.\
            \ Rule 105: Check It twice. Rule 106: Check It twice. Rule 107: Check It twice. Rule 108:\
            \ Check It twice. Rule 109: Check It twice. Rule 110: Check It twice. Rule 111: Check It twice.\
            \ Rule 112: Check It twice. Rule 113: Check It twice. Rule 114: Check It twice. Rule 115:\
            \ Check It twice. Rule 116: Check It twice. Rule 117: Check It twice. Rule 118: Check It twice.\
            \ Rule 119: Check It twice. Rule 120: Check It twice. Rule 121: Check It twice. Rule 122:\
            \ Check It twice. Rule 123: Check It twice. Rule 124: Check It twice. Rule 125: Check It twice.\
            \ Rule 126: Check It twice. Rule 127: Check It twice. Rule 128: Check It twice. Rule 129:\
            \ Check It twice. Rule 130: Check It twice. Rule 131: Check It twice. Rule 132: Check It twice.\
            \ Rule 133: Check It twice. Rule 134: Check It twice. Rule 135: Check It twice. Rule 136:\
            \ Check It twice. Rule 137: Check It twice. Rule 138: Check It twice. Rule 139: Check It twice.\
            \ Rule 140: Check It twice. Rule 141: Check It twice. Rule 142: Check It twice. Rule 143:\
            \ Check It twice. Rule 144: Check It twice. Rule 145: Check It twice. Rule 146: Check It twice.\
            \ Rule 147: Check It twice. Rule 148: Check It twice. Rule 149: Check It twice. Rule 150:\
            \ Check It twice. Rule 151: Check It twice. Rule 152: Check It twice. Rule 153: Check It twice.\
            \ Rule 154: Check It twice. Rule 155: Check I The End. \n"
  instructions-later:
    kind: deployment
    body:
      name: cf-{run}-instructions-later
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources: [{type: memory_store, memory_store_id: {$ref: notes}}]
steps:
  - description: "each field is given at create, or left out"
    expect:
      remote:
        stores: &id003
          resources: {$len: 2}
          resources[0].memory_store_id: {$id: notes}
          resources[1].memory_store_id: {$id: facts}
        stores-later: {resources: {$len: 0}}
        access: &id004
          resources: {$len: 1}
          resources[0].type: memory_store
          resources[0].memory_store_id: {$id: notes}
          resources[0].access: read_only
        access-later: &id008
          resources: {$len: 1}
          resources[0].type: memory_store
          resources[0].memory_store_id: {$id: notes}
          resources[0].access: {$match: "^(<nil>|read_write)$"}
        instructions: &id006
          resources: {$len: 1}
          resources[0].type: memory_store
          resources[0].memory_store_id: {$id: notes}
          resources[0].instructions: *id001
        instructions-later: &id009
          resources: {$len: 1}
          resources[0].type: memory_store
          resources[0].memory_store_id: {$id: notes}
          resources[0].instructions: {$unset: true}
  - description: "each field is changed, or set for the first time"
    change:
      stores: {body: {resources: [{$ref: facts}, {$ref: notes}]}}
      stores-later: {body: {resources: [{$ref: notes}, {$ref: facts}]}}
      access:
        body:
          resources:
            - type: memory_store
              memory_store_id: {$ref: notes}
              access: read_write
      access-later:
        body:
          resources:
            - type: memory_store
              memory_store_id: {$ref: notes}
              access: read_only
      instructions:
        body:
          resources:
            - type: memory_store
              memory_store_id: {$ref: notes}
              instructions: &id005 " Be BRIEF:\tGröße İstanbul 東京 ﬁ \U0001F680 <b>R&D</b> &amp; \"Q3\"\
                \ it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table\r\n\n"
      instructions-later: &id010
        body:
          resources: *id002
    expect:
      remote:
        stores: &id007
          resources: {$len: 2}
          resources[0].memory_store_id: {$id: facts}
          resources[1].memory_store_id: {$id: notes}
        stores-later: *id003
        access:
          resources: {$len: 1}
          resources[0].type: memory_store
          resources[0].memory_store_id: {$id: notes}
          resources[0].access: read_write
        access-later: *id004
        instructions:
          resources: {$len: 1}
          resources[0].type: memory_store
          resources[0].memory_store_id: {$id: notes}
          resources[0].instructions: *id005
        instructions-later: *id006
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      stores: {patch: {resources: []}}
      stores-later: {patch: {resources: []}}
    flags: [force]
    expect:
      remote:
        stores: *id007
        stores-later: *id003
  - description: each field is cleared
    change:
      stores: {body: {resources: null}}
      stores-later: {body: {resources: null}}
      access:
        body:
          resources: [{type: memory_store, memory_store_id: {$ref: notes}}]
      access-later:
        body:
          resources: [{type: memory_store, memory_store_id: {$ref: notes}}]
      instructions:
        body:
          resources: [{type: memory_store, memory_store_id: {$ref: notes}}]
      instructions-later:
        body:
          resources: [{type: memory_store, memory_store_id: {$ref: notes}}]
    expect:
      remote:
        stores: {resources: {$len: 0}}
        stores-later: {resources: {$len: 0}}
        access: *id008
        access-later: *id008
        instructions: *id009
        instructions-later: *id009
  - description: "each field is set again, or set elsewhere and cleared again"
    change:
      stores: {body: {resources: [{$ref: notes}, {$ref: facts}]}}
      access:
        body:
          resources:
            - type: memory_store
              memory_store_id: {$ref: notes}
              access: read_only
      instructions: *id010
    expect:
      remote:
        stores: *id003
        access: *id004
        instructions: *id006
