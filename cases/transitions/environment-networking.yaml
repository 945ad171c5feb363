# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "environment networking: every transition takes effect"
tags: [transitions]
incidental: resources
divergence:
  - adapter: terraform
    field: plan.mcp
    reason: Terraform plans an update when a value that is the default leaves the file.
  - adapter: terraform
    field: plan.managers
    reason: Terraform plans an update when a value that is the default leaves the file.
  - adapter: terraform
    field: plan.networking
    reason: Terraform plans an update when a value that is the default leaves the file.
  - adapter: terraform
    field: plan.config
    reason: Terraform plans an update when a value that is the default leaves the file.
resources:
  name:
    kind: environment
    body: &id002
      name: "cf-{run}-Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\" !\"#$%&'()*+,-./:;<=>?@[\\\
        ]^_`{|}~ Rule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4: Check\
        \ It twice. Rule 5: Check It twice. Rule 6: Check It twice.  End"
  hosts:
    kind: environment
    body:
      name: cf-{run}-hosts
      config: &id001
        type: cloud
        networking:
          type: limited
          allowed_hosts: ["*.cdn.example.com", api-2.example.org, example.com]
  hosts-later:
    kind: environment
    body:
      name: cf-{run}-hosts-later
      config: {type: cloud, networking: {type: limited}}
  host-order:
    kind: environment
    body:
      name: cf-{run}-host-order
      config: &id004
        type: cloud
        networking:
          type: limited
          allowed_hosts: [example.com, "*.cdn.example.com", api-2.example.org]
  mcp:
    kind: environment
    body:
      name: cf-{run}-mcp
      config:
        type: cloud
        networking: {type: limited, allow_mcp_servers: true}
  mcp-later:
    kind: environment
    body:
      name: cf-{run}-mcp-later
      config: {type: cloud, networking: {type: limited}}
  managers:
    kind: environment
    body:
      name: cf-{run}-managers
      config:
        type: cloud
        networking: {type: limited, allow_package_managers: true}
  managers-later:
    kind: environment
    body:
      name: cf-{run}-managers-later
      config: {type: cloud, networking: {type: limited}}
  networking:
    kind: environment
    body:
      name: cf-{run}-networking
      config: *id001
  networking-later:
    kind: environment
    body: {name: 'cf-{run}-networking-later', config: {type: cloud}}
  config:
    kind: environment
    body:
      name: cf-{run}-config
      config: {type: cloud, networking: {type: limited}}
  config-later: {kind: environment, body: {name: 'cf-{run}-config-later'}}
