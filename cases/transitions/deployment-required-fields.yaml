# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "deployment required fields: every transition takes effect"
tags: [transitions]
incidental: resources
resources:
  worker:
    kind: agent
    body: {name: 'cf-{run}-worker', model: claude-opus-5-5}
  sandbox: {kind: environment, body: {name: 'cf-{run}-sandbox'}}
  successor:
    kind: agent
    body: {name: 'cf-{run}-successor', model: claude-sonnet-4-6}
  workshop: {kind: environment, body: {name: 'cf-{run}-workshop'}}
  name:
    kind: deployment
    body:
      name: &id001 "cf-{run}-Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\" !\"#$%&'()*+,-./:;<=>?@[\\\
        ]^_`{|}~ Rule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4: Check\
        \ It twice. Rule 5: Check It twice. Rule 6: Check It twice.  End"
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  agent:
    kind: deployment
    body:
      name: cf-{run}-agent
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  environment:
    kind: deployment
    body:
      name: cf-{run}-environment
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  expression:
    kind: deployment
    body:
      name: cf-{run}-expression
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule:
        type: cron
        expression: "45,15 9-17/4 1,28 {far-month} *"
        timezone: UTC
  timezone:
    kind: deployment
    body:
      name: cf-{run}-timezone
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule:
        type: cron
        expression: "0 3 1 {far-month} *"
        timezone: America/Argentina/Buenos_Aires
  text:
    kind: deployment
    body:
      name: cf-{run}-text
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events: &id006
        - type: user.message
          content:
            - type: text
              text: &id002 "  # Notes\r\n\n\n---\n\tGröße İstanbul 東京 ﬁ \U0001F680\L<b>R&D</b> &amp; \"\
                Q3\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table  \n!\"#$%&'()*+,-./:;<=>?@[\\\
                ]^_`{|}~\nEOT\nRule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice.\
                \ Rule 4: Check It twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check\
                \ It twice. Rule 8: Check It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule\
                \ 11: Check It twice. Rule 12: Check It twice. Rule 13: Check It twice. Rule 14: Check\
                \ It twice. Rule 15: Check It twice. Rule 16: Check It twice. Rule 17: Check It twice.\
                \ Rule 18: Check It twice. Rule 19: Check It twice. Rule 20: Check It twice. Rule 21:\
                \ Check It twice. Rule 22: Check It twice. Rule 23: Check It twice. Rule 24: Check It\
                \ twice. Rule 25: Check It twice. Rule 26: Check It twice. Rule 27: Check It twice. Rule\
                \ 28: Check It twice. Rule 29: Check It twice. Rule 30: Check It twice. Rule 31: Check\
                \ It twice. Rule 32: Check It twice. Rule 33: Check It twice. Rule 34: Check It twice.\
                \ Rule 35: Check It twice. Rule 36: Check It twice. Rule 37: Check It twice. Rule 38:\
                \ Check It twice. Rule 39: Check It twice. Rule 40: Check It twice. Rule 41: Check It\
                \ twice. Rule 42: Check It twice. Rule 43: Check It twice. Rule 44: Check It twice. Rule\
                \ 45: Check It twice. Rule 46: Check It twice. Rule 47: Check It twice. Rule 48: Check\
                \ It twice. Rule 49: Check It twice. Rule 50: Check It twice. Rule 51: Check It twice.\
                \ Rule 52: Check It twice. Rule 53: Check It twice. Rule 54: Check It twice. Rule 55:\
                \ Check It twice. Rule 56: Check It twice. Rule 57: Check It twice. Rule 58: Check It\
                \ twice. Rule 59: Check It twice. Rule 60: Check It twice. Rule 61: Check It twice. Rule\
                \ 62: Check It twice. Rule 63: Check It twice. Rule 64: Check It twice. Rule 65: Check\
                \ It twice. Rule 66: Check It twice. Rule 67: Check It twice. Rule 68: Check It twice.\
                \ Rule 69: Check It twice. Rule 70: Check It twice. Rule 71: Check It twice. Rule 72:\
                \ Check It twice. Rule 73: Check It twice. Rule 74: Check It twice. Rule 75: Check It\
                \ twice. Rule 76: Check It twice. Rule 77: Check It twice. Rule 78: Check It twice. Rule\
                \ 79: Check It twice. Rule 80: Check It twice. Rule 81: Check It twice. Rule 82: Check\
                \ It twice. Rule 83: Check It twice. Rule 84: Check It twice. Rule 85: Check It twice.\
                \ Rule 86: Check It twice. Rule 87: Check It twice. Rule 88: Check It twice. Rule 89:\
                \ Check It twice. Rule 90: Check It twice. Rule 91: Check It twice. Rule 92: Check It\
                \ twice. Rule 93: Check It twice. Rule 94: Check It twice. Rule 95: Check It twice. Rule\
                \ 96: Check It twice. Rule 97: Check It twice. Rule 98: Check It twice. Rule 99: Check\
                \ It twice. Rule 100: Check It twice. Rule 101: Check It twice. Rule 102: Check It twice.\
                \ Rule 103: Check It twice. Rule 104: Check It twice. Rule 105: Check It twice. Rule 106:\
                \ Check It twice. Rule 107: Check It twice. Rule 108: Check It twice. Rule 109: Check\
                \ It twice. Rule 110: Check It twice. Rule 111: Check It twice. Rule 112: Check It twice.\
                \ Rule 113: Check It twice. Rule 114: Check It twice. Rule 115: Check It twice. Rule 116:\
                \ Check It twice. Rule 117: Check It twice. Rule 118: Check It twice. Rule 119: Check\
                \ It twice. Rule 120: Check It twice. Rule 121: Check It twice. Rule 122: Check It twice.\
                \ Rule 123: Check It twice. Rule 124: Check It twice. Rule 125: Check It twice. Rule 126:\
                \ Check It twice. Rule 127: Check It twice. Rule 128: Check It twice. Rule 129: Check\
                \ It twice. Rule 130: Check It twice. Rule 131: Check It twice. Rule 132: Check It twice.\
                \ Rule 133: Check It twice. Rule 134: Check It twice. Rule 135: Check It twice. Rule 136:\
                \ Check It twice. Rule 137: Check It twice. Rule 138: Check It twice. Rule 139: Check\
                \ It twice. Rule 140: Check It twice. Rule 141: Check It twice. Rule 142: Check It twice.\
                \ Rule 143: Check It twice. Rule 144: Check It twice. Rule 145: Check It twice. Rule 146:\
                \ Check It twice. Rule 147: Check It twice. Rule 148: Check It twice. Rule 149: Check\
                \ It twice. Rule 150: Check It twice. Rule 151: Check It twice. Rule 152: Check It twice.\
                \ Rule 153: Check It twice. Rule 154: Check It twice. Rule 155: Check It twice. Rule 156:\
                \ Check It twice. Rule 157: Check It twice. Rule 158: Check It twice. Rule 159: Check\
                \ It twice. Rule 160: Check It twice. Rule 161: Check It twice. Rule 162: Check It twice.\
                \ Rule 163: Check It twice. Rule 164: Check It twice. Rule 165: Check It twice. Rule 166:\
                \ Check It twice. Rule 167: Check It twice. Rule 168: Check It twice. Rule 169: Check\
                \ It twice. Rule 170: Check It twice. Rule 171: Check It twice. Rule 172: Check It twice.\
                \ Rule 173: Check It twice. Rule 174: Check It twice. Rule 175: Check It twice. Rule 176:\
                \ Check It twice. Rule 177: Check It twice. Rule 178: Check It twice. Rule 179: Check\
                \ It twice. Rule 180: Check It twice. Rule 181: Check It twice. Rule 182: Check It twice.\
                \ Rule 183: Check It twice. Rule 184: Check It twice. Rule 185: Check It twice. Rule 186:\
                \ Check It twice. Rule 187: Check It twice. Rule 188: Check It twice. Rule 189: Check\
                \ It twice. Rule 190: C The End. \n"
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  event-order:
    kind: deployment
    body:
      name: cf-{run}-event-order
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events: &id007
        - {type: user.message, content: [{type: text, text: One.}]}
        - {type: user.message, content: [{type: text, text: Also.}]}
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  event-repeats:
    kind: deployment
    body:
      name: cf-{run}-event-repeats
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events: &id008
        - &id003
          type: user.message
          content:
            - {type: text, text: Wait.}
            - {type: text, text: Again.}
            - {type: text, text: Wait.}
            - {type: text, text: Go.}
        - {type: user.message, content: [{type: text, text: Next.}]}
        - {type: user.message, content: [{type: text, text: Next.}]}
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  most-events:
    kind: deployment
    body:
      name: cf-{run}-most-events
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events: &id009
        - type: user.message
          content: [{type: text, text: Step 50.}]
        - type: user.message
          content: [{type: text, text: Step 49.}]
        - type: user.message
          content: [{type: text, text: Step 48.}]
        - type: user.message
          content: [{type: text, text: Step 47.}]
        - type: user.message
          content: [{type: text, text: Step 46.}]
        - type: user.message
          content: [{type: text, text: Step 45.}]
        - type: user.message
          content: [{type: text, text: Step 44.}]
        - type: user.message
          content: [{type: text, text: Step 43.}]
        - type: user.message
          content: [{type: text, text: Step 42.}]
        - type: user.message
          content: [{type: text, text: Step 41.}]
        - type: user.message
          content: [{type: text, text: Step 40.}]
        - type: user.message
          content: [{type: text, text: Step 39.}]
        - type: user.message
          content: [{type: text, text: Step 38.}]
        - type: user.message
          content: [{type: text, text: Step 37.}]
        - type: user.message
          content: [{type: text, text: Step 36.}]
        - type: user.message
          content: [{type: text, text: Step 35.}]
        - type: user.message
          content: [{type: text, text: Step 34.}]
        - type: user.message
          content: [{type: text, text: Step 33.}]
        - type: user.message
          content: [{type: text, text: Step 32.}]
        - type: user.message
          content: [{type: text, text: Step 31.}]
        - type: user.message
          content: [{type: text, text: Step 30.}]
        - type: user.message
          content: [{type: text, text: Step 29.}]
        - type: user.message
          content: [{type: text, text: Step 28.}]
        - type: user.message
          content: [{type: text, text: Step 27.}]
        - type: user.message
          content: [{type: text, text: Step 26.}]
        - type: user.message
          content: [{type: text, text: Step 25.}]
        - type: user.message
          content: [{type: text, text: Step 24.}]
        - type: user.message
          content: [{type: text, text: Step 23.}]
        - type: user.message
          content: [{type: text, text: Step 22.}]
        - type: user.message
          content: [{type: text, text: Step 21.}]
        - type: user.message
          content: [{type: text, text: Step 20.}]
        - type: user.message
          content: [{type: text, text: Step 19.}]
        - type: user.message
          content: [{type: text, text: Step 18.}]
        - type: user.message
          content: [{type: text, text: Step 17.}]
        - type: user.message
          content: [{type: text, text: Step 16.}]
        - type: user.message
          content: [{type: text, text: Step 15.}]
        - type: user.message
          content: [{type: text, text: Step 14.}]
        - type: user.message
          content: [{type: text, text: Step 13.}]
        - type: user.message
          content: [{type: text, text: Step 12.}]
        - type: user.message
          content: [{type: text, text: Step 11.}]
        - type: user.message
          content: [{type: text, text: Step 10.}]
        - type: user.message
          content: [{type: text, text: Step 9.}]
        - type: user.message
          content: [{type: text, text: Step 8.}]
        - type: user.message
          content: [{type: text, text: Step 7.}]
        - type: user.message
          content: [{type: text, text: Step 6.}]
        - type: user.message
          content: [{type: text, text: Step 5.}]
        - type: user.message
          content: [{type: text, text: Step 4.}]
        - type: user.message
          content: [{type: text, text: Step 3.}]
        - type: user.message
          content: [{type: text, text: Step 2.}]
        - type: user.message
          content: [{type: text, text: Step 1.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
steps:
  - description: "each field is given at create, or left out"
    expect:
      remote:
        name: &id005
          name: *id001
        agent: {agent.id: {$id: worker}, agent.version: {$version: worker}}
        environment: {environment_id: {$id: sandbox}}
        expression:
          schedule.type: cron
          schedule.expression: "45,15 9-17/4 1,28 {far-month} *"
          schedule.timezone: UTC
        timezone:
          schedule.type: cron
          schedule.expression: "0 3 1 {far-month} *"
          schedule.timezone: America/Argentina/Buenos_Aires
        text:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: text
          initial_events[0].content[0].text: *id002
        event-order:
          initial_events: {$len: 2}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: text
          initial_events[0].content[0].text: One.
          initial_events[1].type: user.message
          initial_events[1].content: {$len: 1}
          initial_events[1].content[0].type: text
          initial_events[1].content[0].text: Also.
        event-repeats:
          initial_events: {$len: 3}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 4}
          initial_events[0].content[0].type: text
          initial_events[0].content[0].text: Wait.
          initial_events[0].content[1].type: text
          initial_events[0].content[1].text: Again.
          initial_events[0].content[2].type: text
          initial_events[0].content[2].text: Wait.
          initial_events[0].content[3].type: text
          initial_events[0].content[3].text: Go.
          initial_events[1].type: user.message
          initial_events[1].content: {$len: 1}
          initial_events[1].content[0].type: text
          initial_events[1].content[0].text: Next.
          initial_events[2].type: user.message
          initial_events[2].content: {$len: 1}
          initial_events[2].content[0].type: text
          initial_events[2].content[0].text: Next.
        most-events:
          initial_events: {$len: 50}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: text
          initial_events[0].content[0].text: Step 50.
          initial_events[1].type: user.message
          initial_events[1].content: {$len: 1}
          initial_events[1].content[0].type: text
          initial_events[1].content[0].text: Step 49.
          initial_events[2].type: user.message
          initial_events[2].content: {$len: 1}
          initial_events[2].content[0].type: text
          initial_events[2].content[0].text: Step 48.
          initial_events[3].type: user.message
          initial_events[3].content: {$len: 1}
          initial_events[3].content[0].type: text
          initial_events[3].content[0].text: Step 47.
          initial_events[4].type: user.message
          initial_events[4].content: {$len: 1}
          initial_events[4].content[0].type: text
          initial_events[4].content[0].text: Step 46.
          initial_events[5].type: user.message
          initial_events[5].content: {$len: 1}
          initial_events[5].content[0].type: text
          initial_events[5].content[0].text: Step 45.
          initial_events[6].type: user.message
          initial_events[6].content: {$len: 1}
          initial_events[6].content[0].type: text
          initial_events[6].content[0].text: Step 44.
          initial_events[7].type: user.message
          initial_events[7].content: {$len: 1}
          initial_events[7].content[0].type: text
          initial_events[7].content[0].text: Step 43.
          initial_events[8].type: user.message
          initial_events[8].content: {$len: 1}
          initial_events[8].content[0].type: text
          initial_events[8].content[0].text: Step 42.
          initial_events[9].type: user.message
          initial_events[9].content: {$len: 1}
          initial_events[9].content[0].type: text
          initial_events[9].content[0].text: Step 41.
          initial_events[10].type: user.message
          initial_events[10].content: {$len: 1}
          initial_events[10].content[0].type: text
          initial_events[10].content[0].text: Step 40.
          initial_events[11].type: user.message
          initial_events[11].content: {$len: 1}
          initial_events[11].content[0].type: text
          initial_events[11].content[0].text: Step 39.
          initial_events[12].type: user.message
          initial_events[12].content: {$len: 1}
          initial_events[12].content[0].type: text
          initial_events[12].content[0].text: Step 38.
          initial_events[13].type: user.message
          initial_events[13].content: {$len: 1}
          initial_events[13].content[0].type: text
          initial_events[13].content[0].text: Step 37.
          initial_events[14].type: user.message
          initial_events[14].content: {$len: 1}
          initial_events[14].content[0].type: text
          initial_events[14].content[0].text: Step 36.
          initial_events[15].type: user.message
          initial_events[15].content: {$len: 1}
          initial_events[15].content[0].type: text
          initial_events[15].content[0].text: Step 35.
          initial_events[16].type: user.message
          initial_events[16].content: {$len: 1}
          initial_events[16].content[0].type: text
          initial_events[16].content[0].text: Step 34.
          initial_events[17].type: user.message
          initial_events[17].content: {$len: 1}
          initial_events[17].content[0].type: text
          initial_events[17].content[0].text: Step 33.
          initial_events[18].type: user.message
          initial_events[18].content: {$len: 1}
          initial_events[18].content[0].type: text
          initial_events[18].content[0].text: Step 32.
          initial_events[19].type: user.message
          initial_events[19].content: {$len: 1}
          initial_events[19].content[0].type: text
          initial_events[19].content[0].text: Step 31.
          initial_events[20].type: user.message
          initial_events[20].content: {$len: 1}
          initial_events[20].content[0].type: text
          initial_events[20].content[0].text: Step 30.
          initial_events[21].type: user.message
          initial_events[21].content: {$len: 1}
          initial_events[21].content[0].type: text
          initial_events[21].content[0].text: Step 29.
          initial_events[22].type: user.message
          initial_events[22].content: {$len: 1}
          initial_events[22].content[0].type: text
          initial_events[22].content[0].text: Step 28.
          initial_events[23].type: user.message
          initial_events[23].content: {$len: 1}
          initial_events[23].content[0].type: text
          initial_events[23].content[0].text: Step 27.
          initial_events[24].type: user.message
          initial_events[24].content: {$len: 1}
          initial_events[24].content[0].type: text
          initial_events[24].content[0].text: Step 26.
          initial_events[25].type: user.message
          initial_events[25].content: {$len: 1}
          initial_events[25].content[0].type: text
          initial_events[25].content[0].text: Step 25.
          initial_events[26].type: user.message
          initial_events[26].content: {$len: 1}
          initial_events[26].content[0].type: text
          initial_events[26].content[0].text: Step 24.
          initial_events[27].type: user.message
          initial_events[27].content: {$len: 1}
          initial_events[27].content[0].type: text
          initial_events[27].content[0].text: Step 23.
          initial_events[28].type: user.message
          initial_events[28].content: {$len: 1}
          initial_events[28].content[0].type: text
          initial_events[28].content[0].text: Step 22.
          initial_events[29].type: user.message
          initial_events[29].content: {$len: 1}
          initial_events[29].content[0].type: text
          initial_events[29].content[0].text: Step 21.
          initial_events[30].type: user.message
          initial_events[30].content: {$len: 1}
          initial_events[30].content[0].type: text
          initial_events[30].content[0].text: Step 20.
          initial_events[31].type: user.message
          initial_events[31].content: {$len: 1}
          initial_events[31].content[0].type: text
          initial_events[31].content[0].text: Step 19.
          initial_events[32].type: user.message
          initial_events[32].content: {$len: 1}
          initial_events[32].content[0].type: text
          initial_events[32].content[0].text: Step 18.
          initial_events[33].type: user.message
          initial_events[33].content: {$len: 1}
          initial_events[33].content[0].type: text
          initial_events[33].content[0].text: Step 17.
          initial_events[34].type: user.message
          initial_events[34].content: {$len: 1}
          initial_events[34].content[0].type: text
          initial_events[34].content[0].text: Step 16.
          initial_events[35].type: user.message
          initial_events[35].content: {$len: 1}
          initial_events[35].content[0].type: text
          initial_events[35].content[0].text: Step 15.
          initial_events[36].type: user.message
          initial_events[36].content: {$len: 1}
          initial_events[36].content[0].type: text
          initial_events[36].content[0].text: Step 14.
          initial_events[37].type: user.message
          initial_events[37].content: {$len: 1}
          initial_events[37].content[0].type: text
          initial_events[37].content[0].text: Step 13.
          initial_events[38].type: user.message
          initial_events[38].content: {$len: 1}
          initial_events[38].content[0].type: text
          initial_events[38].content[0].text: Step 12.
          initial_events[39].type: user.message
          initial_events[39].content: {$len: 1}
          initial_events[39].content[0].type: text
          initial_events[39].content[0].text: Step 11.
          initial_events[40].type: user.message
          initial_events[40].content: {$len: 1}
          initial_events[40].content[0].type: text
          initial_events[40].content[0].text: Step 10.
          initial_events[41].type: user.message
          initial_events[41].content: {$len: 1}
          initial_events[41].content[0].type: text
          initial_events[41].content[0].text: Step 9.
          initial_events[42].type: user.message
          initial_events[42].content: {$len: 1}
          initial_events[42].content[0].type: text
          initial_events[42].content[0].text: Step 8.
          initial_events[43].type: user.message
          initial_events[43].content: {$len: 1}
          initial_events[43].content[0].type: text
          initial_events[43].content[0].text: Step 7.
          initial_events[44].type: user.message
          initial_events[44].content: {$len: 1}
          initial_events[44].content[0].type: text
          initial_events[44].content[0].text: Step 6.
          initial_events[45].type: user.message
          initial_events[45].content: {$len: 1}
          initial_events[45].content[0].type: text
          initial_events[45].content[0].text: Step 5.
          initial_events[46].type: user.message
          initial_events[46].content: {$len: 1}
          initial_events[46].content[0].type: text
          initial_events[46].content[0].text: Step 4.
          initial_events[47].type: user.message
          initial_events[47].content: {$len: 1}
          initial_events[47].content[0].type: text
          initial_events[47].content[0].text: Step 3.
          initial_events[48].type: user.message
          initial_events[48].content: {$len: 1}
          initial_events[48].content[0].type: text
          initial_events[48].content[0].text: Step 2.
          initial_events[49].type: user.message
          initial_events[49].content: {$len: 1}
          initial_events[49].content[0].type: text
          initial_events[49].content[0].text: Step 1.
  - description: "each field is changed, or set for the first time"
    change:
      name: {body: {name: 'cf-{run}-Other  Name'}}
      agent: {body: {agent: {$ref: successor}}}
      environment: {body: {environment_id: {$ref: workshop}}}
      expression: {body: {schedule: {expression: "0 0 2 {far-month} *"}}}
      timezone: {body: {schedule: {timezone: "Etc/GMT+5"}}}
      text:
        body:
          initial_events:
            - type: user.message
              content:
                - type: text
                  text: &id004 " Be BRIEF:\tGröße İstanbul 東京 ﬁ \U0001F680 <b>R&D</b> &amp; \"Q3\" it's\
                    \ ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table\r\n\n"
      event-order:
        body:
          initial_events:
            - {type: user.message, content: [{type: text, text: Also.}]}
            - {type: user.message, content: [{type: text, text: One.}]}
      event-repeats:
        body:
          initial_events:
            - *id003
            - {type: user.message, content: [{type: text, text: Next.}]}
            - {type: user.message, content: [{type: text, text: Next.}]}
            - {type: user.message, content: [{type: text, text: Next.}]}
            - type: system.message
              content:
                - {type: text, text: Use SI units.}
                - {type: text, text: Be brief.}
      most-events:
        body:
          initial_events:
            - type: user.message
              content: [{type: text, text: Step 50.}]
    expect:
      remote:
        name: {name: 'cf-{run}-Other  Name'}
        agent:
          agent.id: {$id: successor}
          agent.version: {$version: successor}
        environment: {environment_id: {$id: workshop}}
        expression:
          schedule.type: cron
          schedule.expression: "0 0 2 {far-month} *"
          schedule.timezone: UTC
        timezone:
          schedule.type: cron
          schedule.expression: "0 3 1 {far-month} *"
          schedule.timezone: "Etc/GMT+5"
        text: &id010
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: text
          initial_events[0].content[0].text: *id004
        event-order: &id011
          initial_events: {$len: 2}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: text
          initial_events[0].content[0].text: Also.
          initial_events[1].type: user.message
          initial_events[1].content: {$len: 1}
          initial_events[1].content[0].type: text
          initial_events[1].content[0].text: One.
        event-repeats: &id012
          initial_events: {$len: 5}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 4}
          initial_events[0].content[0].type: text
          initial_events[0].content[0].text: Wait.
          initial_events[0].content[1].type: text
          initial_events[0].content[1].text: Again.
          initial_events[0].content[2].type: text
          initial_events[0].content[2].text: Wait.
          initial_events[0].content[3].type: text
          initial_events[0].content[3].text: Go.
          initial_events[1].type: user.message
          initial_events[1].content: {$len: 1}
          initial_events[1].content[0].type: text
          initial_events[1].content[0].text: Next.
          initial_events[2].type: user.message
          initial_events[2].content: {$len: 1}
          initial_events[2].content[0].type: text
          initial_events[2].content[0].text: Next.
          initial_events[3].type: user.message
          initial_events[3].content: {$len: 1}
          initial_events[3].content[0].type: text
          initial_events[3].content[0].text: Next.
          initial_events[4].type: system.message
          initial_events[4].content: {$len: 2}
          initial_events[4].content[0].type: text
          initial_events[4].content[0].text: Use SI units.
          initial_events[4].content[1].type: text
          initial_events[4].content[1].text: Be brief.
        most-events: &id013
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: text
          initial_events[0].content[0].text: Step 50.
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      name:
        patch: *id005
      expression:
        patch:
          schedule:
            type: cron
            expression: "45,15 9-17/4 1,28 {far-month} *"
            timezone: UTC
      timezone:
        patch:
          schedule:
            type: cron
            expression: "0 3 1 {far-month} *"
            timezone: America/Argentina/Buenos_Aires
      text:
        patch:
          initial_events: *id006
      event-order:
        patch:
          initial_events: *id007
      event-repeats:
        patch:
          initial_events: *id008
      most-events:
        patch:
          initial_events: *id009
    flags: [force]
    expect:
      remote:
        name: {name: 'cf-{run}-Other  Name'}
        expression:
          schedule.type: cron
          schedule.expression: "0 0 2 {far-month} *"
          schedule.timezone: UTC
        timezone:
          schedule.type: cron
          schedule.expression: "0 3 1 {far-month} *"
          schedule.timezone: "Etc/GMT+5"
        text: *id010
        event-order: *id011
        event-repeats: *id012
        most-events: *id013
