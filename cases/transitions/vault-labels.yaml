# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "vault labels: every transition takes effect"
tags: [transitions]
incidental: resources
resources:
  name:
    kind: vault
    body: &id001
      display_name: "cf-{run}-Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\" !\"#$%&'()*+,-./:;<=>?@[\\\
        ]^_`{|}~ Rule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4: Check\
        \ It twice. Rule 5: Check It twice. Rule 6: Check It twice.  End"
  name-case: {kind: vault, body: {display_name: 'cf-{run}-Shared'}}
  metadata:
    kind: vault
    body:
      display_name: cf-{run}-metadata
      metadata: &id003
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
        note: ""
  metadata-later: {kind: vault, body: {display_name: 'cf-{run}-metadata-later'}}
steps:
  - description: "each field is given at create, or left out"
    expect:
      remote:
        name: *id001
        name-case: {display_name: 'cf-{run}-Shared'}
        metadata: &id004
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
          metadata.note: ""
        metadata-later: {metadata: {$len: 0}}
  - description: "each field is changed, or set for the first time"
    change:
      name: {body: {display_name: 'cf-{run}-Other  Name'}}
      name-case: {body: {display_name: 'cf-{run}-SHARED'}}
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
      metadata-later: &id006
        body:
          metadata: *id003
    expect: &id005
      remote:
        name: {display_name: 'cf-{run}-Other  Name'}
        name-case: {display_name: 'cf-{run}-SHARED'}
        metadata:
          metadata: {$len: 3}
          metadata.team: search
          metadata.Owner: "Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\""
          metadata.decimal: "1.1"
        metadata-later: *id004
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      name:
        patch: *id001
      name-case: {patch: {display_name: 'cf-{run}-Shared'}}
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
            note: ""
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
    expect: *id005
  - description: each field is cleared
    change:
      metadata: {body: {metadata: null}}
      metadata-later: {body: {metadata: null}}
    expect:
      remote:
        metadata: {metadata: {$len: 0}}
        metadata-later: {metadata: {$len: 0}}
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      metadata-later:
        patch:
          metadata:
            team: search
            Owner: "Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\""
            decimal: "1.1"
    change:
      metadata: *id006
    flags: [force]
    expect:
      remote:
        metadata: *id004
        metadata-later: {metadata: {$len: 0}}
