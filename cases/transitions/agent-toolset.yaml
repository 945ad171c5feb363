# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "agent toolset: every transition takes effect"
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
  defaults:
    kind: agent
    body:
      name: cf-{run}-defaults
      model: claude-sonnet-4-6
      tools:
        - type: agent_toolset_20260401
          default_config: {enabled: false, permission_policy: {type: always_ask}}
  defaults-later:
    kind: agent
    body:
      name: cf-{run}-defaults-later
      model: claude-sonnet-4-6
      tools: [{type: agent_toolset_20260401}]
  all-enabled:
    kind: agent
    body:
      name: cf-{run}-all-enabled
      model: claude-sonnet-4-6
      tools:
        - type: agent_toolset_20260401
          default_config: {permission_policy: {type: always_ask}, enabled: false}
  all-enabled-later:
    kind: agent
    body:
      name: cf-{run}-all-enabled-later
      model: claude-sonnet-4-6
      tools:
        - type: agent_toolset_20260401
          default_config: {permission_policy: {type: always_ask}}
  all-policy:
    kind: agent
    body:
      name: cf-{run}-all-policy
      model: claude-sonnet-4-6
      tools:
        - type: agent_toolset_20260401
          default_config: {enabled: true, permission_policy: {type: always_ask}}
  all-policy-later:
    kind: agent
    body:
      name: cf-{run}-all-policy-later
      model: claude-sonnet-4-6
      tools:
        - {type: agent_toolset_20260401, default_config: {enabled: true}}
  configs:
    kind: agent
    body:
      name: cf-{run}-configs
      model: claude-sonnet-4-6
      tools: &id003
        - type: agent_toolset_20260401
          configs:
            - name: write
              enabled: false
              permission_policy: {type: always_ask}
            - {name: bash, enabled: false}
            - name: grep
              enabled: true
              permission_policy: {type: always_allow}
  configs-later:
    kind: agent
    body:
      name: cf-{run}-configs-later
      model: claude-sonnet-4-6
      tools: [{type: agent_toolset_20260401}]
  one-enabled:
    kind: agent
    body:
      name: cf-{run}-one-enabled
      model: claude-sonnet-4-6
      tools:
        - type: agent_toolset_20260401
          configs: [{name: write, enabled: false}]
  one-enabled-later:
    kind: agent
    body:
      name: cf-{run}-one-enabled-later
      model: claude-sonnet-4-6
      tools: [{type: agent_toolset_20260401, configs: [{name: write}]}]
  one-policy:
    kind: agent
    body:
      name: cf-{run}-one-policy
      model: claude-sonnet-4-6
      tools:
        - type: agent_toolset_20260401
          configs: [{name: write, permission_policy: {type: always_ask}}]
  one-policy-later:
    kind: agent
    body:
      name: cf-{run}-one-policy-later
      model: claude-sonnet-4-6
      tools: [{type: agent_toolset_20260401, configs: [{name: write}]}]
  one-name:
    kind: agent
    body:
      name: cf-{run}-one-name
      model: claude-sonnet-4-6
      tools: &id020
        - type: agent_toolset_20260401
          configs:
            - enabled: false
              permission_policy: {type: always_ask}
              name: write
