# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: an import reads back each field of a deployment
tags: [import]
incidental: resources
resources:
  worker:
    kind: agent
    body: {name: 'cf-{run}-worker', model: claude-sonnet-5-5}
  sandbox: {kind: environment, body: {name: 'cf-{run}-sandbox'}}
  keys: {kind: vault, body: {display_name: 'cf-{run}-keys'}}
  spare: {kind: vault, body: {display_name: 'cf-{run}-spare'}}
  tokens: {kind: vault, body: {display_name: 'cf-{run}-tokens'}}
  facts: {kind: memory_store, body: {name: 'cf-{run}-facts'}}
  notes: {kind: memory_store, body: {name: 'cf-{run}-notes'}}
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
  labels-description:
    kind: deployment
    body:
      name: cf-{run}-labels-description
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      description: &id003 "  # Notes\r\n\n\n---\n\tGröße İstanbul 東京 ﬁ \U0001F680\L<b>R&D</b> &amp; \"\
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
        longest-value: &id004 "Rule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice.\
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
          instructions: &id005 "  # Notes\r\n\n\n---\n\tGröße İstanbul 東京 ﬁ \U0001F680\L<b>R&D</b> &amp;\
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
              source: &id001
                type: text
                media_type: text/plain
                data: &id002 " Be BRIEF:\tGröße İstanbul 東京 ﬁ \U0001F680 <b>R&D</b> &amp; \"Q3\" it's\
                  \ ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table\r\n\n"
              title: "Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\""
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
              source: *id001
              context: *id002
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
  files-rubric:
    kind: deployment
    assumes: a file is not looked up until the deployment runs
    body:
      name: cf-{run}-files-rubric
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.define_outcome
          description: A summary.
          rubric: {type: file, file_id: file_011CNha8iCJcU1wXNR6q4V8A}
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
        labels-schedule:
          schedule.type: cron
          schedule.expression: "0 3 1 {far-month} *"
          schedule.timezone: Asia/Kolkata
        labels-description:
          description: *id003
        labels-metadata:
          metadata: {$len: 16}
          metadata.team: Search
          metadata.Team: Search
          "metadata[\"app.example.com/Cost-Centre\"]": "007"
          "metadata[\"key with spaces\"]": " padded "
          "metadata.región": "Größe İstanbul 東京 ﬁ \U0001F680"
          metadata.Longest_Key_01234567890123456789012345678901234567890123456789_Z: x
          metadata.longest-value: *id004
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
        vaults-vaults:
          vault_ids: {$len: 3}
          vault_ids[0]: {$id: tokens}
          vault_ids[1]: {$id: keys}
          vault_ids[2]: {$id: spare}
        stores-access:
          resources: {$len: 1}
          resources[0].type: memory_store
          resources[0].memory_store_id: {$id: notes}
          resources[0].access: read_only
        stores-stores:
          resources: {$len: 2}
          resources[0].memory_store_id: {$id: notes}
          resources[1].memory_store_id: {$id: facts}
        stores-instructions:
          resources: {$len: 1}
          resources[0].type: memory_store
          resources[0].memory_store_id: {$id: notes}
          resources[0].instructions: *id005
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
        outcomes-iterations:
          initial_events: {$len: 1}
          initial_events[0].type: user.define_outcome
          initial_events[0].description: A summary.
          initial_events[0].rubric.type: text
          initial_events[0].rubric.content: Fits on one page.
          initial_events[0].max_iterations: 20
        attachments-title:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: document
          initial_events[0].content[0].source.type: text
          initial_events[0].content[0].source.media_type: text/plain
          initial_events[0].content[0].source.data: *id002
          initial_events[0].content[0].title: "Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"\
            b\""
        attachments-link:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: image
          initial_events[0].content[0].source.type: url
          initial_events[0].content[0].source.url: "https://example.com/Charts/Q3%20EU.png?b=2&a=1"
        attachments-context:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: document
          initial_events[0].content[0].source.type: text
          initial_events[0].content[0].source.media_type: text/plain
          initial_events[0].content[0].source.data: *id002
          initial_events[0].content[0].context: *id002
        files-files:
          resources: {$len: 2}
          resources[0].type: file
          resources[0].file_id: file_011CNha8iCJcU1wXNR6q4V8b
          resources[1].type: file
          resources[1].file_id: file_011CNha8iCJcU1wXNR6q4V8A
        files-rubric:
          initial_events: {$len: 1}
          initial_events[0].type: user.define_outcome
          initial_events[0].description: A summary.
          initial_events[0].rubric.type: file
          initial_events[0].rubric.file_id: file_011CNha8iCJcU1wXNR6q4V8A
        pausing-status: {status: paused}
        limits-budget:
          budget.type: limit
          budget.max_list_cost.amount: "16777217"
          budget.max_list_cost.currency: USD
        limits-async: {async_tools.type: enabled}
  - description: all are imported
    import:
      - labels-schedule
      - labels-description
      - labels-metadata
      - vaults-vaults
      - stores-access
      - stores-stores
      - stores-instructions
      - repositories-branch
      - repositories-commit
      - repositories-mount
      - outcomes-iterations
      - attachments-title
      - attachments-link
      - attachments-context
      - files-files
      - files-rubric
      - pausing-status
      - limits-budget
      - limits-async
