# Written from the source and documentation of v1.2.0. This table has not met the provider's binary.
schema: 1
title: the modus-agendi provider
source: registry.terraform.io/modus-agendi/anthropic-claude-managed-agents
program: terraform-provider-anthropic-claude-managed-agents
# Without the attribute base_url it calls the real service, whatever the environment says.
endpoint: {base_url: base_url, api_key: api_key}
kinds:
  agent:
    resource: claude-managed-agents_agent
    version: version
    fields:
      name: {}
      description: {}
      system: {}
      metadata: {omit_empty: true}
      model: {text: true}
      mcp_servers: {keys: {type: {}, name: {}, url: {}}}
      skills: {keys: {type: {}, skill_id: {}, version: {}}}
      multiagent:
        keys:
          type: {}
          agents: {keys: {type: {}, id: {}}}
      tools:
        keys:
          type: {}
          name: {}
          description: {}
          input_schema: {json: true}
          mcp_server_name: {}
          # Terraform discards a nested key that the provider lacks, so only known ones may pass.
          default_config: {keys: {enabled: {}, permission_policy: {keys: {type: {}}}}}
          configs: {keys: {name: {}, enabled: {}, permission_policy: {keys: {type: {}}}}}
      execution_identity: {unsupported: the resource has no such attribute}
  skill:
    resource: claude-managed-agents_skill
    version: latest_version
    source_dir: source_dir
    fields:
      display_name: {to: display_title}
  environment:
    resource: claude-managed-agents_environment
    fields:
      name: {}
      # The provider requires what the service would fill in.
      config:
        default: {type: cloud, networking: {type: unrestricted}}
        keys:
          type: {}
          networking:
            default: {type: unrestricted}
            keys:
              type: {}
              allowed_hosts: {omit_empty: true}
              allow_mcp_servers: {}
              allow_package_managers: {}
          packages: {keys: {apt: {}, cargo: {}, gem: {}, go: {}, npm: {}, pip: {}}}
      description: {unsupported: the resource has no such attribute}
      metadata: {unsupported: the resource has no such attribute}
      scope: {unsupported: the resource has no such attribute}
  memory_store:
    resource: claude-managed-agents_memory_store
    fields:
      name: {}
      description: {}
      metadata: {unsupported: the resource has no such attribute}
  vault:
    resource: claude-managed-agents_vault
    fields:
      display_name: {}
      metadata: {omit_empty: true}
  deployment:
    resource: claude-managed-agents_deployment
    fields:
      name: {}
      description: {}
      metadata: {omit_empty: true}
      agent: {text: true}
      environment_id: {}
      vault_ids: {omit_empty: true}
      schedule: {keys: {type: {}, expression: {}, timezone: {}}}
      initial_events:
        keys: {type: {}, content: {json: true}, description: {}, rubric: {}, max_iterations: {}}
      resources:
        omit_empty: true
        keys:
          type: {}
          memory_store_id: {}
          access: {}
          instructions: {}
          file_id: {}
          mount_path: {}
          url: {}
          checkout: {}
      budget: {unsupported: the resource has no such attribute}
      async_tools: {unsupported: the resource has no such attribute}
