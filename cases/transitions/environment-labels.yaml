# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "environment labels: every transition takes effect"
assumes: objects/metadata-limits-of-environments
tags: [transitions]
incidental: resources
resources:
  description:
    kind: environment
    body:
      name: cf-{run}-description
      config: {type: cloud, networking: {type: unrestricted}}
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
  description-later:
    kind: environment
    body:
      name: cf-{run}-description-later
      config: {type: cloud, networking: {type: unrestricted}}
  metadata:
    kind: environment
    body:
      name: cf-{run}-metadata
      config: {type: cloud, networking: {type: unrestricted}}
      metadata: &id004
        team: Search
        Team: Search
        app.example.com/Cost-Centre: "007"
        key with spaces: " padded "
        "región": "Größe İstanbul 東京 ﬁ \U0001F680"
        Longest_Key_01234567890123456789012345678901234567890123456789_Z: x
        longest-value: &id002 "Rule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice.\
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
        note: "-"
  metadata-later:
    kind: environment
    body:
      name: cf-{run}-metadata-later
      config: {type: cloud, networking: {type: unrestricted}}
steps:
  - description: "each field is given at create, or left out"
    expect: &id010
      remote:
        description: &id003
          description: *id001
        description-later: {description: {$unset: true}}
        metadata: &id006
          metadata: {$len: 16}
          metadata.team: Search
          metadata.Team: Search
          "metadata[\"app.example.com/Cost-Centre\"]": "007"
          "metadata[\"key with spaces\"]": " padded "
          "metadata.región": "Größe İstanbul 東京 ﬁ \U0001F680"
          metadata.Longest_Key_01234567890123456789012345678901234567890123456789_Z: x
          metadata.longest-value: *id002
          metadata.markup: "<b>R&D</b> &amp; \"Q3\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\\
            table"
          metadata.lines: "one\ntwo\n"
          metadata.json: "{\"b\": 1.50,  \"a\": [true]}"
          metadata.list: "b,a,b"
          metadata.decimal: "1.10"
          metadata.digits: "12345678901234567890"
          metadata.flag: 'false'
          metadata.nothing: 'null'
          metadata.note: "-"
        metadata-later: {metadata: {$len: 0}}
  - description: "each field is changed, or set for the first time"
    change:
      description:
        body: &id005
          description: " Be BRIEF:\tGröße İstanbul 東京 ﬁ \U0001F680 <b>R&D</b> &amp; \"Q3\" it's ${HOME}\
            \ $${x} %{ if } {{ y }} %s 100% C:\\new\\table\r\n\n"
      description-later: &id008
        body: *id003
      metadata:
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
      metadata-later: &id009
        body:
          metadata: *id004
    expect: &id007
      remote:
        description: *id005
        description-later: *id003
        metadata:
          metadata: {$len: 3}
          metadata.team: search
          metadata.Owner: "Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\""
          metadata.decimal: "1.1"
        metadata-later: *id006
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      description:
        patch: *id003
      description-later: {patch: {description: null}}
      metadata:
        patch:
          metadata:
            Owner: null
            team: Search
            Team: Search
            app.example.com/Cost-Centre: "007"
            key with spaces: " padded "
            "región": "Größe İstanbul 東京 ﬁ \U0001F680"
            Longest_Key_01234567890123456789012345678901234567890123456789_Z: x
            longest-value: *id002
            markup: "<b>R&D</b> &amp; \"Q3\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table"
            lines: "one\ntwo\n"
            json: "{\"b\": 1.50,  \"a\": [true]}"
            list: "b,a,b"
            decimal: "1.10"
            digits: "12345678901234567890"
            flag: 'false'
            nothing: 'null'
            note: "-"
      metadata-later:
        patch:
          metadata:
            team: null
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
            decimal: null
            digits: null
            flag: null
            nothing: null
            note: null
    flags: [force]
    expect: *id007
  - description: each field is cleared
    change:
      description: {body: {description: null}}
      description-later: {body: {description: null}}
      metadata: {body: {metadata: null}}
      metadata-later: {body: {metadata: null}}
    expect:
      remote:
        description: {description: {$unset: true}}
        description-later: {description: {$unset: true}}
        metadata: {metadata: {$len: 0}}
        metadata-later: {metadata: {$len: 0}}
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      description-later:
        patch: *id005
      metadata-later:
        patch:
          metadata:
            team: search
            Owner: "Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\""
            decimal: "1.1"
    change:
      description: *id008
      metadata: *id009
    flags: [force]
    expect: *id010
