# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "vault credential variables: every transition takes effect"
assumes: "a credential's hosts keep their order"
tags: [transitions]
incidental: resources
resources:
  keys: {kind: vault, body: {display_name: 'cf-{run}-keys'}}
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
      metadata: &id002
        team: Search
        Team: Search
        app.example.com/Cost-Centre: "007"
        key with spaces: " padded "
        "región": "Größe İstanbul 東京 ﬁ \U0001F680"
        Longest_Key_01234567890123456789012345678901234567890123456789_Z: x
        longest-value: &id001 "Rule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice.\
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
  networking:
    kind: vault_credential
    body:
      display_name: cf-{run}-networking
      vault_id: {$ref: keys}
      auth:
        type: environment_variable
        secret_name: KEY_networking
        secret_value: not-a-real-value
        networking: {type: unrestricted}
  hosts:
    kind: vault_credential
    body:
      display_name: cf-{run}-hosts
      vault_id: {$ref: keys}
      auth:
        type: environment_variable
        secret_name: KEY_hosts
        secret_value: not-a-real-value
        networking: &id003
          type: limited
          allowed_hosts:
            - "*.cdn.example.com"
            - api-2.example.org
            - example.com
            - xn--bcher-kva.example
  header:
    kind: vault_credential
    body:
      display_name: cf-{run}-header
      vault_id: {$ref: keys}
      auth:
        type: environment_variable
        secret_name: KEY_header
        secret_value: not-a-real-value
        networking: {type: unrestricted}
        injection_location: {header: true, body: false}
  header-later:
    kind: vault_credential
    body:
      display_name: cf-{run}-header-later
      vault_id: {$ref: keys}
      auth:
        type: environment_variable
        secret_name: KEY_header_later
        secret_value: not-a-real-value
        networking: {type: unrestricted}
  body:
    kind: vault_credential
    body:
      display_name: cf-{run}-body
      vault_id: {$ref: keys}
      auth:
        type: environment_variable
        secret_name: KEY_body
        secret_value: not-a-real-value
        networking: {type: unrestricted}
        injection_location: {header: false, body: true}
  body-later:
    kind: vault_credential
    body:
      display_name: cf-{run}-body-later
      vault_id: {$ref: keys}
      auth:
        type: environment_variable
        secret_name: KEY_body_later
        secret_value: not-a-real-value
        networking: {type: unrestricted}
