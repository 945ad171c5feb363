# For v0.3.1 of github.com/madewithlove/terraform-provider-claude-managed-agents.
# Each `replaced_when` is what the descriptions in the provider's schema say.
schema: 1
title: the madewithlove provider
source: registry.terraform.io/madewithlove/claude-managed-agents
program: terraform-provider-claude-managed-agents
endpoint: {base_url: base_url, api_key: api_key}
reattach: [-debug]
known_failures: madewithlove.known-failures.yaml
kinds:
  agent:
    resource: claude_agent
    version: version
    kept_when_omitted: [model.speed]
    fields:
      name: {}
      description: {}
      system: {}
      metadata: {}
      model: {wrap: id, keys: {id: {}, speed: {}}}
      tools: {json: true}
      mcp_servers: {json: true}
      skills: {json: true}
      multiagent: {json: true}
      execution_identity: {unsupported: the resource has no such attribute}
    removal: archive
    outputs: {archived_at: {}, created_at: {}, id: {}, type: {}, updated_at: {}, version: {}}
    data_sources:
      claude_agent:
        outputs:
          id: {}
          archived_at: {}
          created_at: {}
          description: {}
          mcp_servers: {}
          metadata: {}
          model: {}
          multiagent: {}
          name: {}
          skills: {}
          system: {}
          tools: {}
          type: {}
          updated_at: {}
          version: {}
  skill:
    resource: claude_skill
    version: latest_version
    source_dir: source_dir
    named_folder: true
    content_hash: source_hash
    replaced_when: [display_name]
    fields:
      display_name: {to: display_title}
    outputs: {created_at: {}, id: {}, type: {}, latest_version: {from: latest_version_id}}
  environment:
    resource: claude_environment
    replaced_when: [name, config]
    fields:
      name: {}
      config:
        default: {type: cloud}
        keys:
          type: {}
          networking:
            keys: {type: {}, allowed_hosts: {}, allow_mcp_servers: {}, allow_package_managers: {}}
          packages: {keys: {apt: {}, cargo: {}, gem: {}, go: {}, npm: {}, pip: {}}}
      description: {unsupported: the resource has no such attribute}
      metadata: {unsupported: the resource has no such attribute}
      scope: {unsupported: the resource has no such attribute}
    removal: delete
    outputs: {archived_at: {}, created_at: {}, id: {}, type: {}, updated_at: {}}
    data_sources:
      claude_environment:
        outputs:
          id: {}
          archived_at: {}
          config: {}
          created_at: {}
          name: {}
          type: {}
          updated_at: {}
  memory_store:
    resource: claude_memory_store
    fields:
      name: {}
      description: {}
      metadata: {}
    removal: delete
    outputs: {archived_at: {}, created_at: {}, id: {}, type: {}, updated_at: {}}
    data_sources:
      claude_memory_store:
        outputs:
          id: {}
          archived_at: {}
          created_at: {}
          description: {}
          metadata: {}
          name: {}
          type: {}
          updated_at: {}
  memory:
    resource: claude_memory
    import_id: "{memory_store_id}/{id}"
    replaced_when: [memory_store_id]
    fields:
      memory_store_id: {}
      path: {}
      content: {}
    removal: delete
    outputs:
      content_sha256: {}
      content_size_bytes: {}
      created_at: {}
      id: {}
      memory_version_id: {}
      type: {}
      updated_at: {}
  vault:
    resource: claude_vault
    fields:
      display_name: {}
      metadata: {}
    removal: delete
    outputs: {archived_at: {}, created_at: {}, id: {}, type: {}, updated_at: {}}
    data_sources:
      claude_vault:
        outputs:
          id: {}
          archived_at: {}
          created_at: {}
          display_name: {}
          metadata: {}
          type: {}
          updated_at: {}
  vault_credential:
    resource: claude_vault_credential
    import_id: "{vault_id}/{id}"
    secret_version: secret_version
    replaced_when:
      - auth.type
      - auth.mcp_server_url
      - auth.secret_name
      - auth.refresh.client_id
      - auth.refresh.token_endpoint
    fields:
      vault_id: {}
      display_name: {}
      metadata: {}
      auth:
        keys:
          type: {}
          mcp_server_url: {}
          token: {secret: true}
          access_token: {secret: true}
          expires_at: {}
          secret_name: {}
          secret_value: {secret: true}
          networking: {keys: {type: {}, allowed_hosts: {}}}
          injection_location: {keys: {body: {}, header: {}}}
          refresh:
            keys:
              client_id: {}
              token_endpoint: {}
              scope: {}
              refresh_token: {secret: true}
              token_endpoint_auth: {keys: {type: {}, client_secret: {secret: true}}}
    removal: delete
    outputs:
      archived_at: {}
      auth.refresh.resource: {}
      created_at: {}
      id: {}
      type: {}
      updated_at: {}
  deployment:
    resource: claude_deployment
    replaced_when: [name, agent, environment_id, initial_events, schedule, resources, vault_ids]
    fields:
      name: {}
      agent: {to: agent_id, text: true}
      environment_id: {}
      initial_events: {json: true}
      vault_ids: {to: vaults, json: true}
      # The provider requires a schedule. This one is months away, so that no live run fires it.
      schedule:
        default: {type: cron, expression: "0 0 1 {far-month} *", timezone: UTC}
        keys: {type: {}, expression: {}, timezone: {}}
      resources:
        split:
          memory_store: {to: memory_stores, json: true}
          github_repository: {to: github_repositories, json: true}
          file: {unsupported: the provider sends its attribute `files` outside `resources`}
      description: {unsupported: the resource has no such attribute}
      metadata: {unsupported: the resource has no such attribute}
      budget: {unsupported: the resource has no such attribute}
      async_tools: {unsupported: the resource has no such attribute}
      status: {to: paused, values: {paused: true, active: false}}
    removal: archive
    outputs:
      created_at: {}
      id: {}
      paused_reason: {}
      schedule.last_run_at: {}
      schedule.upcoming_runs_at: {}
      status: {}
      type: {}