steps:
  - description: "each field is given at create, or left out"
    expect:
      remote:
        defaults: &id004
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].default_config.enabled: false
          tools[0].default_config.permission_policy.type: always_ask
        defaults-later: &id001
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].default_config.enabled: true
          tools[0].default_config.permission_policy.type: always_allow
        all-enabled: &id006
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].default_config.permission_policy.type: always_ask
          tools[0].default_config.enabled: false
        all-enabled-later: &id005
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].default_config.permission_policy.type: always_ask
          tools[0].default_config.enabled: true
        all-policy: &id008
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].default_config.enabled: true
          tools[0].default_config.permission_policy.type: always_ask
        all-policy-later: *id001
        configs: &id009
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 3}
          tools[0].configs[name=write].name: write
          tools[0].configs[name=write].enabled: false
          tools[0].configs[name=write].permission_policy.type: always_ask
          tools[0].configs[name=bash].name: bash
          tools[0].configs[name=bash].enabled: false
          tools[0].configs[name=grep].name: grep
          tools[0].configs[name=grep].enabled: true
          tools[0].configs[name=grep].permission_policy.type: always_allow
        configs-later:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 0}
        one-enabled: &id011
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: write
          tools[0].configs[0].enabled: false
        one-enabled-later: &id010
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: write
          tools[0].configs[0].enabled: true
        one-policy: &id012
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: write
          tools[0].configs[0].permission_policy.type: always_ask
        one-policy-later: &id023
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: write
          tools[0].configs[0].permission_policy.type: always_allow
        one-name:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].enabled: false
          tools[0].configs[0].permission_policy.type: always_ask
          tools[0].configs[0].name: write
  - description: "each field is changed, or set for the first time"
    change:
      defaults: &id002
        body: &id024
          tools:
            - type: agent_toolset_20260401
              default_config: {enabled: true, permission_policy: {type: auto}}
      defaults-later: &id028
        body: &id013
          tools:
            - type: agent_toolset_20260401
              default_config: {enabled: false, permission_policy: {type: always_ask}}
      all-enabled:
        body: &id015
          tools:
            - type: agent_toolset_20260401
              default_config: {permission_policy: {type: always_ask}, enabled: true}
      all-enabled-later: &id029
        body: &id014
          tools:
            - type: agent_toolset_20260401
              default_config: {permission_policy: {type: always_ask}, enabled: false}
      all-policy: *id002
      all-policy-later: &id030
        body: &id016
          tools:
            - type: agent_toolset_20260401
              default_config: {enabled: true, permission_policy: {type: always_ask}}
      configs:
        body: &id027
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: write
                  enabled: false
                  permission_policy: {type: always_ask}
                - {name: bash, enabled: false}
      configs-later: &id031
        body: &id018
          tools: *id003
      one-enabled:
        body:
          tools:
            - type: agent_toolset_20260401
              configs: [{name: write, enabled: true}]
      one-enabled-later:
        body:
          tools:
            - type: agent_toolset_20260401
              configs: [{name: write, enabled: false}]
      one-policy:
        body:
          tools:
            - type: agent_toolset_20260401
              configs: [{name: write, permission_policy: {type: auto}}]
      one-policy-later: &id032
        body: &id019
          tools:
            - type: agent_toolset_20260401
              configs: [{name: write, permission_policy: {type: always_ask}}]
      one-name:
        body:
          tools:
            - type: agent_toolset_20260401
              configs:
                - enabled: false
                  permission_policy: {type: always_ask}
                  name: bash
    expect: &id021
      remote:
        defaults: &id007
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].default_config.enabled: true
          tools[0].default_config.permission_policy.type: auto
        defaults-later: *id004
        all-enabled: *id005
        all-enabled-later: *id006
        all-policy: *id007
        all-policy-later: *id008
        configs:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 2}
          tools[0].configs[name=write].name: write
          tools[0].configs[name=write].enabled: false
          tools[0].configs[name=write].permission_policy.type: always_ask
          tools[0].configs[name=bash].name: bash
          tools[0].configs[name=bash].enabled: false
        configs-later: *id009
        one-enabled: *id010
        one-enabled-later: *id011
        one-policy:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: write
          tools[0].configs[0].permission_policy.type: auto
        one-policy-later: *id012
        one-name:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].enabled: false
          tools[0].configs[0].permission_policy.type: always_ask
          tools[0].configs[0].name: bash
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      defaults:
        patch: *id013
      defaults-later: &id017
        patch:
          tools:
            - type: agent_toolset_20260401
              default_config: {enabled: true, permission_policy: {type: always_allow}}
      all-enabled:
        patch: *id014
      all-enabled-later: &id025
        patch: *id015
      all-policy:
        patch: *id016
      all-policy-later: *id017
      configs:
        patch: *id018
      configs-later:
        patch: {tools: [{type: agent_toolset_20260401, configs: []}]}
      one-enabled:
        patch:
          tools:
            - type: agent_toolset_20260401
              configs: [{name: write, enabled: false}]
      one-enabled-later:
        patch:
          tools:
            - type: agent_toolset_20260401
              configs: [{name: write, enabled: true}]
      one-policy:
        patch: *id019
      one-policy-later:
        patch:
          tools:
            - type: agent_toolset_20260401
              configs: [{name: write, permission_policy: {type: always_allow}}]
      one-name:
        patch:
          tools: *id020
    flags: [force]
    expect: *id021
  - description: each field is cleared
    change:
      defaults: {body: {tools: [{type: agent_toolset_20260401}]}}
      defaults-later: {body: {tools: [{type: agent_toolset_20260401}]}}
      all-enabled: &id022
        body:
          tools:
            - type: agent_toolset_20260401
              default_config: {permission_policy: {type: always_ask}}
      all-enabled-later: *id022
      all-policy:
        body:
          tools:
            - {type: agent_toolset_20260401, default_config: {enabled: true}}
      all-policy-later:
        body:
          tools:
            - {type: agent_toolset_20260401, default_config: {enabled: true}}
      configs: {body: {tools: [{type: agent_toolset_20260401}]}}
      configs-later: {body: {tools: [{type: agent_toolset_20260401}]}}
      one-enabled:
        body:
          tools: [{type: agent_toolset_20260401, configs: [{name: write}]}]
      one-enabled-later:
        body:
          tools: [{type: agent_toolset_20260401, configs: [{name: write}]}]
      one-policy:
        body:
          tools: [{type: agent_toolset_20260401, configs: [{name: write}]}]
      one-policy-later:
        body:
          tools: [{type: agent_toolset_20260401, configs: [{name: write}]}]
    expect:
      remote:
        defaults: *id001
        defaults-later: *id001
        all-enabled: *id005
        all-enabled-later: *id005
        all-policy: *id001
        all-policy-later: *id001
        configs:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 0}
        configs-later:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 0}
        one-enabled: *id010
        one-enabled-later: *id010
        one-policy: *id023
        one-policy-later: *id023
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      defaults-later: &id026
        patch: *id024
      all-enabled-later: *id025
      all-policy-later: *id026
      configs-later:
        patch: *id027
      one-enabled-later:
        patch:
          tools:
            - type: agent_toolset_20260401
              configs: [{name: write, enabled: true}]
      one-policy-later:
        patch:
          tools:
            - type: agent_toolset_20260401
              configs: [{name: write, permission_policy: {type: auto}}]
    change:
      defaults: *id028
      all-enabled: *id029
      all-policy: *id030
      configs: *id031
      one-enabled:
        body:
          tools:
            - type: agent_toolset_20260401
              configs: [{name: write, enabled: false}]
      one-policy: *id032
    flags: [force]
    expect:
      remote:
        defaults: *id004
        defaults-later: *id001
        all-enabled: *id006
        all-enabled-later: *id005
        all-policy: *id008
        all-policy-later: *id001
        configs: *id009
        configs-later:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 0}
        one-enabled: *id011
        one-enabled-later: *id010
        one-policy: *id012
        one-policy-later: *id023
