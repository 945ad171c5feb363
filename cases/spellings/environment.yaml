# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: each field of an environment means the same in every spelling
tags: [spellings]
vary: [spellings]
incidental: resources
resources:
  networking-hosts:
    kind: environment
    body:
      name: cf-{run}-networking-hosts
      config:
        type: cloud
        networking:
          type: limited
          allowed_hosts: ["*.cdn.example.com", api-2.example.org, example.com]
  networking-mcp:
    kind: environment
    body:
      name: cf-{run}-networking-mcp
      config:
        type: cloud
        networking: {type: limited, allow_mcp_servers: true}
  networking-managers:
    kind: environment
    body:
      name: cf-{run}-networking-managers
      config:
        type: cloud
        networking: {type: limited, allow_package_managers: true}
  packages-apt:
    kind: environment
    assumes: a package may be listed twice
    body:
      name: cf-{run}-packages-apt
      config:
        type: cloud
        networking: {type: unrestricted}
        packages: {pip: [git], apt: ["libstdc++6", jq=1.6-2.1, curl]}
  packages-cargo:
    kind: environment
    assumes: a package may be listed twice
    body:
      name: cf-{run}-packages-cargo
      config:
        type: cloud
        networking: {type: unrestricted}
        packages: {apt: [git], cargo: ["ripgrep@14.1.0", Inflector, bat]}
  packages-gem:
    kind: environment
    assumes: a package may be listed twice
    body:
      name: cf-{run}-packages-gem
      config:
        type: cloud
        networking: {type: unrestricted}
        packages: {apt: [git], gem: ["rails:7.1.0", RedCloth, bundler]}
  packages-go:
    kind: environment
    assumes: a package may be listed twice
    body:
      name: cf-{run}-packages-go
      config:
        type: cloud
        networking: {type: unrestricted}
        packages:
          apt: [git]
          go:
            - "golang.org/x/tools/gopls@v0.15.0"
            - "github.com/BurntSushi/toml@latest"
  packages-npm:
    kind: environment
    assumes: a package may be listed twice
    body:
      name: cf-{run}-packages-npm
      config:
        type: cloud
        networking: {type: unrestricted}
        packages:
          apt: [git]
          npm: ["typescript@^5.4", "@types/node@20", JSONStream]
  labels-description:
    kind: environment
    assumes: objects/metadata-limits-of-environments
    body:
      name: cf-{run}-labels-description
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
  labels-metadata:
    kind: environment
    assumes: objects/metadata-limits-of-environments
    body:
      name: cf-{run}-labels-metadata
      config: {type: cloud, networking: {type: unrestricted}}
      metadata:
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
steps:
  - description: each field is given at create
    expect:
      remote:
        networking-hosts:
          config.type: cloud
          config.networking.type: limited
          config.networking.allowed_hosts: {$len: 3}
          config.networking.allowed_hosts[0]: "*.cdn.example.com"
          config.networking.allowed_hosts[1]: api-2.example.org
          config.networking.allowed_hosts[2]: example.com
        networking-mcp:
          config.type: cloud
          config.networking.type: limited
          config.networking.allow_mcp_servers: true
        networking-managers:
          config.type: cloud
          config.networking.type: limited
          config.networking.allow_package_managers: true
        packages-apt:
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.pip: {$len: 1}
          config.packages.pip[0]: git
          config.packages.apt: {$len: 3}
          config.packages.apt[0]: "libstdc++6"
          config.packages.apt[1]: jq=1.6-2.1
          config.packages.apt[2]: curl
        packages-cargo:
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.cargo: {$len: 3}
          config.packages.cargo[0]: "ripgrep@14.1.0"
          config.packages.cargo[1]: Inflector
          config.packages.cargo[2]: bat
        packages-gem:
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.gem: {$len: 3}
          config.packages.gem[0]: "rails:7.1.0"
          config.packages.gem[1]: RedCloth
          config.packages.gem[2]: bundler
        packages-go:
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.go: {$len: 2}
          config.packages.go[0]: "golang.org/x/tools/gopls@v0.15.0"
          config.packages.go[1]: "github.com/BurntSushi/toml@latest"
        packages-npm:
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.npm: {$len: 3}
          config.packages.npm[0]: "typescript@^5.4"
          config.packages.npm[1]: "@types/node@20"
          config.packages.npm[2]: JSONStream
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
  - description: each field is changed
    change:
      networking-hosts:
        body:
          config:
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
                - host-16.example.com
                - host-17.example.com
                - host-18.example.com
                - host-19.example.com
                - host-20.example.com
                - host-21.example.com
                - host-22.example.com
                - host-23.example.com
                - host-24.example.com
      networking-mcp: {body: {config: {networking: {allow_mcp_servers: false}}}}
      networking-managers: {body: {config: {networking: {allow_package_managers: false}}}}
      packages-apt:
        body: {config: {packages: {apt: [curl, jq=1.6-2.1, "libstdc++6"]}}}
      packages-cargo:
        body:
          config: {packages: {cargo: [bat, Inflector, "ripgrep@14.1.0"]}}
      packages-gem:
        body:
          config: {packages: {gem: [bundler, RedCloth, "rails:7.1.0"]}}
      packages-go:
        body:
          config:
            packages:
              go:
                - "github.com/BurntSushi/toml@latest"
                - "golang.org/x/tools/gopls@v0.15.0"
      packages-npm:
        body:
          config:
            packages: {npm: [JSONStream, "@types/node@20", "typescript@^5.4"]}
      labels-description:
        body: &id003
          description: " Be BRIEF:\tGröße İstanbul 東京 ﬁ \U0001F680 <b>R&D</b> &amp; \"Q3\" it's ${HOME}\
            \ $${x} %{ if } {{ y }} %s 100% C:\\new\\table\r\n\n"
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
    expect:
      remote:
        networking-hosts:
          config.type: cloud
          config.networking.type: limited
          config.networking.allowed_hosts: {$len: 25}
          config.networking.allowed_hosts[0]: host-00.example.com
          config.networking.allowed_hosts[1]: host-01.example.com
          config.networking.allowed_hosts[2]: host-02.example.com
          config.networking.allowed_hosts[3]: host-03.example.com
          config.networking.allowed_hosts[4]: host-04.example.com
          config.networking.allowed_hosts[5]: host-05.example.com
          config.networking.allowed_hosts[6]: host-06.example.com
          config.networking.allowed_hosts[7]: host-07.example.com
          config.networking.allowed_hosts[8]: host-08.example.com
          config.networking.allowed_hosts[9]: host-09.example.com
          config.networking.allowed_hosts[10]: host-10.example.com
          config.networking.allowed_hosts[11]: host-11.example.com
          config.networking.allowed_hosts[12]: host-12.example.com
          config.networking.allowed_hosts[13]: host-13.example.com
          config.networking.allowed_hosts[14]: host-14.example.com
          config.networking.allowed_hosts[15]: host-15.example.com
          config.networking.allowed_hosts[16]: host-16.example.com
          config.networking.allowed_hosts[17]: host-17.example.com
          config.networking.allowed_hosts[18]: host-18.example.com
          config.networking.allowed_hosts[19]: host-19.example.com
          config.networking.allowed_hosts[20]: host-20.example.com
          config.networking.allowed_hosts[21]: host-21.example.com
          config.networking.allowed_hosts[22]: host-22.example.com
          config.networking.allowed_hosts[23]: host-23.example.com
          config.networking.allowed_hosts[24]: host-24.example.com
        networking-mcp:
          config.type: cloud
          config.networking.type: limited
          config.networking.allow_mcp_servers: false
        networking-managers:
          config.type: cloud
          config.networking.type: limited
          config.networking.allow_package_managers: false
        packages-apt:
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.pip: {$len: 1}
          config.packages.pip[0]: git
          config.packages.apt: {$len: 3}
          config.packages.apt[0]: curl
          config.packages.apt[1]: jq=1.6-2.1
          config.packages.apt[2]: "libstdc++6"
        packages-cargo:
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.cargo: {$len: 3}
          config.packages.cargo[0]: bat
          config.packages.cargo[1]: Inflector
          config.packages.cargo[2]: "ripgrep@14.1.0"
        packages-gem:
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.gem: {$len: 3}
          config.packages.gem[0]: bundler
          config.packages.gem[1]: RedCloth
          config.packages.gem[2]: "rails:7.1.0"
        packages-go:
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.go: {$len: 2}
          config.packages.go[0]: "github.com/BurntSushi/toml@latest"
          config.packages.go[1]: "golang.org/x/tools/gopls@v0.15.0"
        packages-npm:
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.npm: {$len: 3}
          config.packages.npm[0]: JSONStream
          config.packages.npm[1]: "@types/node@20"
          config.packages.npm[2]: "typescript@^5.4"
        labels-description: *id003
        labels-metadata:
          metadata: {$len: 3}
          metadata.team: search
          metadata.Owner: "Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\""
          metadata.decimal: "1.1"
