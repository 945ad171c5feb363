# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "deployment attachments: every transition takes effect"
assumes: "a link is not fetched until the deployment runs, and attachments are echoed"
tags: [transitions]
incidental: resources
resources:
  worker:
    kind: agent
    body: {name: 'cf-{run}-worker', model: claude-sonnet-4-6}
  sandbox: {kind: environment, body: {name: 'cf-{run}-sandbox'}}
  attachments:
    kind: deployment
    body:
      name: cf-{run}-attachments
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  link:
    kind: deployment
    body:
      name: cf-{run}-link
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events: &id010
        - type: user.message
          content:
            - type: image
              source: {type: url, url: "https://example.com/Charts/Q3%20EU.png?b=2&a=1"}
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  image:
    kind: deployment
    body:
      name: cf-{run}-image
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events: &id011
        - type: user.message
          content:
            - &id005
              type: image
              source:
                type: base64
                media_type: image/png
                data: iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII=
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  document:
    kind: deployment
    body:
      name: cf-{run}-document
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events: &id012
        - type: user.message
          content:
            - type: document
              source:
                type: text
                media_type: text/plain
                data: &id004 "  # Notes\r\n\n\n---\n\tGröße İstanbul 東京 ﬁ \U0001F680\L<b>R&D</b> &amp;\
                  \ \"Q3\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table  \n!\"#$%&'()*+,-./:;<=>?@[\\\
                  ]^_`{|}~\nEOT\nRule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice.\
                  \ Rule 4: Check It twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check\
                  \ It twice. Rule 8: Check It twice. Rule 9: Check It twice. Rule 10: Check It twice.\
                  \ Rule 11: Check It twice. Rule 12: Check It twice. Rule 13: Check It twice. Rule 14:\
                  \ Check It twice. Rule 15: Check It twice. Rule 16: Check It twice. Rule 17: Check It\
                  \ twice. Rule 18: Check It twice. Rule 19: Check It twice. Rule 20: Check It twice.\
                  \ Rule 21: Check It twice. Rule 22: Check It twice. Rule 23: Check It twice. Rule 24:\
                  \ Check It twice. Rule 25: Check It twice. Rule 26: Check It twice. Rule 27: Check It\
                  \ twice. Rule 28: Check It twice. Rule 29: Check It twice. Rule 30: Check It twice.\
                  \ Rule 31: Check It twice. Rule 32: Check It twice. Rule 33: Check It twice. Rule 34:\
                  \ Check It twice.  The End. \n"
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  title:
    kind: deployment
    body:
      name: cf-{run}-title
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events: &id006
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
  title-later:
    kind: deployment
    body:
      name: cf-{run}-title-later
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events: &id003
        - type: user.message
          content:
            - type: document
              source: *id001
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  context:
    kind: deployment
    body:
      name: cf-{run}-context
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events: &id007
        - type: user.message
          content:
            - type: document
              source: *id001
              context: *id002
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  context-later:
    kind: deployment
    body:
      name: cf-{run}-context-later
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events: *id003
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
steps:
  - description: "each field is given at create, or left out"
    expect:
      remote:
        attachments:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: text
          initial_events[0].content[0].text: Begin.
        link:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: image
          initial_events[0].content[0].source.type: url
          initial_events[0].content[0].source.url: "https://example.com/Charts/Q3%20EU.png?b=2&a=1"
        image:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: image
          initial_events[0].content[0].source.type: base64
          initial_events[0].content[0].source.media_type: image/png
          initial_events[0].content[0].source.data: iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII=
        document:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: document
          initial_events[0].content[0].source.type: text
          initial_events[0].content[0].source.media_type: text/plain
          initial_events[0].content[0].source.data: *id004
        title: &id008
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: document
          initial_events[0].content[0].source.type: text
          initial_events[0].content[0].source.media_type: text/plain
          initial_events[0].content[0].source.data: *id002
          initial_events[0].content[0].title: "Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"\
            b\""
        title-later: &id019
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: document
          initial_events[0].content[0].source.type: text
          initial_events[0].content[0].source.media_type: text/plain
          initial_events[0].content[0].source.data: *id002
          initial_events[0].content[0].title: {$unset: true}
        context: &id009
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: document
          initial_events[0].content[0].source.type: text
          initial_events[0].content[0].source.media_type: text/plain
          initial_events[0].content[0].source.data: *id002
          initial_events[0].content[0].context: *id002
        context-later: &id020
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: document
          initial_events[0].content[0].source.type: text
          initial_events[0].content[0].source.media_type: text/plain
          initial_events[0].content[0].source.data: *id002
          initial_events[0].content[0].context: {$unset: true}
  - description: "each field is changed, or set for the first time"
    change:
      attachments:
        body:
          initial_events:
            - type: user.message
              content:
                - type: image
                  source: {type: url, url: "https://example.com/Charts/Q3%20EU.png?b=2&a=1"}
                - *id005
                - {type: text, text: Compare.}
      link:
        body:
          initial_events:
            - type: user.message
              content:
                - type: image
                  source: {type: url, url: "https://example.com/b.png"}
      image:
        body:
          initial_events:
            - type: user.message
              content:
                - type: image
                  source:
                    type: base64
                    media_type: image/gif
                    data: R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==
      document: &id018
        body: &id014
          initial_events: *id003
      title:
        body: &id021
          initial_events:
            - type: user.message
              content:
                - type: document
                  source: *id001
                  title: Notes
      title-later: &id023
        body: &id013
          initial_events: *id006
      context:
        body: &id022
          initial_events:
            - type: user.message
              content:
                - type: document
                  source: *id001
                  context: From the wiki.
      context-later: &id024
        body: &id015
          initial_events: *id007
    expect: &id017
      remote:
        attachments:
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
        link:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: image
          initial_events[0].content[0].source.type: url
          initial_events[0].content[0].source.url: "https://example.com/b.png"
        image:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: image
          initial_events[0].content[0].source.type: base64
          initial_events[0].content[0].source.media_type: image/gif
          initial_events[0].content[0].source.data: R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==
        document:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: document
          initial_events[0].content[0].source.type: text
          initial_events[0].content[0].source.media_type: text/plain
          initial_events[0].content[0].source.data: *id002
        title:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: document
          initial_events[0].content[0].source.type: text
          initial_events[0].content[0].source.media_type: text/plain
          initial_events[0].content[0].source.data: *id002
          initial_events[0].content[0].title: Notes
        title-later: *id008
        context:
          initial_events: {$len: 1}
          initial_events[0].type: user.message
          initial_events[0].content: {$len: 1}
          initial_events[0].content[0].type: document
          initial_events[0].content[0].source.type: text
          initial_events[0].content[0].source.media_type: text/plain
          initial_events[0].content[0].source.data: *id002
          initial_events[0].content[0].context: From the wiki.
        context-later: *id009
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      attachments:
        patch:
          initial_events:
            - type: user.message
              content: [{type: text, text: Begin.}]
      link:
        patch:
          initial_events: *id010
      image:
        patch:
          initial_events: *id011
      document:
        patch:
          initial_events: *id012
      title:
        patch: *id013
      title-later: &id016
        patch: *id014
      context:
        patch: *id015
      context-later: *id016
    flags: [force]
    expect: *id017
  - description: each field is cleared
    change:
      title: *id018
      title-later: *id018
      context: *id018
      context-later: *id018
    expect:
      remote:
        title: *id019
        title-later: *id019
        context: *id020
        context-later: *id020
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      title-later:
        patch: *id021
      context-later:
        patch: *id022
    change:
      title: *id023
      context: *id024
    flags: [force]
    expect:
      remote:
        title: *id008
        title-later: *id019
        context: *id009
        context-later: *id020
