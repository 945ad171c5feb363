schema: 1
name: toolset options are kept, switched off and removed
# Each entry reads back with inherited values filled in, beside those that the file set.
tags: [clear, normalisation]
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
      tools:
        - type: agent_toolset_20260401
          default_config: {permission_policy: {type: always_ask}}
          configs:
            - {name: read, permission_policy: {type: always_allow}}
steps:
  - expect:
      remote:
        writer:
          tools[0].default_config.permission_policy.type: always_ask
          tools[0].configs: [{name: read, enabled: true, permission_policy: {type: always_allow}}]
  - description: false is a value, and has to be sent
    change:
      writer:
        body:
          tools:
            - type: agent_toolset_20260401
              default_config: {permission_policy: {type: always_ask}}
              configs:
                - {name: bash, enabled: false}
    expect:
      plan:
        writer: {update: [tools]}
      remote:
        writer:
          tools[0].configs: [{name: bash, enabled: false, permission_policy: {type: always_ask}}]
  - change: {writer: {body: {tools: [{type: agent_toolset_20260401}]}}}
    expect:
      plan:
        writer: {update: [tools]}
      remote:
        writer:
          tools[0].default_config.permission_policy.type: always_allow
          tools[0].configs: {$len: 0}
