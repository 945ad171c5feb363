# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "vault credential stated variables: every transition takes effect"
tags: [transitions]
incidental: resources
resources:
  keys: {kind: vault, body: {display_name: 'cf-{run}-keys'}}
  name:
    kind: vault_credential
    body:
      display_name: &id001 "cf-{run}-Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\" !\"#$%&'()*+,-./:;<=>?@[\\\
        ]^_`{|}~ Rule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4: Check\
        \ It twice. Rule 5: Check It twice. Rule 6: Check It twice.  End"
      vault_id: {$ref: keys}
      auth:
        type: environment_variable
        secret_name: KEY_name
        secret_value: not-a-real-value
        networking: {type: unrestricted}
        injection_location: {header: true, body: true}
  metadata:
    kind: vault_credential
    body:
      display_name: cf-{run}-metadata
      vault_id: {$ref: keys}
      auth:
        type: environment_variable
        secret_name: KEY_metadata
        secret_value: not-a-real-value
        networking: {type: unrestricted}
        injection_location: {header: true, body: true}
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
        note: ""
  metadata-later:
    kind: vault_credential
    body:
      display_name: cf-{run}-metadata-later
      vault_id: {$ref: keys}
      auth:
        type: environment_variable
        secret_name: KEY_metadata_later
        secret_value: not-a-real-value
        networking: {type: unrestricted}
        injection_location: {header: true, body: true}
  open:
    kind: vault_credential
    body:
      display_name: cf-{run}-open
      vault_id: {$ref: keys}
      auth:
        type: environment_variable
        secret_name: KEY_open
        secret_value: not-a-real-value
        networking:
          type: limited
          allowed_hosts: ["*.cdn.example.com", api-2.example.org, example.com]
        injection_location: {header: true, body: true}
  hosts:
    kind: vault_credential
    body:
      display_name: cf-{run}-hosts
      vault_id: {$ref: keys}
      auth:
        type: environment_variable
        secret_name: KEY_hosts
        secret_value: not-a-real-value
        networking:
          type: limited
          allowed_hosts: ["*.cdn.example.com", api-2.example.org, example.com]
        injection_location: {header: true, body: true}
  place:
    kind: vault_credential
    body:
      display_name: cf-{run}-place
      vault_id: {$ref: keys}
      auth:
        type: environment_variable
        secret_name: KEY_place
        secret_value: not-a-real-value
        networking: {type: unrestricted}
        injection_location: {header: true, body: false}
steps:
  - description: "each field is given at create, or left out"
    expect:
      remote:
        name: &id006
          display_name: *id001
        metadata: &id005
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
        open: &id003
          auth.type: environment_variable
          auth.networking.type: limited
          auth.networking.allowed_hosts: {$len: 3}
          auth.networking.allowed_hosts[0]: "*.cdn.example.com"
          auth.networking.allowed_hosts[1]: api-2.example.org
          auth.networking.allowed_hosts[2]: example.com
        hosts: *id003
        place:
          auth.type: environment_variable
          auth.injection_location.header: true
          auth.injection_location.body: false
  - description: "each field is changed, or set for the first time"
    change:
      name: {body: {display_name: 'cf-{run}-Other  Name'}}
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
      open:
        body:
          auth: {networking: {allowed_hosts: null, type: unrestricted}}
      hosts:
        body:
          auth: {networking: {allowed_hosts: [api-2.example.org, example.com]}}
      place:
        body: {auth: {injection_location: {header: false, body: true}}}
    expect: &id008
      remote:
        name: {display_name: 'cf-{run}-Other  Name'}
        metadata:
          metadata: {$len: 3}
          metadata.team: search
          metadata.Owner: "Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\""
          metadata.decimal: "1.1"
        metadata-later: *id005
        open:
          auth.type: environment_variable
          auth.networking.type: unrestricted
        hosts:
          auth.type: environment_variable
          auth.networking.type: limited
          auth.networking.allowed_hosts: {$len: 2}
          auth.networking.allowed_hosts[0]: api-2.example.org
          auth.networking.allowed_hosts[1]: example.com
        place:
          auth.type: environment_variable
          auth.injection_location.header: false
          auth.injection_location.body: true
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      name:
        patch: *id006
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
      open: &id007
        patch:
          auth:
            type: environment_variable
            networking:
              type: limited
              allowed_hosts: ["*.cdn.example.com", api-2.example.org, example.com]
      hosts: *id007
      place:
        patch:
          auth:
            type: environment_variable
            injection_location: {header: true, body: false}
    flags: [force]
    expect: *id008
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
      metadata: *id009
    flags: [force]
    expect:
      remote:
        metadata: *id005
        metadata-later: {metadata: {$len: 0}}