steps:
  - description: "each field is given at create, or left out"
    expect:
      remote:
        name: *id002
        hosts: &id003
          config.type: cloud
          config.networking.type: limited
          config.networking.allowed_hosts: {$len: 3}
          config.networking.allowed_hosts[0]: "*.cdn.example.com"
          config.networking.allowed_hosts[1]: api-2.example.org
          config.networking.allowed_hosts[2]: example.com
        hosts-later:
          config.type: cloud
          config.networking.type: limited
          config.networking.allowed_hosts: {$len: 0}
        host-order:
          config.type: cloud
          config.networking.type: limited
          config.networking.allowed_hosts: {$len: 3}
          config.networking.allowed_hosts[0]: example.com
          config.networking.allowed_hosts[1]: "*.cdn.example.com"
          config.networking.allowed_hosts[2]: api-2.example.org
        mcp:
          config.type: cloud
          config.networking.type: limited
          config.networking.allow_mcp_servers: true
        mcp-later:
          config.type: cloud
          config.networking.type: limited
          config.networking.allow_mcp_servers: false
        managers:
          config.type: cloud
          config.networking.type: limited
          config.networking.allow_package_managers: true
        managers-later:
          config.type: cloud
          config.networking.type: limited
          config.networking.allow_package_managers: false
        networking: *id003
        networking-later: {config.type: cloud, config.networking.type: unrestricted}
        config: {config.type: cloud, config.networking.type: limited}
        config-later: {config.type: cloud, config.networking.type: unrestricted}
  - description: "each field is changed, or set for the first time"
    change:
      name: {body: {name: 'cf-{run}-Other  Name'}}
      hosts:
        body:
          config:
            networking:
              allowed_hosts: &id007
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
      hosts-later:
        body:
          config:
            networking:
              allowed_hosts: ["*.cdn.example.com", api-2.example.org, example.com]
      host-order:
        body:
          config:
            networking:
              allowed_hosts: [example.com, api-2.example.org, "*.cdn.example.com"]
      mcp: {body: {config: {networking: {allow_mcp_servers: false}}}}
      mcp-later: {body: {config: {networking: {allow_mcp_servers: true}}}}
      managers: {body: {config: {networking: {allow_package_managers: false}}}}
      managers-later: {body: {config: {networking: {allow_package_managers: true}}}}
      networking:
        body:
          config: {networking: {allowed_hosts: null, type: unrestricted}}
      networking-later: &id008
        body:
          config:
            networking:
              type: limited
              allowed_hosts: ["*.cdn.example.com", api-2.example.org, example.com]
      config: {body: {config: {networking: {type: unrestricted}}}}
      config-later:
        body: {config: {type: cloud, networking: {type: limited}}}
    expect: &id006
      remote:
        name: {name: 'cf-{run}-Other  Name'}
        hosts:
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
        hosts-later: *id003
        host-order:
          config.type: cloud
          config.networking.type: limited
          config.networking.allowed_hosts: {$len: 3}
          config.networking.allowed_hosts[0]: example.com
          config.networking.allowed_hosts[1]: api-2.example.org
          config.networking.allowed_hosts[2]: "*.cdn.example.com"
        mcp:
          config.type: cloud
          config.networking.type: limited
          config.networking.allow_mcp_servers: false
        mcp-later:
          config.type: cloud
          config.networking.type: limited
          config.networking.allow_mcp_servers: true
        managers:
          config.type: cloud
          config.networking.type: limited
          config.networking.allow_package_managers: false
        managers-later:
          config.type: cloud
          config.networking.type: limited
          config.networking.allow_package_managers: true
        networking: {config.type: cloud, config.networking.type: unrestricted}
        networking-later: *id003
        config: {config.type: cloud, config.networking.type: unrestricted}
        config-later: {config.type: cloud, config.networking.type: limited}
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      name:
        patch: *id002
      hosts: &id005
        patch:
          config: *id001
      hosts-later:
        patch:
          config:
            type: cloud
            networking: {type: limited, allowed_hosts: []}
      host-order:
        patch:
          config: *id004
      mcp:
        patch:
          config:
            type: cloud
            networking: {type: limited, allow_mcp_servers: true}
      mcp-later:
        patch:
          config:
            type: cloud
            networking: {type: limited, allow_mcp_servers: false}
      managers:
        patch:
          config:
            type: cloud
            networking: {type: limited, allow_package_managers: true}
      managers-later:
        patch:
          config:
            type: cloud
            networking: {type: limited, allow_package_managers: false}
      networking: *id005
      networking-later:
        patch: {config: {type: cloud, networking: {type: unrestricted}}}
      config:
        patch: {config: {type: cloud, networking: {type: limited}}}
      config-later:
        patch: {config: {type: cloud, networking: {type: unrestricted}}}
    flags: [force]
    expect: *id006
  - description: each field is cleared
    change:
      hosts: {body: {config: {networking: {allowed_hosts: null}}}}
      hosts-later: {body: {config: {networking: {allowed_hosts: null}}}}
      mcp: {body: {config: {networking: {allow_mcp_servers: null}}}}
      mcp-later: {body: {config: {networking: {allow_mcp_servers: null}}}}
      managers: {body: {config: {networking: {allow_package_managers: null}}}}
      managers-later: {body: {config: {networking: {allow_package_managers: null}}}}
      networking: {body: {config: {networking: null}}}
      networking-later: {body: {config: {networking: null}}}
      config: {body: {config: null}}
      config-later: {body: {config: null}}
    expect:
      remote:
        hosts:
          config.type: cloud
          config.networking.type: limited
          config.networking.allowed_hosts: {$len: 0}
        hosts-later:
          config.type: cloud
          config.networking.type: limited
          config.networking.allowed_hosts: {$len: 0}
        mcp:
          config.type: cloud
          config.networking.type: limited
          config.networking.allow_mcp_servers: false
        mcp-later:
          config.type: cloud
          config.networking.type: limited
          config.networking.allow_mcp_servers: false
        managers:
          config.type: cloud
          config.networking.type: limited
          config.networking.allow_package_managers: false
        managers-later:
          config.type: cloud
          config.networking.type: limited
          config.networking.allow_package_managers: false
        networking: {config.type: cloud, config.networking.type: unrestricted}
        networking-later: {config.type: cloud, config.networking.type: unrestricted}
        config: {config.type: cloud, config.networking.type: unrestricted}
        config-later: {config.type: cloud, config.networking.type: unrestricted}
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      hosts-later:
        patch:
          config:
            type: cloud
            networking:
              type: limited
              allowed_hosts: *id007
      mcp-later:
        patch:
          config:
            type: cloud
            networking: {type: limited, allow_mcp_servers: false}
      managers-later:
        patch:
          config:
            type: cloud
            networking: {type: limited, allow_package_managers: false}
      networking-later:
        patch: {config: {type: cloud, networking: {type: unrestricted}}}
      config-later:
        patch: {config: {type: cloud, networking: {type: unrestricted}}}
    change:
      hosts:
        body:
          config:
            networking:
              allowed_hosts: ["*.cdn.example.com", api-2.example.org, example.com]
      mcp: {body: {config: {networking: {allow_mcp_servers: true}}}}
      managers: {body: {config: {networking: {allow_package_managers: true}}}}
      networking: *id008
      config:
        body: {config: {type: cloud, networking: {type: limited}}}
    flags: [force]
    expect:
      remote:
        hosts: *id003
        hosts-later:
          config.type: cloud
          config.networking.type: limited
          config.networking.allowed_hosts: {$len: 0}
        mcp:
          config.type: cloud
          config.networking.type: limited
          config.networking.allow_mcp_servers: true
        mcp-later:
          config.type: cloud
          config.networking.type: limited
          config.networking.allow_mcp_servers: false
        managers:
          config.type: cloud
          config.networking.type: limited
          config.networking.allow_package_managers: true
        managers-later:
          config.type: cloud
          config.networking.type: limited
          config.networking.allow_package_managers: false
        networking: *id003
        networking-later: {config.type: cloud, config.networking.type: unrestricted}
        config: {config.type: cloud, config.networking.type: limited}
        config-later: {config.type: cloud, config.networking.type: unrestricted}
