# The bodies with which `provider init` tries a draft. The first of each kind is its plainest, and
# each other is merged into that one. A word in angle brackets becomes the id of a new object of
# that kind, or with `<name>` the sample's own name.
agent:
  - {name: <name>, model: claude-opus-4-6}
  - {description: Writes notes.}
  - {system: Be brief.}
  - {metadata: {team: docs}}
  - {model: {id: claude-opus-4-6, effort: {type: low}}}
  - {execution_identity: {type: aws_role, role_arn: "arn:aws:iam::123456789012:role/writer"}}
  - {skills: [{type: anthropic, skill_id: pdf, version: latest}]}
  - {tools: [{type: agent_toolset_20260401}]}
  - {tools: [{type: agent_toolset_20260401, default_config: &ask {permission_policy: {type: always_ask}}}]}
  - {tools: [{type: agent_toolset_20260401, configs: [{name: bash, permission_policy: {type: always_ask}}]}]}
  - {tools: [{type: custom, name: find, description: Finds., input_schema: {type: object}}]}
  - tools:
      - type: custom
        name: find
        description: Finds.
        input_schema: {type: object, properties: {word: {type: string}}, required: [word]}
  - mcp_servers: &servers [{type: url, name: docs, url: "https://docs.example.com/mcp"}]
    tools: [{type: mcp_toolset, mcp_server_name: docs}]
  - mcp_servers: *servers
    tools: [{type: mcp_toolset, mcp_server_name: docs, default_config: *ask}]
  - mcp_servers: *servers
    tools: [{type: mcp_toolset, mcp_server_name: docs, configs: [{name: find, permission_policy: {type: always_ask}}]}]
  - {multiagent: {type: coordinator, agents: [{type: agent, id: <agent>}]}}
deployment:
  - name: <name>
    agent: {type: agent, id: <agent>}
    environment_id: <environment>
    initial_events: [{type: user.message, content: [{type: text, text: Begin.}]}]
  - {description: Runs the report.}
  - {metadata: {team: docs}}
  - {schedule: {type: cron, expression: "0 3 1 * *", timezone: UTC}}
  - {vault_ids: [<vault>]}
  - {status: paused}
  - {async_tools: {type: enabled}}
  - {budget: {type: limit, max_list_cost: {amount: "500", currency: USD}}}
  - {initial_events: [{type: user.define_outcome, description: A page., rubric: {type: text, content: Short.}}]}
  - initial_events:
      - {type: user.message, content: [{type: text, text: Begin.}]}
      - {type: system.message, content: [{type: text, text: Be brief.}]}
  - {resources: [{type: memory_store, memory_store_id: <memory_store>}]}
  - {resources: [{type: file, file_id: file_011CNha8iCJcU1wXNR6q4V8A}]}
  - {resources: [{type: github_repository, url: "https://github.com/example/docs", authorization_token: unreal}]}
  - resources:
      - type: github_repository
        url: https://github.com/example/docs
        authorization_token: unreal
        checkout: {type: branch, name: main}
environment:
  - {name: <name>}
  - {description: For builds.}
  - {metadata: {team: docs}}
  - {config: {type: cloud, networking: {type: unrestricted}}}
  - {config: {type: cloud, networking: {type: limited, allowed_hosts: [example.com]}}}
  - {config: {type: cloud, networking: {type: unrestricted}, packages: {pip: [httpx]}}}
  - config:
      type: cloud
      networking: {type: unrestricted}
      packages: {apt: [jq], cargo: [just], gem: [rake], go: [example.com/tool], npm: [tsx], pip: [httpx]}
memory:
  - {memory_store_id: <memory_store>, path: /notes.md, content: Be brief.}
memory_store:
  - {name: <name>}
  - {description: What we learned.}
  - {metadata: {team: docs}}
vault:
  - {display_name: <name>}
  - {metadata: {team: docs}}
vault_credential:
  - vault_id: <vault>
    auth: {type: static_bearer, mcp_server_url: "https://docs.example.com/mcp", token: unreal}
  - {display_name: <name>}
  - {metadata: {team: docs}}
  - auth:
      type: mcp_oauth
      mcp_server_url: https://docs.example.com/mcp
      access_token: unreal
      refresh:
        client_id: docs
        refresh_token: unreal
        token_endpoint: https://docs.example.com/token
        token_endpoint_auth: {type: none}
  - auth:
      type: environment_variable
      secret_name: DOCS_KEY
      secret_value: unreal
      networking: {type: limited, allowed_hosts: [example.com]}
      injection_location: {header: true, body: false}