steps:
  - description: "each field is given at create, or left out"
    expect:
      remote:
        metadata: &id004
          metadata: {$len: 16}
          metadata.team: Search
          metadata.Team: Search
          "metadata[\"app.example.com/Cost-Centre\"]": "007"
          "metadata[\"key with spaces\"]": " padded "
          "metadata.región": "Größe İstanbul 東京 ﬁ \U0001F680"
          metadata.Longest_Key_01234567890123456789012345678901234567890123456789_Z: x
          metadata.longest-value: *id001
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
        networking:
          auth.type: environment_variable
          auth.networking.type: unrestricted
        hosts: &id005
          auth.type: environment_variable
          auth.networking.type: limited
          auth.networking.allowed_hosts: {$len: 4}
          auth.networking.allowed_hosts[0]: "*.cdn.example.com"
          auth.networking.allowed_hosts[1]: api-2.example.org
          auth.networking.allowed_hosts[2]: example.com
          auth.networking.allowed_hosts[3]: xn--bcher-kva.example
        header:
          auth.type: environment_variable
          auth.injection_location.header: true
          auth.injection_location.body: false
        header-later:
          auth.type: environment_variable
          auth.injection_location.header: true
          auth.injection_location.body: true
        body:
          auth.type: environment_variable
          auth.injection_location.header: false
          auth.injection_location.body: true
        body-later:
          auth.type: environment_variable
          auth.injection_location.header: true
          auth.injection_location.body: true
  - description: "each field is changed, or set for the first time"
    change:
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
      metadata-later: &id007
        body:
          metadata: *id002
      networking:
        body:
          auth:
            networking: *id003
      hosts:
        body:
          auth:
            networking:
              allowed_hosts:
                - host-00.example.com
                - host-01.example.com
                - host-02.example.com
                - host-03.example.com
                - host-04.example.com
                - host-05.example.com
                - host-06.example.com
                - host-07.example.com
                - host-08.example.com
                - host-09.example.com
                - host-10.example.com
                - host-11.example.com
                - host-12.example.com
                - host-13.example.com
                - host-14.example.com
                - host-15.example.com
      header:
        body: {auth: {injection_location: {header: false, body: true}}}
      header-later:
        body: {auth: {injection_location: {header: true, body: false}}}
      body:
        body: {auth: {injection_location: {header: true, body: false}}}
      body-later:
        body: {auth: {injection_location: {header: false, body: true}}}
    expect: &id006
      remote:
        metadata:
          metadata: {$len: 3}
          metadata.team: search
          metadata.Owner: "Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\""
          metadata.decimal: "1.1"
        metadata-later: *id004
        networking: *id005
        hosts:
          auth.type: environment_variable
          auth.networking.type: limited
          auth.networking.allowed_hosts: {$len: 16}
          auth.networking.allowed_hosts[0]: host-00.example.com
          auth.networking.allowed_hosts[1]: host-01.example.com
          auth.networking.allowed_hosts[2]: host-02.example.com
          auth.networking.allowed_hosts[3]: host-03.example.com
          auth.networking.allowed_hosts[4]: host-04.example.com
          auth.networking.allowed_hosts[5]: host-05.example.com
          auth.networking.allowed_hosts[6]: host-06.example.com
          auth.networking.allowed_hosts[7]: host-07.example.com
          auth.networking.allowed_hosts[8]: host-08.example.com
          auth.networking.allowed_hosts[9]: host-09.example.com
          auth.networking.allowed_hosts[10]: host-10.example.com
          auth.networking.allowed_hosts[11]: host-11.example.com
          auth.networking.allowed_hosts[12]: host-12.example.com
          auth.networking.allowed_hosts[13]: host-13.example.com
          auth.networking.allowed_hosts[14]: host-14.example.com
          auth.networking.allowed_hosts[15]: host-15.example.com
        header:
          auth.type: environment_variable
          auth.injection_location.header: false
          auth.injection_location.body: true
        header-later:
          auth.type: environment_variable
          auth.injection_location.header: true
          auth.injection_location.body: false
        body:
          auth.type: environment_variable
          auth.injection_location.header: true
          auth.injection_location.body: false
        body-later:
          auth.type: environment_variable
          auth.injection_location.header: false
          auth.injection_location.body: true
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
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
            longest-value: *id001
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
      networking:
        patch:
          auth: {type: environment_variable, networking: {type: unrestricted}}
      hosts:
        patch:
          auth:
            type: environment_variable
            networking: *id003
      header:
        patch:
          auth:
            type: environment_variable
            injection_location: {header: true, body: false}
      header-later:
        patch:
          auth:
            type: environment_variable
            injection_location: {header: true, body: true}
      body:
        patch:
          auth:
            type: environment_variable
            injection_location: {header: false, body: true}
      body-later:
        patch:
          auth:
            type: environment_variable
            injection_location: {header: true, body: true}
    flags: [force]
    expect: *id006
  - description: each field is cleared
    change:
      metadata: {body: {metadata: null}}
      metadata-later: {body: {metadata: null}}
      header: {body: {auth: {injection_location: null}}}
      header-later: {body: {auth: {injection_location: null}}}
      body: {body: {auth: {injection_location: null}}}
      body-later: {body: {auth: {injection_location: null}}}
    expect:
      remote:
        metadata: {metadata: {$len: 0}}
        metadata-later: {metadata: {$len: 0}}
        header:
          auth.type: environment_variable
          auth.injection_location.header: true
          auth.injection_location.body: true
        header-later:
          auth.type: environment_variable
          auth.injection_location.header: true
          auth.injection_location.body: true
        body:
          auth.type: environment_variable
          auth.injection_location.header: true
          auth.injection_location.body: true
        body-later:
          auth.type: environment_variable
          auth.injection_location.header: true
          auth.injection_location.body: true
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      metadata-later:
        patch:
          metadata:
            team: search
            Owner: "Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\""
            decimal: "1.1"
      header-later:
        patch:
          auth:
            type: environment_variable
            injection_location: {header: false, body: true}
      body-later:
        patch:
          auth:
            type: environment_variable
            injection_location: {header: true, body: false}
    change:
      metadata: *id007
      header:
        body: {auth: {injection_location: {header: true, body: false}}}
      body:
        body: {auth: {injection_location: {header: false, body: true}}}
    flags: [force]
    expect:
      remote:
        metadata: *id004
        metadata-later: {metadata: {$len: 0}}
        header:
          auth.type: environment_variable
          auth.injection_location.header: true
          auth.injection_location.body: false
        header-later:
          auth.type: environment_variable
          auth.injection_location.header: true
          auth.injection_location.body: true
        body:
          auth.type: environment_variable
          auth.injection_location.header: false
          auth.injection_location.body: true
        body-later:
          auth.type: environment_variable
          auth.injection_location.header: true
          auth.injection_location.body: true
