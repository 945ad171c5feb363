# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "agent mcp servers: every transition takes effect"
tags: [transitions]
incidental: resources
divergence:
  - adapter: terraform
    field: plan.all-enabled
    reason: Terraform plans an update when a value that is the default leaves the file.
  - adapter: terraform
    field: plan.one-enabled
    reason: Terraform plans an update when a value that is the default leaves the file.
resources:
  servers:
    kind: agent
    body:
      name: cf-{run}-servers
      model: claude-sonnet-4-6
      mcp_servers: &id003
        - {type: url, name: Wiki, url: "https://wiki.example.com/MCP"}
        - {type: url, name: bank, url: "https://bank.example.com/MCP"}
        - type: url
          name: Docs_EU-2
          url: "https://docs.example.com/mcp/"
      tools: &id004
        - {type: mcp_toolset, mcp_server_name: Wiki}
        - {type: mcp_toolset, mcp_server_name: bank}
        - {type: mcp_toolset, mcp_server_name: Docs_EU-2}
  servers-later:
    kind: agent
    body: {name: 'cf-{run}-servers-later', model: claude-sonnet-4-6}
  url:
    kind: agent
    body:
      name: cf-{run}-url
      model: claude-sonnet-4-6
      mcp_servers:
        - type: url
          name: Docs_EU-2
          url: "https://mcp.example.com:8443/Teams/Docs%20EU/?Zone=b&area=a+c"
      tools: [{type: mcp_toolset, mcp_server_name: Docs_EU-2}]
  name:
    kind: agent
    body:
      name: cf-{run}-name
      model: claude-sonnet-4-6
      mcp_servers: &id022
        - type: url
          name: &id001 Docs-aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2aB3_2
          url: "https://docs.example.com/mcp/"
      tools: &id023
        - type: mcp_toolset
          mcp_server_name: *id001
  defaults:
    kind: agent
    body:
      name: cf-{run}-defaults
      model: claude-sonnet-4-6
      mcp_servers:
        - type: url
          name: Docs_EU-2
          url: "https://docs.example.com/mcp/"
      tools: &id005
        - type: mcp_toolset
          mcp_server_name: Docs_EU-2
          default_config: {enabled: false, permission_policy: {type: always_allow}}
  defaults-later:
    kind: agent
    body:
      name: cf-{run}-defaults-later
      model: claude-sonnet-4-6
      mcp_servers:
        - type: url
          name: Docs_EU-2
          url: "https://docs.example.com/mcp/"
      tools: [{type: mcp_toolset, mcp_server_name: Docs_EU-2}]
  all-enabled:
    kind: agent
    body:
      name: cf-{run}-all-enabled
      model: claude-sonnet-4-6
      mcp_servers:
        - type: url
          name: Docs_EU-2
          url: "https://docs.example.com/mcp/"
      tools: &id006
        - type: mcp_toolset
          mcp_server_name: Docs_EU-2
          default_config: {permission_policy: {type: always_allow}, enabled: false}
  all-enabled-later:
    kind: agent
    body:
      name: cf-{run}-all-enabled-later
      model: claude-sonnet-4-6
      mcp_servers:
        - type: url
          name: Docs_EU-2
          url: "https://docs.example.com/mcp/"
      tools: &id035
        - type: mcp_toolset
          mcp_server_name: Docs_EU-2
          default_config: {permission_policy: {type: always_allow}}
  all-policy:
    kind: agent
    body:
      name: cf-{run}-all-policy
      model: claude-sonnet-4-6
      mcp_servers:
        - type: url
          name: Docs_EU-2
          url: "https://docs.example.com/mcp/"
      tools: &id008
        - type: mcp_toolset
          mcp_server_name: Docs_EU-2
          default_config: {enabled: true, permission_policy: {type: always_allow}}
  all-policy-later:
    kind: agent
    body:
      name: cf-{run}-all-policy-later
      model: claude-sonnet-4-6
      mcp_servers:
        - type: url
          name: Docs_EU-2
          url: "https://docs.example.com/mcp/"
      tools:
        - type: mcp_toolset
          mcp_server_name: Docs_EU-2
          default_config: {enabled: true}
  configs:
    kind: agent
    body:
      name: cf-{run}-configs
      model: claude-sonnet-4-6
      mcp_servers:
        - type: url
          name: Docs_EU-2
          url: "https://docs.example.com/mcp/"
      tools: &id009
        - type: mcp_toolset
          mcp_server_name: Docs_EU-2
          configs:
            - name: searchDocs
              enabled: false
              permission_policy: {type: always_allow}
            - {name: delete_page, enabled: false}
            - name: Get-2
              enabled: true
              permission_policy: {type: always_ask}
  configs-later:
    kind: agent
    body:
      name: cf-{run}-configs-later
      model: claude-sonnet-4-6
      mcp_servers:
        - type: url
          name: Docs_EU-2
          url: "https://docs.example.com/mcp/"
      tools: [{type: mcp_toolset, mcp_server_name: Docs_EU-2}]
  one-enabled:
    kind: agent
    body:
      name: cf-{run}-one-enabled
      model: claude-sonnet-4-6
      mcp_servers:
        - type: url
          name: Docs_EU-2
          url: "https://docs.example.com/mcp/"
      tools:
        - type: mcp_toolset
          mcp_server_name: Docs_EU-2
          configs: [{name: searchDocs, enabled: false}]
  one-enabled-later:
    kind: agent
    body:
      name: cf-{run}-one-enabled-later
      model: claude-sonnet-4-6
      mcp_servers:
        - type: url
          name: Docs_EU-2
          url: "https://docs.example.com/mcp/"
      tools:
        - type: mcp_toolset
          mcp_server_name: Docs_EU-2
          configs: [{name: searchDocs}]
  one-policy:
    kind: agent
    body:
      name: cf-{run}-one-policy
      model: claude-sonnet-4-6
      mcp_servers:
        - type: url
          name: Docs_EU-2
          url: "https://docs.example.com/mcp/"
      tools: &id010
        - type: mcp_toolset
          mcp_server_name: Docs_EU-2
          configs: [{name: searchDocs, permission_policy: {type: always_allow}}]
  one-policy-later:
    kind: agent
    body:
      name: cf-{run}-one-policy-later
      model: claude-sonnet-4-6
      mcp_servers:
        - type: url
          name: Docs_EU-2
          url: "https://docs.example.com/mcp/"
      tools:
        - type: mcp_toolset
          mcp_server_name: Docs_EU-2
          configs: [{name: searchDocs}]
  one-name:
    kind: agent
    body:
      name: cf-{run}-one-name
      model: claude-sonnet-4-6
      mcp_servers:
        - type: url
          name: Docs_EU-2
          url: "https://docs.example.com/mcp/"
      tools: &id033
        - type: mcp_toolset
          mcp_server_name: Docs_EU-2
          configs:
            - enabled: false
              permission_policy: {type: always_allow}
              name: searchDocs
