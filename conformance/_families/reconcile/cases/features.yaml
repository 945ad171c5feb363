# Each kind's optional features, for `conformance pairwise` and `conformance surface`.
# `base` is the least that can be created. A feature's values are merged into it.
# A kind that has no entry here is taken to need only its name, and to have no features.
helpers:
  helper: {kind: agent, body: {name: "cf-{run}-helper", model: claude-sonnet-5-5}}
  sandbox: {kind: environment, body: {name: "cf-{run}-sandbox"}}
  notes: {kind: memory_store, body: {name: "cf-{run}-notes"}}
  keys: {kind: vault, body: {display_name: "cf-{run}-keys"}}
  style:
    kind: skill
    files: {SKILL.md: "---\nname: cf-{run}-style\ndescription: House style.\n---\nBe brief.\n"}
kinds:
  agent:
    base: {body: {name: "cf-{run}-subject", model: claude-sonnet-4-6}}
    features:
      model: [{model: {id: claude-sonnet-4-6, effort: low}}, {model: claude-haiku-4-5}]
      description: [{description: Writes notes.}]
      system: [{system: Be brief.}]
      metadata: [{metadata: {team: docs}}]
      execution_identity:
        - execution_identity: {type: aws_role, role_arn: "arn:aws:iam::123456789012:role/writer"}
      tools:
        - tools: [{type: agent_toolset_20260401, configs: [{name: bash, enabled: false}]}]
        - tools: [{type: custom, name: lookup, description: Looks up., input_schema: {type: object}}]
        - tools: [{type: mcp_toolset, mcp_server_name: docs}]
          mcp_servers: [{type: url, name: docs, url: "https://docs.example.com"}]
      skills: [{skills: [{type: anthropic, skill_id: pdf}]}, {skills: [{$ref: style}]}]
      multiagent:
        - multiagent: {type: coordinator, agents: [{$ref: helper}]}
        - multiagent: {type: multiagent_20261001, workflows: {type: disabled}}
  deployment:
    base:
      body:
        name: cf-{run}-subject
        agent: {$ref: helper}
        environment_id: {$ref: sandbox}
        initial_events: [{type: user.message, content: [{type: text, text: Begin.}]}]
    features:
      description: [{description: Runs the report.}]
      metadata: [{metadata: {team: docs}}]
      async_tools: [{async_tools: {type: enabled}}]
      budget: [{budget: {type: limit, max_list_cost: {amount: "500", currency: USD}}}]
      schedule: [{schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}}]
      status: [{status: paused}]
      vault_ids: [{vault_ids: [{$ref: keys}]}]
      resources:
        - resources: [{type: github_repository, url: "https://github.com/example/docs"}]
        - resources: [{$ref: notes}]
  environment:
    base: {body: {name: "cf-{run}-subject"}}
    features:
      description: [{description: For builds.}]
      metadata: [{metadata: {team: docs}}]
      scope: [{scope: organization}]
      networking:
        - config:
            type: cloud
            networking: {type: limited, allowed_hosts: [example.com], allow_package_managers: true}
        - config: {type: cloud, networking: {type: unrestricted}}
      packages: [{config: {type: cloud, packages: {pip: [requests]}}}]
  memory:
    base: {body: {memory_store_id: {$ref: notes}, path: "/cf-{run}-subject.md", content: Be brief.}}
    features: {}
  memory_store:
    base: {body: {name: "cf-{run}-subject"}}
    features:
      description: [{description: What we learned.}]
      metadata: [{metadata: {team: docs}}]
  skill:
    base:
      files: {SKILL.md: "---\nname: cf-{run}-subject\ndescription: A subject.\n---\nBe brief.\n"}
    features:
      display_name: [{display_name: "cf-{run}-shown"}]
  vault_credential:
    base:
      body:
        vault_id: {$ref: keys}
        display_name: cf-{run}-subject
        auth: {type: static_bearer, mcp_server_url: "https://docs.example.com/mcp", token: not-a-real-token}
    features:
      metadata: [{metadata: {team: docs}}]
  vault:
    base: {body: {display_name: "cf-{run}-subject"}}
    features:
      metadata: [{metadata: {team: docs}}]
