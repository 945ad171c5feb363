# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: each field of a deployment means the same in every spelling
tags: [spellings]
vary: [spellings]
incidental: resources
resources:
  worker:
    kind: agent
    body: {name: 'cf-{run}-worker', model: claude-sonnet-5-5}
  sandbox: {kind: environment, body: {name: 'cf-{run}-sandbox'}}
  successor:
    kind: agent
    body: {name: 'cf-{run}-successor', model: claude-sonnet-4-6}
  workshop: {kind: environment, body: {name: 'cf-{run}-workshop'}}
  keys: {kind: vault, body: {display_name: 'cf-{run}-keys'}}
  spare: {kind: vault, body: {display_name: 'cf-{run}-spare'}}
  tokens: {kind: vault, body: {display_name: 'cf-{run}-tokens'}}
  facts: {kind: memory_store, body: {name: 'cf-{run}-facts'}}
  notes: {kind: memory_store, body: {name: 'cf-{run}-notes'}}
  labels-description:
    kind: deployment
    body:
      name: cf-{run}-labels-description
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      description: &id001 "  # Notes\r\n\n\n---\n\tGröße İstanbul 東京 ﬁ \U0001F680\L<b>R&D</b> &amp; \"\
        Q3\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table  \n!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~\n\
        EOT\nRule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4: Check It\
        \ twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice. Rule 8: Check\
        \ It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check It twice. Rule 12:\
        \ Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule 15: Check It twice. Rule\
        \ 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It twice. Rule 19: Check It twice.\
        \ Rule 20: Check It twice. Rule 21: Check It twice. Rule 22: Check It twice. Rule 23: Check It\
        \ twice. Rule 24: Check It twice. Rule 25: Check It twice. Rule 26: Check It twice. Rule 27: Check\
        \ It twice. Rule 28: Check It twice. Rule 29: Check It twice. Rule 30: Check It twice. Rule 31:\
        \ Check It twice. Rule 32: Check It twice. Rule 33: Check It twice. Rule 34: Check It twice. \
        \ The End. \n"
  labels-metadata:
    kind: deployment
    body:
      name: cf-{run}-labels-metadata
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      metadata:
        team: Search
        Team: Search
        app.example.com/Cost-Centre: "007"
        key with spaces: " padded "
        "región": "Größe İstanbul 東京 ﬁ \U0001F680"
        Longest_Key_01234567890123456789012345678901234567890123456789_Z: x
        longest-value: &id005 "Rule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice.\
          \ Rule 4: Check It twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice.\
          \ Rule 8: Check It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check It\
          \ twice. Rule 12: Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule 15:\
          \ Check It twice. Rule 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It twice.\
          \ Rule 19: Check It twice. Rule 20: Check It twice. Rule 21: Che The End."
        markup: "<b>R&D</b> &amp; \"Q3\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table"
        lines: "one\ntwo\n"
        json: "{\"b\": 1.50,  \"a\": [true]}"
        list: "b,a,b"
        decimal: "1.10"
        digits: "12345678901234567890"
        flag: 'false'
        nothing: 'null'
        note: ""
  labels-schedule:
    kind: deployment
    body:
      name: cf-{run}-labels-schedule
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule:
        type: cron
        expression: "0 3 1 {far-month} *"
        timezone: Asia/Kolkata
  required-name:
    kind: deployment
    body:
      name: &id006 "cf-{run}-Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\" !\"#$%&'()*+,-./:;<=>?@[\\\
        ]^_`{|}~ Rule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4: Check\
        \ It twice. Rule 5: Check It twice. Rule 6: Check It twice.  End"
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  required-agent:
    kind: deployment
    body:
      name: cf-{run}-required-agent
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  required-environment:
    kind: deployment
    body:
      name: cf-{run}-required-environment
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  required-expression:
    kind: deployment
    body:
      name: cf-{run}-required-expression
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule:
        type: cron
        expression: "45,15 9-17/4 1,28 {far-month} *"
        timezone: UTC
  required-timezone:
    kind: deployment
    body:
      name: cf-{run}-required-timezone
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule:
        type: cron
        expression: "0 3 1 {far-month} *"
        timezone: America/Argentina/Buenos_Aires
  required-text:
    kind: deployment
    body:
      name: cf-{run}-required-text
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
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
  required-event-order:
    kind: deployment
    body:
      name: cf-{run}-required-event-order
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - {type: user.message, content: [{type: text, text: One.}]}
        - {type: user.message, content: [{type: text, text: Also.}]}
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  required-event-repeats:
    kind: deployment
    body:
      name: cf-{run}-required-event-repeats
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - &id009
          type: user.message
          content:
            - {type: text, text: Wait.}
            - {type: text, text: Again.}
            - {type: text, text: Wait.}
            - {type: text, text: Go.}
        - {type: user.message, content: [{type: text, text: Next.}]}
        - {type: user.message, content: [{type: text, text: Next.}]}
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  vaults-vaults:
    kind: deployment
    body:
      name: cf-{run}-vaults-vaults
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      vault_ids: [{$ref: tokens}, {$ref: keys}, {$ref: spare}]
  stores-stores:
    kind: deployment
    body:
      name: cf-{run}-stores-stores
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources: [{$ref: notes}, {$ref: facts}]
  stores-access:
    kind: deployment
    body:
      name: cf-{run}-stores-access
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
  stores-instructions:
    kind: deployment
    body:
      name: cf-{run}-stores-instructions
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources:
        - type: memory_store
          memory_store_id: {$ref: notes}
          instructions: &id007 "  # Notes\r\n\n\n---\n\tGröße İstanbul 東京 ﬁ \U0001F680\L<b>R&D</b> &amp;\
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
  repositories-repositories:
    kind: deployment
    assumes: "a repository needs no token, and is not checked until the deployment runs"
    body:
      name: cf-{run}-repositories-repositories
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources:
        - type: github_repository
          url: "https://github.com/Example/Hand.Book"
        - type: github_repository
          url: "https://github.com/Example/api_v2"
  repositories-url:
    kind: deployment
    assumes: "a repository needs no token, and is not checked until the deployment runs"
    body:
      name: cf-{run}-repositories-url
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources:
        - type: github_repository
          url: "https://github.com/Example/Hand.Book"
  repositories-branch:
    kind: deployment
    assumes: "a repository needs no token, and is not checked until the deployment runs"
    body:
      name: cf-{run}-repositories-branch
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources:
        - type: github_repository
          url: "https://github.com/Example/Hand.Book"
          checkout: {type: branch, name: "Release/2026.1+fix_#7"}
  repositories-commit:
    kind: deployment
    assumes: "a repository needs no token, and is not checked until the deployment runs"
    body:
      name: cf-{run}-repositories-commit
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources:
        - type: github_repository
          url: "https://github.com/Example/Hand.Book"
          checkout: {type: commit, sha: "0123456789abcdef0123456789abcdef01234567"}
  repositories-mount:
    kind: deployment
    assumes: "a repository needs no token, and is not checked until the deployment runs"
    body:
      name: cf-{run}-repositories-mount
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources:
        - type: github_repository
          url: "https://github.com/Example/Hand.Book"
          mount_path: "/workspace/Hand Book/v1.2"
  outcomes-outcome:
    kind: deployment
    body:
      name: cf-{run}-outcomes-outcome
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  outcomes-description:
    kind: deployment
    body:
      name: cf-{run}-outcomes-description
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.define_outcome
          description: *id001
          rubric: {type: text, content: Fits on one page.}
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  outcomes-rubric:
    kind: deployment
    body:
      name: cf-{run}-outcomes-rubric
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.define_outcome
          description: A summary.
          rubric:
            type: text
            content: *id002
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  outcomes-iterations:
    kind: deployment
    body:
      name: cf-{run}-outcomes-iterations
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.define_outcome
          description: A summary.
          rubric: {type: text, content: Fits on one page.}
          max_iterations: 20
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  attachments-attachments:
    kind: deployment
    assumes: "a link is not fetched until the deployment runs, and attachments are echoed"
    body:
      name: cf-{run}-attachments-attachments
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  attachments-link:
    kind: deployment
    assumes: "a link is not fetched until the deployment runs, and attachments are echoed"
    body:
      name: cf-{run}-attachments-link
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content:
            - type: image
              source: {type: url, url: "https://example.com/Charts/Q3%20EU.png?b=2&a=1"}
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  attachments-image:
    kind: deployment
    assumes: "a link is not fetched until the deployment runs, and attachments are echoed"
    body:
      name: cf-{run}-attachments-image
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content:
            - &id010
              type: image
              source:
                type: base64
                media_type: image/png
                data: iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII=
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  attachments-document:
    kind: deployment
    assumes: "a link is not fetched until the deployment runs, and attachments are echoed"
    body:
      name: cf-{run}-attachments-document
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content:
            - type: document
              source:
                type: text
                media_type: text/plain
                data: *id001
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  attachments-title:
    kind: deployment
    assumes: "a link is not fetched until the deployment runs, and attachments are echoed"
    body:
      name: cf-{run}-attachments-title
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content:
            - type: document
              source: &id003
                type: text
                media_type: text/plain
                data: &id004 " Be BRIEF:\tGröße İstanbul 東京 ﬁ \U0001F680 <b>R&D</b> &amp; \"Q3\" it's\
                  \ ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table\r\n\n"
              title: "Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\""
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  attachments-context:
    kind: deployment
    assumes: "a link is not fetched until the deployment runs, and attachments are echoed"
    body:
      name: cf-{run}-attachments-context
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content:
            - type: document
              source: *id003
              context: *id004
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  files-files:
    kind: deployment
    assumes: a file is not looked up until the deployment runs
    body:
      name: cf-{run}-files-files
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources:
        - {type: file, file_id: file_011CNha8iCJcU1wXNR6q4V8b}
        - {type: file, file_id: file_011CNha8iCJcU1wXNR6q4V8A}
  files-first-files:
    kind: deployment
    assumes: a file is not looked up until the deployment runs
    body:
      name: cf-{run}-files-first-files
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  files-rubric:
    kind: deployment
    assumes: a file is not looked up until the deployment runs
    body:
      name: cf-{run}-files-rubric
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - &id011
          type: user.define_outcome
          description: A summary.
          rubric: {type: file, file_id: file_011CNha8iCJcU1wXNR6q4V8A}
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  files-document:
    kind: deployment
    assumes: a file is not looked up until the deployment runs
    body:
      name: cf-{run}-files-document
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content:
            - type: document
              source: {type: file, file_id: file_011CNha8iCJcU1wXNR6q4V8A}
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  pausing-status:
    kind: deployment
    body:
      name: cf-{run}-pausing-status
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      status: paused
  limits-budget:
    kind: deployment
    body:
      name: cf-{run}-limits-budget
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      budget:
        type: limit
        max_list_cost: {amount: "16777217", currency: USD}
  limits-async:
    kind: deployment
    body:
      name: cf-{run}-limits-async
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      async_tools: {type: enabled}
steps:
  - description: each field is given at create
    expect:
      remote:
        labels-description:
          description: *id001
        labels-metadata:
          metadata: {$len: 16}
          metadata.team: Search
          metadata.Team: Search
          "metadata[\"app.example.com/Cost-Centre\"]": "007"
          "metadata[\"key with spaces\"]": " padded "
          "metadata.región": "Größe İstanbul 東京 ﬁ \U0001F680"
          metadata.Longest_Key_01234567890123456789012345678901234567890123456789_Z: x
          metadata.longest-value: *id005
          metadata.markup: "<b>R&D</b> &amp; \"Q3\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\\
            table"
          metadata.lines: "one\ntwo\n"
          metadata.json: "{\"b\": 1.50,  \"a\": [true]}"
          metadata.list: "b,a,b"
          metadata.decimal: "1.10"
          metadata.digits: "12345678901234567890"
          metadata.flag: 'false'
          metadata.nothing: 'null'
          metadata.note: ""
        labels-schedule:
          schedule.type: cron
          schedule.expression: "0 3 1 {far-month} *"
          schedule.timezone: Asia/Kolkata
        required-name:
          name: *id006
        required-agent: {agent.id: {$id: worker}, agent.version: {$version: worker}}
        required-environment: {environment_id: {$id: sandbox}}
        required-expression:
          schedule.type: cron
          schedule.expression: "45,15 9-17/4 1,28 {far-month} *"
          schedule.timezone: UTC
        required-timezone:
          schedule.type: cron
          schedule.expression: "0 3 1 {far-month} *"
          schedule.timezone: America/Argentina/Buenos_Aires
        required-text:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: text
          initial_events[0].content[0].text: *id002
        required-event-order:
          initial_events: {$len: 2}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: text
          initial_events[0].content[0].text: One.
          initial_events[1].type: user.message
          initial_events[1].content: {$len: 1}
          initial_events[1].content[0].type: text
          initial_events[1].content[0].text: Also.
        required-event-repeats:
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
        vaults-vaults:
          vault_ids: {$len: 3}
          vault_ids[0]: {$id: tokens}
          vault_ids[1]: {$id: keys}
          vault_ids[2]: {$id: spare}
        stores-stores:
          resources: {$len: 2}
          resources[0].memory_store_id: {$id: notes}
          resources[1].memory_store_id: {$id: facts}
        stores-access:
          resources: {$len: 1}
          resources[0].type: memory_store
          resources[0].memory_store_id: {$id: notes}
          resources[0].access: read_only
        stores-instructions:
          resources: {$len: 1}
          resources[0].type: memory_store
          resources[0].memory_store_id: {$id: notes}
          resources[0].instructions: *id007
        repositories-repositories:
          resources: {$len: 2}
          resources[0].type: github_repository
          resources[0].url: "https://github.com/Example/Hand.Book"
          resources[1].type: github_repository
          resources[1].url: "https://github.com/Example/api_v2"
        repositories-url:
          resources: {$len: 1}
          resources[0].type: github_repository
          resources[0].url: "https://github.com/Example/Hand.Book"
        repositories-branch:
          resources: {$len: 1}
          resources[0].type: github_repository
          resources[0].url: "https://github.com/Example/Hand.Book"
          resources[0].checkout.type: branch
          resources[0].checkout.name: "Release/2026.1+fix_#7"
        repositories-commit:
          resources: {$len: 1}
          resources[0].type: github_repository
          resources[0].url: "https://github.com/Example/Hand.Book"
          resources[0].checkout.type: commit
          resources[0].checkout.sha: "0123456789abcdef0123456789abcdef01234567"
        repositories-mount:
          resources: {$len: 1}
          resources[0].type: github_repository
          resources[0].url: "https://github.com/Example/Hand.Book"
          resources[0].mount_path: "/workspace/Hand Book/v1.2"
        outcomes-outcome: &id008
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: text
          initial_events[0].content[0].text: Begin.
        outcomes-description:
          initial_events: {$len: 1}
          initial_events[0].type: user.define_outcome
          initial_events[0].description: *id001
          initial_events[0].rubric.type: text
          initial_events[0].rubric.content: Fits on one page.
        outcomes-rubric:
          initial_events: {$len: 1}
          initial_events[0].type: user.define_outcome
          initial_events[0].description: A summary.
          initial_events[0].rubric.type: text
          initial_events[0].rubric.content: *id002
        outcomes-iterations:
          initial_events: {$len: 1}
          initial_events[0].type: user.define_outcome
          initial_events[0].description: A summary.
          initial_events[0].rubric.type: text
          initial_events[0].rubric.content: Fits on one page.
          initial_events[0].max_iterations: 20
        attachments-attachments: *id008
        attachments-link:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: image
          initial_events[0].content[0].source.type: url
          initial_events[0].content[0].source.url: "https://example.com/Charts/Q3%20EU.png?b=2&a=1"
        attachments-image:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: image
          initial_events[0].content[0].source.type: base64
          initial_events[0].content[0].source.media_type: image/png
          initial_events[0].content[0].source.data: iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII=
        attachments-document:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: document
          initial_events[0].content[0].source.type: text
          initial_events[0].content[0].source.media_type: text/plain
          initial_events[0].content[0].source.data: *id001
        attachments-title:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: document
          initial_events[0].content[0].source.type: text
          initial_events[0].content[0].source.media_type: text/plain
          initial_events[0].content[0].source.data: *id004
          initial_events[0].content[0].title: "Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"\
            b\""
        attachments-context:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: document
          initial_events[0].content[0].source.type: text
          initial_events[0].content[0].source.media_type: text/plain
          initial_events[0].content[0].source.data: *id004
          initial_events[0].content[0].context: *id004
        files-files:
          resources: {$len: 2}
          resources[0].type: file
          resources[0].file_id: file_011CNha8iCJcU1wXNR6q4V8b
          resources[1].type: file
          resources[1].file_id: file_011CNha8iCJcU1wXNR6q4V8A
        files-first-files: *id008
        files-rubric:
          initial_events: {$len: 1}
          initial_events[0].type: user.define_outcome
          initial_events[0].description: A summary.
          initial_events[0].rubric.type: file
          initial_events[0].rubric.file_id: file_011CNha8iCJcU1wXNR6q4V8A
        files-document:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: document
          initial_events[0].content[0].source.type: file
          initial_events[0].content[0].source.file_id: file_011CNha8iCJcU1wXNR6q4V8A
        pausing-status: {status: paused}
        limits-budget:
          budget.type: limit
          budget.max_list_cost.amount: "16777217"
          budget.max_list_cost.currency: USD
        limits-async: {async_tools.type: enabled}
  - description: each field is changed
    change:
      labels-description:
        body: &id013
          description: *id004
      labels-metadata:
        body:
          metadata:
            Team: null
            app.example.com/Cost-Centre: null
            key with spaces: null
            "región": null
            Longest_Key_01234567890123456789012345678901234567890123456789_Z: null
            longest-value: null
            markup: null
            lines: null
            json: null
            list: null
            digits: null
            flag: null
            nothing: null
            note: null
            team: search
            Owner: "Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\""
            decimal: "1.1"
      labels-schedule:
        body: {schedule: {expression: "5 4 2 {far-month} *", timezone: UTC}}
      required-name: {body: {name: 'cf-{run}-Other  Name'}}
      required-agent: {body: {agent: {$ref: successor}}}
      required-environment: {body: {environment_id: {$ref: workshop}}}
      required-expression: {body: {schedule: {expression: "0 0 2 {far-month} *"}}}
      required-timezone: {body: {schedule: {timezone: "Etc/GMT+5"}}}
      required-text:
        body:
          initial_events:
            - type: user.message
              content:
                - type: text
                  text: *id004
      required-event-order:
        body:
          initial_events:
            - {type: user.message, content: [{type: text, text: Also.}]}
            - {type: user.message, content: [{type: text, text: One.}]}
      required-event-repeats:
        body:
          initial_events:
            - *id009
            - {type: user.message, content: [{type: text, text: Next.}]}
            - {type: user.message, content: [{type: text, text: Next.}]}
            - {type: user.message, content: [{type: text, text: Next.}]}
            - type: system.message
              content:
                - {type: text, text: Use SI units.}
                - {type: text, text: Be brief.}
      vaults-vaults:
        body: {vault_ids: [{$ref: spare}, {$ref: keys}, {$ref: tokens}]}
      stores-stores: {body: {resources: [{$ref: facts}, {$ref: notes}]}}
      stores-access:
        body:
          resources:
            - type: memory_store
              memory_store_id: {$ref: notes}
              access: read_write
      stores-instructions:
        body:
          resources:
            - type: memory_store
              memory_store_id: {$ref: notes}
              instructions: *id004
      repositories-repositories:
        body:
          resources:
            - type: github_repository
              url: "https://github.com/Example/api_v2"
      repositories-url:
        body:
          resources:
            - type: github_repository
              url: "https://github.com/Example/api_v2"
      repositories-branch:
        body:
          resources:
            - type: github_repository
              url: "https://github.com/Example/Hand.Book"
              checkout: {type: branch, name: main}
      repositories-commit:
        body:
          resources:
            - type: github_repository
              url: "https://github.com/Example/Hand.Book"
              checkout: {type: commit, sha: e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1}
      repositories-mount:
        body:
          resources:
            - type: github_repository
              url: "https://github.com/Example/Hand.Book"
              mount_path: "/workspace/b"
      outcomes-outcome:
        body:
          initial_events:
            - type: user.define_outcome
              description: A summary.
              rubric: {type: text, content: Fits on one page.}
      outcomes-description:
        body:
          initial_events:
            - type: user.define_outcome
              description: *id004
              rubric: {type: text, content: Fits on one page.}
      outcomes-rubric:
        body:
          initial_events:
            - type: user.define_outcome
              description: A summary.
              rubric:
                type: text
                content: *id004
      outcomes-iterations:
        body:
          initial_events:
            - type: user.define_outcome
              description: A summary.
              rubric: {type: text, content: Fits on one page.}
              max_iterations: 1
      attachments-attachments:
        body:
          initial_events:
            - type: user.message
              content:
                - type: image
                  source: {type: url, url: "https://example.com/Charts/Q3%20EU.png?b=2&a=1"}
                - *id010
                - {type: text, text: Compare.}
      attachments-link:
        body:
          initial_events:
            - type: user.message
              content:
                - type: image
                  source: {type: url, url: "https://example.com/b.png"}
      attachments-image:
        body:
          initial_events:
            - type: user.message
              content:
                - type: image
                  source:
                    type: base64
                    media_type: image/gif
                    data: R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==
      attachments-document:
        body:
          initial_events:
            - type: user.message
              content:
                - type: document
                  source: *id003
      attachments-title:
        body:
          initial_events:
            - type: user.message
              content:
                - type: document
                  source: *id003
                  title: Notes
      attachments-context:
        body:
          initial_events:
            - type: user.message
              content:
                - type: document
                  source: *id003
                  context: From the wiki.
      files-files:
        body:
          resources: [{type: file, file_id: file_011CNha8iCJcU1wXNR6q4V8c}]
      files-first-files:
        body:
          initial_events:
            - *id011
            - &id012
              type: user.message
              content:
                - type: document
                  source: {type: file, file_id: file_011CNha8iCJcU1wXNR6q4V8b}
      files-rubric:
        body:
          initial_events:
            - type: user.define_outcome
              description: A summary.
              rubric: {type: file, file_id: file_011CNha8iCJcU1wXNR6q4V8b}
      files-document:
        body:
          initial_events:
            - *id012
      pausing-status: {body: {status: active}}
      limits-budget: {body: {budget: {max_list_cost: {amount: "1050"}}}}
      limits-async: {body: {async_tools: {type: disabled}}}
    expect:
      remote:
        labels-description: *id013
        labels-metadata:
          metadata: {$len: 3}
          metadata.team: search
          metadata.Owner: "Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\""
          metadata.decimal: "1.1"
        labels-schedule:
          schedule.type: cron
          schedule.expression: "5 4 2 {far-month} *"
          schedule.timezone: UTC
        required-name: {name: 'cf-{run}-Other  Name'}
        required-agent:
          agent.id: {$id: successor}
          agent.version: {$version: successor}
        required-environment: {environment_id: {$id: workshop}}
        required-expression:
          schedule.type: cron
          schedule.expression: "0 0 2 {far-month} *"
          schedule.timezone: UTC
        required-timezone:
          schedule.type: cron
          schedule.expression: "0 3 1 {far-month} *"
          schedule.timezone: "Etc/GMT+5"
        required-text:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: text
          initial_events[0].content[0].text: *id004
        required-event-order:
          initial_events: {$len: 2}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: text
          initial_events[0].content[0].text: Also.
          initial_events[1].type: user.message
          initial_events[1].content: {$len: 1}
          initial_events[1].content[0].type: text
          initial_events[1].content[0].text: One.
        required-event-repeats:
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
        vaults-vaults:
          vault_ids: {$len: 3}
          vault_ids[0]: {$id: spare}
          vault_ids[1]: {$id: keys}
          vault_ids[2]: {$id: tokens}
        stores-stores:
          resources: {$len: 2}
          resources[0].memory_store_id: {$id: facts}
          resources[1].memory_store_id: {$id: notes}
        stores-access:
          resources: {$len: 1}
          resources[0].type: memory_store
          resources[0].memory_store_id: {$id: notes}
          resources[0].access: read_write
        stores-instructions:
          resources: {$len: 1}
          resources[0].type: memory_store
          resources[0].memory_store_id: {$id: notes}
          resources[0].instructions: *id004
        repositories-repositories: &id014
          resources: {$len: 1}
          resources[0].type: github_repository
          resources[0].url: "https://github.com/Example/api_v2"
        repositories-url: *id014
        repositories-branch:
          resources: {$len: 1}
          resources[0].type: github_repository
          resources[0].url: "https://github.com/Example/Hand.Book"
          resources[0].checkout.type: branch
          resources[0].checkout.name: main
        repositories-commit:
          resources: {$len: 1}
          resources[0].type: github_repository
          resources[0].url: "https://github.com/Example/Hand.Book"
          resources[0].checkout.type: commit
          resources[0].checkout.sha: e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1
        repositories-mount:
          resources: {$len: 1}
          resources[0].type: github_repository
          resources[0].url: "https://github.com/Example/Hand.Book"
          resources[0].mount_path: "/workspace/b"
        outcomes-outcome:
          initial_events: {$len: 1}
          initial_events[0].type: user.define_outcome
          initial_events[0].description: A summary.
          initial_events[0].rubric.type: text
          initial_events[0].rubric.content: Fits on one page.
        outcomes-description:
          initial_events: {$len: 1}
          initial_events[0].type: user.define_outcome
          initial_events[0].description: *id004
          initial_events[0].rubric.type: text
          initial_events[0].rubric.content: Fits on one page.
        outcomes-rubric:
          initial_events: {$len: 1}
          initial_events[0].type: user.define_outcome
          initial_events[0].description: A summary.
          initial_events[0].rubric.type: text
          initial_events[0].rubric.content: *id004
        outcomes-iterations:
          initial_events: {$len: 1}
          initial_events[0].type: user.define_outcome
          initial_events[0].description: A summary.
          initial_events[0].rubric.type: text
          initial_events[0].rubric.content: Fits on one page.
          initial_events[0].max_iterations: 1
        attachments-attachments:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 3}
          initial_events[0].content[0].type: image
          initial_events[0].content[0].source.type: url
          initial_events[0].content[0].source.url: "https://example.com/Charts/Q3%20EU.png?b=2&a=1"
          initial_events[0].content[1].type: image
          initial_events[0].content[1].source.type: base64
          initial_events[0].content[1].source.media_type: image/png
          initial_events[0].content[1].source.data: iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII=
          initial_events[0].content[2].type: text
          initial_events[0].content[2].text: Compare.
        attachments-link:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: image
          initial_events[0].content[0].source.type: url
          initial_events[0].content[0].source.url: "https://example.com/b.png"
        attachments-image:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: image
          initial_events[0].content[0].source.type: base64
          initial_events[0].content[0].source.media_type: image/gif
          initial_events[0].content[0].source.data: R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==
        attachments-document:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: document
          initial_events[0].content[0].source.type: text
          initial_events[0].content[0].source.media_type: text/plain
          initial_events[0].content[0].source.data: *id004
        attachments-title:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: document
          initial_events[0].content[0].source.type: text
          initial_events[0].content[0].source.media_type: text/plain
          initial_events[0].content[0].source.data: *id004
          initial_events[0].content[0].title: Notes
        attachments-context:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: document
          initial_events[0].content[0].source.type: text
          initial_events[0].content[0].source.media_type: text/plain
          initial_events[0].content[0].source.data: *id004
          initial_events[0].content[0].context: From the wiki.
        files-files:
          resources: {$len: 1}
          resources[0].type: file
          resources[0].file_id: file_011CNha8iCJcU1wXNR6q4V8c
        files-first-files:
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
        files-rubric:
          initial_events: {$len: 1}
          initial_events[0].type: user.define_outcome
          initial_events[0].description: A summary.
          initial_events[0].rubric.type: file
          initial_events[0].rubric.file_id: file_011CNha8iCJcU1wXNR6q4V8b
        files-document:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: document
          initial_events[0].content[0].source.type: file
          initial_events[0].content[0].source.file_id: file_011CNha8iCJcU1wXNR6q4V8b
        pausing-status: {status: active}
        limits-budget:
          budget.type: limit
          budget.max_list_cost.amount: "1050"
          budget.max_list_cost.currency: USD
        limits-async: {async_tools.type: disabled}