steps:
  - description: "each field is given at create, or left out"
    expect:
      remote:
        servers: &id011
          mcp_servers: {$len: 3}
          mcp_servers[name=Wiki].type: url
          mcp_servers[name=Wiki].name: Wiki
          mcp_servers[name=Wiki].url: "https://wiki.example.com/MCP"
          mcp_servers[name=bank].type: url
          mcp_servers[name=bank].name: bank
          mcp_servers[name=bank].url: "https://bank.example.com/MCP"
          mcp_servers[name=Docs_EU-2].type: url
          mcp_servers[name=Docs_EU-2].name: Docs_EU-2
          mcp_servers[name=Docs_EU-2].url: "https://docs.example.com/mcp/"
          tools: {$len: 3}
          tools[mcp_server_name=Wiki].type: mcp_toolset
          tools[mcp_server_name=Wiki].mcp_server_name: Wiki
          tools[mcp_server_name=bank].type: mcp_toolset
          tools[mcp_server_name=bank].mcp_server_name: bank
          tools[mcp_server_name=Docs_EU-2].type: mcp_toolset
          tools[mcp_server_name=Docs_EU-2].mcp_server_name: Docs_EU-2
        servers-later: {mcp_servers: {$len: 0}, tools: {$len: 0}}
        url:
          mcp_servers: {$len: 1}
          mcp_servers[0].type: url
          mcp_servers[0].name: Docs_EU-2
          mcp_servers[0].url: "https://mcp.example.com:8443/Teams/Docs%20EU/?Zone=b&area=a+c"
          tools: {$len: 1}
          tools[0].type: mcp_toolset
          tools[0].mcp_server_name: Docs_EU-2
        name:
          mcp_servers: {$len: 1}
          mcp_servers[0].type: url
          mcp_servers[0].name: *id001
          mcp_servers[0].url: "https://docs.example.com/mcp/"
          tools: {$len: 1}
          tools[0].type: mcp_toolset
          tools[0].mcp_server_name: *id001
        defaults: &id012
          mcp_servers: {$len: 1}
          mcp_servers[0].type: url
          mcp_servers[0].name: Docs_EU-2
          mcp_servers[0].url: "https://docs.example.com/mcp/"
          tools: {$len: 1}
          tools[0].type: mcp_toolset
          tools[0].mcp_server_name: Docs_EU-2
          tools[0].default_config.enabled: false
          tools[0].default_config.permission_policy.type: always_allow
        defaults-later: &id002
          mcp_servers: {$len: 1}
          mcp_servers[0].type: url
          mcp_servers[0].name: Docs_EU-2
          mcp_servers[0].url: "https://docs.example.com/mcp/"
          tools: {$len: 1}
          tools[0].type: mcp_toolset
          tools[0].mcp_server_name: Docs_EU-2
          tools[0].default_config.enabled: true
          tools[0].default_config.permission_policy.type: always_ask
        all-enabled: &id014
          mcp_servers: {$len: 1}
          mcp_servers[0].type: url
          mcp_servers[0].name: Docs_EU-2
          mcp_servers[0].url: "https://docs.example.com/mcp/"
          tools: {$len: 1}
          tools[0].type: mcp_toolset
          tools[0].mcp_server_name: Docs_EU-2
          tools[0].default_config.permission_policy.type: always_allow
          tools[0].default_config.enabled: false
        all-enabled-later: &id013
          mcp_servers: {$len: 1}
          mcp_servers[0].type: url
          mcp_servers[0].name: Docs_EU-2
          mcp_servers[0].url: "https://docs.example.com/mcp/"
          tools: {$len: 1}
          tools[0].type: mcp_toolset
          tools[0].mcp_server_name: Docs_EU-2
          tools[0].default_config.permission_policy.type: always_allow
          tools[0].default_config.enabled: true
        all-policy: &id016
          mcp_servers: {$len: 1}
          mcp_servers[0].type: url
          mcp_servers[0].name: Docs_EU-2
          mcp_servers[0].url: "https://docs.example.com/mcp/"
          tools: {$len: 1}
          tools[0].type: mcp_toolset
          tools[0].mcp_server_name: Docs_EU-2
          tools[0].default_config.enabled: true
          tools[0].default_config.permission_policy.type: always_allow
        all-policy-later: *id002
        configs: &id017
          mcp_servers: {$len: 1}
          mcp_servers[0].type: url
          mcp_servers[0].name: Docs_EU-2
          mcp_servers[0].url: "https://docs.example.com/mcp/"
          tools: {$len: 1}
          tools[0].type: mcp_toolset
          tools[0].mcp_server_name: Docs_EU-2
          tools[0].configs: {$len: 3}
          tools[0].configs[name=searchDocs].name: searchDocs
          tools[0].configs[name=searchDocs].enabled: false
          tools[0].configs[name=searchDocs].permission_policy.type: always_allow
          tools[0].configs[name=delete_page].name: delete_page
          tools[0].configs[name=delete_page].enabled: false
          tools[0].configs[name=Get-2].name: Get-2
          tools[0].configs[name=Get-2].enabled: true
          tools[0].configs[name=Get-2].permission_policy.type: always_ask
        configs-later: &id037
          mcp_servers: {$len: 1}
          mcp_servers[0].type: url
          mcp_servers[0].name: Docs_EU-2
          mcp_servers[0].url: "https://docs.example.com/mcp/"
          tools: {$len: 1}
          tools[0].type: mcp_toolset
          tools[0].mcp_server_name: Docs_EU-2
          tools[0].configs: {$len: 0}
        one-enabled: &id019
          mcp_servers: {$len: 1}
          mcp_servers[0].type: url
          mcp_servers[0].name: Docs_EU-2
          mcp_servers[0].url: "https://docs.example.com/mcp/"
          tools: {$len: 1}
          tools[0].type: mcp_toolset
          tools[0].mcp_server_name: Docs_EU-2
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: searchDocs
          tools[0].configs[0].enabled: false
        one-enabled-later: &id018
          mcp_servers: {$len: 1}
          mcp_servers[0].type: url
          mcp_servers[0].name: Docs_EU-2
          mcp_servers[0].url: "https://docs.example.com/mcp/"
          tools: {$len: 1}
          tools[0].type: mcp_toolset
          tools[0].mcp_server_name: Docs_EU-2
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: searchDocs
          tools[0].configs[0].enabled: true
        one-policy: &id020
          mcp_servers: {$len: 1}
          mcp_servers[0].type: url
          mcp_servers[0].name: Docs_EU-2
          mcp_servers[0].url: "https://docs.example.com/mcp/"
          tools: {$len: 1}
          tools[0].type: mcp_toolset
          tools[0].mcp_server_name: Docs_EU-2
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: searchDocs
          tools[0].configs[0].permission_policy.type: always_allow
        one-policy-later: &id038
          mcp_servers: {$len: 1}
          mcp_servers[0].type: url
          mcp_servers[0].name: Docs_EU-2
          mcp_servers[0].url: "https://docs.example.com/mcp/"
          tools: {$len: 1}
          tools[0].type: mcp_toolset
          tools[0].mcp_server_name: Docs_EU-2
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: searchDocs
          tools[0].configs[0].permission_policy.type: always_ask
        one-name:
          mcp_servers: {$len: 1}
          mcp_servers[0].type: url
          mcp_servers[0].name: Docs_EU-2
          mcp_servers[0].url: "https://docs.example.com/mcp/"
          tools: {$len: 1}
          tools[0].type: mcp_toolset
          tools[0].mcp_server_name: Docs_EU-2
          tools[0].configs: {$len: 1}
          tools[0].configs[0].enabled: false
          tools[0].configs[0].permission_policy.type: always_allow
          tools[0].configs[0].name: searchDocs
  - description: "each field is changed, or set for the first time"
    change:
      servers:
        body: &id039
          mcp_servers:
            - {type: url, name: s0, url: "https://s0.example.com/MCP"}
            - {type: url, name: s1, url: "https://s1.example.com/MCP"}
            - {type: url, name: s2, url: "https://s2.example.com/MCP"}
            - {type: url, name: s3, url: "https://s3.example.com/MCP"}
            - {type: url, name: s4, url: "https://s4.example.com/MCP"}
            - {type: url, name: s5, url: "https://s5.example.com/MCP"}
            - {type: url, name: s6, url: "https://s6.example.com/MCP"}
            - {type: url, name: s7, url: "https://s7.example.com/MCP"}
            - {type: url, name: s8, url: "https://s8.example.com/MCP"}
            - {type: url, name: s9, url: "https://s9.example.com/MCP"}
            - {type: url, name: s10, url: "https://s10.example.com/MCP"}
            - {type: url, name: s11, url: "https://s11.example.com/MCP"}
            - {type: url, name: s12, url: "https://s12.example.com/MCP"}
            - {type: url, name: s13, url: "https://s13.example.com/MCP"}
            - {type: url, name: s14, url: "https://s14.example.com/MCP"}
            - {type: url, name: s15, url: "https://s15.example.com/MCP"}
            - {type: url, name: s16, url: "https://s16.example.com/MCP"}
            - {type: url, name: s17, url: "https://s17.example.com/MCP"}
            - {type: url, name: s18, url: "https://s18.example.com/MCP"}
            - {type: url, name: s19, url: "https://s19.example.com/MCP"}
          tools:
            - {type: mcp_toolset, mcp_server_name: s0}
            - {type: mcp_toolset, mcp_server_name: s1}
            - {type: mcp_toolset, mcp_server_name: s2}
            - {type: mcp_toolset, mcp_server_name: s3}
            - {type: mcp_toolset, mcp_server_name: s4}
            - {type: mcp_toolset, mcp_server_name: s5}
            - {type: mcp_toolset, mcp_server_name: s6}
            - {type: mcp_toolset, mcp_server_name: s7}
            - {type: mcp_toolset, mcp_server_name: s8}
            - {type: mcp_toolset, mcp_server_name: s9}
            - {type: mcp_toolset, mcp_server_name: s10}
            - {type: mcp_toolset, mcp_server_name: s11}
            - {type: mcp_toolset, mcp_server_name: s12}
            - {type: mcp_toolset, mcp_server_name: s13}
            - {type: mcp_toolset, mcp_server_name: s14}
            - {type: mcp_toolset, mcp_server_name: s15}
            - {type: mcp_toolset, mcp_server_name: s16}
            - {type: mcp_toolset, mcp_server_name: s17}
            - {type: mcp_toolset, mcp_server_name: s18}
            - {type: mcp_toolset, mcp_server_name: s19}
      servers-later: &id046
        body: &id021
          mcp_servers: *id003
          tools: *id004
      url:
        body:
          mcp_servers:
            - type: url
              name: Docs_EU-2
              url: "https://mcp.example.com:8443/Teams/docs%20EU/?Zone=b&area=a+c"
      name:
        body:
          mcp_servers:
            - {type: url, name: docs, url: "https://docs.example.com/mcp/"}
          tools: [{type: mcp_toolset, mcp_server_name: docs}]
      defaults: &id007
        body: &id040
          tools:
            - type: mcp_toolset
              mcp_server_name: Docs_EU-2
              default_config: {enabled: true, permission_policy: {type: auto}}
      defaults-later: &id047
        body: &id024
          tools: *id005
      all-enabled:
        body: &id026
          tools:
            - type: mcp_toolset
              mcp_server_name: Docs_EU-2
              default_config: {permission_policy: {type: always_allow}, enabled: true}
      all-enabled-later: &id048
        body: &id025
          tools: *id006
      all-policy: *id007
      all-policy-later: &id049
        body: &id027
          tools: *id008
      configs:
        body: &id043
          tools:
            - type: mcp_toolset
              mcp_server_name: Docs_EU-2
              configs:
                - name: searchDocs
                  enabled: false
                  permission_policy: {type: always_allow}
                - {name: delete_page, enabled: false}
      configs-later: &id050
        body: &id029
          tools: *id009
      one-enabled:
        body: &id031
          tools:
            - type: mcp_toolset
              mcp_server_name: Docs_EU-2
              configs: [{name: searchDocs, enabled: true}]
      one-enabled-later: &id051
        body: &id030
          tools:
            - type: mcp_toolset
              mcp_server_name: Docs_EU-2
              configs: [{name: searchDocs, enabled: false}]
      one-policy:
        body: &id045
          tools:
            - type: mcp_toolset
              mcp_server_name: Docs_EU-2
              configs: [{name: searchDocs, permission_policy: {type: auto}}]
      one-policy-later: &id052
        body: &id032
          tools: *id010
      one-name:
        body:
          tools:
            - type: mcp_toolset
              mcp_server_name: Docs_EU-2
              configs:
                - enabled: false
                  permission_policy: {type: always_allow}
                  name: delete_page
    expect: &id034
      remote:
        servers:
          mcp_servers: {$len: 20}
          mcp_servers[name=s0].type: url
          mcp_servers[name=s0].name: s0
          mcp_servers[name=s0].url: "https://s0.example.com/MCP"
          mcp_servers[name=s1].type: url
          mcp_servers[name=s1].name: s1
          mcp_servers[name=s1].url: "https://s1.example.com/MCP"
          mcp_servers[name=s2].type: url
          mcp_servers[name=s2].name: s2
          mcp_servers[name=s2].url: "https://s2.example.com/MCP"
          mcp_servers[name=s3].type: url
          mcp_servers[name=s3].name: s3
          mcp_servers[name=s3].url: "https://s3.example.com/MCP"
          mcp_servers[name=s4].type: url
          mcp_servers[name=s4].name: s4
          mcp_servers[name=s4].url: "https://s4.example.com/MCP"
          mcp_servers[name=s5].type: url
          mcp_servers[name=s5].name: s5
          mcp_servers[name=s5].url: "https://s5.example.com/MCP"
          mcp_servers[name=s6].type: url
          mcp_servers[name=s6].name: s6
          mcp_servers[name=s6].url: "https://s6.example.com/MCP"
          mcp_servers[name=s7].type: url
          mcp_servers[name=s7].name: s7
          mcp_servers[name=s7].url: "https://s7.example.com/MCP"
          mcp_servers[name=s8].type: url
          mcp_servers[name=s8].name: s8
          mcp_servers[name=s8].url: "https://s8.example.com/MCP"
          mcp_servers[name=s9].type: url
          mcp_servers[name=s9].name: s9
          mcp_servers[name=s9].url: "https://s9.example.com/MCP"
          mcp_servers[name=s10].type: url
          mcp_servers[name=s10].name: s10
          mcp_servers[name=s10].url: "https://s10.example.com/MCP"
          mcp_servers[name=s11].type: url
          mcp_servers[name=s11].name: s11
          mcp_servers[name=s11].url: "https://s11.example.com/MCP"
          mcp_servers[name=s12].type: url
          mcp_servers[name=s12].name: s12
          mcp_servers[name=s12].url: "https://s12.example.com/MCP"
          mcp_servers[name=s13].type: url
          mcp_servers[name=s13].name: s13
          mcp_servers[name=s13].url: "https://s13.example.com/MCP"
          mcp_servers[name=s14].type: url
          mcp_servers[name=s14].name: s14
          mcp_servers[name=s14].url: "https://s14.example.com/MCP"
          mcp_servers[name=s15].type: url
          mcp_servers[name=s15].name: s15
          mcp_servers[name=s15].url: "https://s15.example.com/MCP"
          mcp_servers[name=s16].type: url
          mcp_servers[name=s16].name: s16
          mcp_servers[name=s16].url: "https://s16.example.com/MCP"
          mcp_servers[name=s17].type: url
          mcp_servers[name=s17].name: s17
          mcp_servers[name=s17].url: "https://s17.example.com/MCP"
          mcp_servers[name=s18].type: url
          mcp_servers[name=s18].name: s18
          mcp_servers[name=s18].url: "https://s18.example.com/MCP"
          mcp_servers[name=s19].type: url
          mcp_servers[name=s19].name: s19
          mcp_servers[name=s19].url: "https://s19.example.com/MCP"
          tools: {$len: 20}
          tools[mcp_server_name=s0].type: mcp_toolset
          tools[mcp_server_name=s0].mcp_server_name: s0
          tools[mcp_server_name=s1].type: mcp_toolset
          tools[mcp_server_name=s1].mcp_server_name: s1
          tools[mcp_server_name=s2].type: mcp_toolset
          tools[mcp_server_name=s2].mcp_server_name: s2
          tools[mcp_server_name=s3].type: mcp_toolset
          tools[mcp_server_name=s3].mcp_server_name: s3
          tools[mcp_server_name=s4].type: mcp_toolset
          tools[mcp_server_name=s4].mcp_server_name: s4
          tools[mcp_server_name=s5].type: mcp_toolset
          tools[mcp_server_name=s5].mcp_server_name: s5
          tools[mcp_server_name=s6].type: mcp_toolset
          tools[mcp_server_name=s6].mcp_server_name: s6
          tools[mcp_server_name=s7].type: mcp_toolset
          tools[mcp_server_name=s7].mcp_server_name: s7
          tools[mcp_server_name=s8].type: mcp_toolset
          tools[mcp_server_name=s8].mcp_server_name: s8
          tools[mcp_server_name=s9].type: mcp_toolset
          tools[mcp_server_name=s9].mcp_server_name: s9
          tools[mcp_server_name=s10].type: mcp_toolset
          tools[mcp_server_name=s10].mcp_server_name: s10
          tools[mcp_server_name=s11].type: mcp_toolset
          tools[mcp_server_name=s11].mcp_server_name: s11
          tools[mcp_server_name=s12].type: mcp_toolset
          tools[mcp_server_name=s12].mcp_server_name: s12
          tools[mcp_server_name=s13].type: mcp_toolset
          tools[mcp_server_name=s13].mcp_server_name: s13
          tools[mcp_server_name=s14].type: mcp_toolset
          tools[mcp_server_name=s14].mcp_server_name: s14
          tools[mcp_server_name=s15].type: mcp_toolset
          tools[mcp_server_name=s15].mcp_server_name: s15
          tools[mcp_server_name=s16].type: mcp_toolset
          tools[mcp_server_name=s16].mcp_server_name: s16
          tools[mcp_server_name=s17].type: mcp_toolset
          tools[mcp_server_name=s17].mcp_server_name: s17
          tools[mcp_server_name=s18].type: mcp_toolset
          tools[mcp_server_name=s18].mcp_server_name: s18
          tools[mcp_server_name=s19].type: mcp_toolset
          tools[mcp_server_name=s19].mcp_server_name: s19
        servers-later: *id011
        url:
          mcp_servers: {$len: 1}
          mcp_servers[0].type: url
          mcp_servers[0].name: Docs_EU-2
          mcp_servers[0].url: "https://mcp.example.com:8443/Teams/docs%20EU/?Zone=b&area=a+c"
          tools: {$len: 1}
          tools[0].type: mcp_toolset
          tools[0].mcp_server_name: Docs_EU-2
        name:
          mcp_servers: {$len: 1}
          mcp_servers[0].type: url
          mcp_servers[0].name: docs
          mcp_servers[0].url: "https://docs.example.com/mcp/"
          tools: {$len: 1}
          tools[0].type: mcp_toolset
          tools[0].mcp_server_name: docs
        defaults: &id015
          mcp_servers: {$len: 1}
          mcp_servers[0].type: url
          mcp_servers[0].name: Docs_EU-2
          mcp_servers[0].url: "https://docs.example.com/mcp/"
          tools: {$len: 1}
          tools[0].type: mcp_toolset
          tools[0].mcp_server_name: Docs_EU-2
          tools[0].default_config.enabled: true
          tools[0].default_config.permission_policy.type: auto
        defaults-later: *id012
        all-enabled: *id013
        all-enabled-later: *id014
        all-policy: *id015
        all-policy-later: *id016
        configs:
          mcp_servers: {$len: 1}
          mcp_servers[0].type: url
          mcp_servers[0].name: Docs_EU-2
          mcp_servers[0].url: "https://docs.example.com/mcp/"
          tools: {$len: 1}
          tools[0].type: mcp_toolset
          tools[0].mcp_server_name: Docs_EU-2
          tools[0].configs: {$len: 2}
          tools[0].configs[name=searchDocs].name: searchDocs
          tools[0].configs[name=searchDocs].enabled: false
          tools[0].configs[name=searchDocs].permission_policy.type: always_allow
          tools[0].configs[name=delete_page].name: delete_page
          tools[0].configs[name=delete_page].enabled: false
        configs-later: *id017
        one-enabled: *id018
        one-enabled-later: *id019
        one-policy:
          mcp_servers: {$len: 1}
          mcp_servers[0].type: url
          mcp_servers[0].name: Docs_EU-2
          mcp_servers[0].url: "https://docs.example.com/mcp/"
          tools: {$len: 1}
          tools[0].type: mcp_toolset
          tools[0].mcp_server_name: Docs_EU-2
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: searchDocs
          tools[0].configs[0].permission_policy.type: auto
        one-policy-later: *id020
        one-name:
          mcp_servers: {$len: 1}
          mcp_servers[0].type: url
          mcp_servers[0].name: Docs_EU-2
          mcp_servers[0].url: "https://docs.example.com/mcp/"
          tools: {$len: 1}
          tools[0].type: mcp_toolset
          tools[0].mcp_server_name: Docs_EU-2
          tools[0].configs: {$len: 1}
          tools[0].configs[0].enabled: false
          tools[0].configs[0].permission_policy.type: always_allow
          tools[0].configs[0].name: delete_page
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      servers:
        patch: *id021
      servers-later: {patch: {mcp_servers: [], tools: []}}
      url:
        patch:
          mcp_servers:
            - type: url
              name: Docs_EU-2
              url: "https://mcp.example.com:8443/Teams/Docs%20EU/?Zone=b&area=a+c"
      name:
        patch:
          mcp_servers: *id022
          tools: *id023
      defaults:
        patch: *id024
      defaults-later: &id028
        patch:
          tools:
            - type: mcp_toolset
              mcp_server_name: Docs_EU-2
              default_config: {enabled: true, permission_policy: {type: always_ask}}
      all-enabled:
        patch: *id025
      all-enabled-later: &id041
        patch: *id026
      all-policy:
        patch: *id027
      all-policy-later: *id028
      configs:
        patch: *id029
      configs-later:
        patch:
          tools: [{type: mcp_toolset, mcp_server_name: Docs_EU-2, configs: []}]
      one-enabled:
        patch: *id030
      one-enabled-later: &id044
        patch: *id031
      one-policy:
        patch: *id032
      one-policy-later:
        patch:
          tools:
            - type: mcp_toolset
              mcp_server_name: Docs_EU-2
              configs: [{name: searchDocs, permission_policy: {type: always_ask}}]
      one-name:
        patch:
          tools: *id033
    flags: [force]
    expect: *id034
  - description: each field is cleared
    change:
      servers: {body: {mcp_servers: null, tools: null}}
      servers-later: {body: {mcp_servers: null, tools: null}}
      defaults:
        body: {tools: [{type: mcp_toolset, mcp_server_name: Docs_EU-2}]}
      defaults-later:
        body: {tools: [{type: mcp_toolset, mcp_server_name: Docs_EU-2}]}
      all-enabled: &id036
        body:
          tools: *id035
      all-enabled-later: *id036
      all-policy:
        body:
          tools:
            - type: mcp_toolset
              mcp_server_name: Docs_EU-2
              default_config: {enabled: true}
      all-policy-later:
        body:
          tools:
            - type: mcp_toolset
              mcp_server_name: Docs_EU-2
              default_config: {enabled: true}
      configs:
        body: {tools: [{type: mcp_toolset, mcp_server_name: Docs_EU-2}]}
      configs-later:
        body: {tools: [{type: mcp_toolset, mcp_server_name: Docs_EU-2}]}
      one-enabled:
        body:
          tools:
            - type: mcp_toolset
              mcp_server_name: Docs_EU-2
              configs: [{name: searchDocs}]
      one-enabled-later:
        body:
          tools:
            - type: mcp_toolset
              mcp_server_name: Docs_EU-2
              configs: [{name: searchDocs}]
      one-policy:
        body:
          tools:
            - type: mcp_toolset
              mcp_server_name: Docs_EU-2
              configs: [{name: searchDocs}]
      one-policy-later:
        body:
          tools:
            - type: mcp_toolset
              mcp_server_name: Docs_EU-2
              configs: [{name: searchDocs}]
    expect:
      remote:
        servers: {mcp_servers: {$len: 0}, tools: {$len: 0}}
        servers-later: {mcp_servers: {$len: 0}, tools: {$len: 0}}
        defaults: *id002
        defaults-later: *id002
        all-enabled: *id013
        all-enabled-later: *id013
        all-policy: *id002
        all-policy-later: *id002
        configs: *id037
        configs-later: *id037
        one-enabled: *id018
        one-enabled-later: *id018
        one-policy: *id038
        one-policy-later: *id038
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      servers-later:
        patch: *id039
      defaults-later: &id042
        patch: *id040
      all-enabled-later: *id041
      all-policy-later: *id042
      configs-later:
        patch: *id043
      one-enabled-later: *id044
      one-policy-later:
        patch: *id045
    change:
      servers: *id046
      defaults: *id047
      all-enabled: *id048
      all-policy: *id049
      configs: *id050
      one-enabled: *id051
      one-policy: *id052
    flags: [force]
    expect:
      remote:
        servers: *id011
        servers-later: {mcp_servers: {$len: 0}, tools: {$len: 0}}
        defaults: *id012
        defaults-later: *id002
        all-enabled: *id014
        all-enabled-later: *id013
        all-policy: *id016
        all-policy-later: *id002
        configs: *id017
        configs-later: *id037
        one-enabled: *id019
        one-enabled-later: *id018
        one-policy: *id020
        one-policy-later: *id038
