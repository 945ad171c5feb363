# For v1.2.0 of github.com/modus-agendi/terraform-provider-anthropic-claude-managed-agents.
# Each `replaced_when` is what the descriptions in the provider's schema say.
# Each `omit_empty` is for an attribute whose validator refuses an empty value.
schema: 1
title: the modus-agendi provider
source: registry.terraform.io/modus-agendi/anthropic-claude-managed-agents
program: terraform-provider-anthropic-claude-managed-agents
# Without the attribute base_url it calls the real service, whatever the environment says.
endpoint: {base_url: base_url, api_key: api_key}
reattach: [-debug]
known_failures: modus-agendi.known-failures.yaml
variants:
  delete_on_destroy:
    kinds:
      memory_store: {constants: {delete_on_destroy: true}, removal: delete}
      vault: {constants: {delete_on_destroy: true}, removal: delete}
  version_rotation:
    kinds:
      skill: {constants: {version_rotation: 2}}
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
    removal: archive
    outputs: {archived_at: {}, created_at: {}, id: {}, updated_at: {}, version: {}}
    data_sources:
      claude-managed-agents_agent:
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
          updated_at: {}
          version: {}
      claude-managed-agents_agent_version:
        by: {agent_id: id, version: version}
        outputs:
          created_at: {}
          description: {}
          metadata: {}
          model: {}
          name: {}
          system: {}
          updated_at: {}
          version: {}
  skill:
    resource: claude-managed-agents_skill
    version: latest_version
    source_dir: source_dir
    replaced_when: [display_name]
    fields:
      display_name: {to: display_title}
    removal: delete
    outputs: {created_at: {}, id: {}, source: {}, latest_version: {from: latest_version_id}}
    data_sources:
      claude-managed-agents_skill:
        by: {skill_id: id}
        outputs:
          skill_id: {from: id}
          created_at: {}
          display_title: {from: display_name}
          id: {}
          source: {}
          latest_version: {from: latest_version_id}
  environment:
    resource: claude-managed-agents_environment
    replaced_when: [name, config]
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
    removal: delete
    outputs: {archived_at: {}, created_at: {}, id: {}, updated_at: {}}
    data_sources:
      claude-managed-agents_environment:
        outputs: {id: {}, archived_at: {}, config: {}, created_at: {}, name: {}, updated_at: {}}
  memory_store:
    resource: claude-managed-agents_memory_store
    fields:
      name: {}
      description: {}
      metadata: {unsupported: the resource has no such attribute}
    removal: archive
    outputs: {archived_at: {}, created_at: {}, id: {}, updated_at: {}}
    data_sources:
      claude-managed-agents_memory_store:
        outputs:
          id: {}
          archived_at: {}
          created_at: {}
          description: {}
          name: {}
          updated_at: {}
  vault:
    resource: claude-managed-agents_vault
    fields:
      display_name: {}
      metadata: {omit_empty: true}
    removal: archive
    outputs: {archived_at: {}, created_at: {}, id: {}, updated_at: {}}
    data_sources:
      claude-managed-agents_vault:
        outputs:
          id: {}
          archived_at: {}
          created_at: {}
          display_name: {}
          metadata: {}
          updated_at: {}
  vault_credential:
    resource: claude-managed-agents_vault_credential
    import_id: "{vault_id}:{id}"
    replaced_when:
      - vault_id
      - auth.type
      - auth.mcp_server_url
      - auth.refresh.client_id
      - auth.refresh.token_endpoint
    fields:
      vault_id: {}
      display_name: {required: true}
      metadata: {unsupported: the resource has no such attribute}
      auth:
        keys:
          type: {}
          mcp_server_url: {required: true}
          token: {wo_version: token_wo_version}
          access_token: {wo_version: access_token_wo_version}
          expires_at: {}
          refresh:
            keys:
              client_id: {}
              token_endpoint: {}
              scope: {}
              refresh_token: {wo_version: refresh_token_wo_version}
              token_endpoint_auth:
                keys: {type: {}, client_secret: {wo_version: client_secret_wo_version}}
    removal: archive
    outputs: {archived_at: {}, created_at: {}, id: {}, updated_at: {}}
    data_sources:
      claude-managed-agents_vault_credential:
        by: {vault_id: vault_id, id: id}
        outputs:
          id: {}
          archived_at: {}
          auth: {}
          created_at: {}
          display_name: {}
          updated_at: {}
          vault_id: {}
  deployment:
    resource: claude-managed-agents_deployment
    replaced_when: [initial_events]
    fields:
      name: {}
      description: {}
      metadata: {omit_empty: true}
      agent: {text: true}
      environment_id: {}
      vault_ids: {omit_empty: true}
      schedule: {keys: {type: {}, expression: {}, timezone: {}}}
      initial_events:
        keys:
          type: {}
          content: {json: true}
          description: {}
          rubric: {keys: {type: {}, content: {}, file_id: {}}}
          max_iterations: {}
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
          authorization_token: {wo_version: authorization_token_wo_version}
          checkout: {keys: {type: {}, name: {}, sha: {}}}
      budget: {unsupported: the resource has no such attribute}
      async_tools: {unsupported: the resource has no such attribute}
      status: {to: desired_status}
    removal: archive
    outputs:
      agent_version: {from: agent.version}
      archived_at: {}
      created_at: {}
      id: {}
      paused_reason: {}
      status: {}
    data_sources:
      claude-managed-agents_deployment:
        outputs:
          id: {}
          agent: {}
          agent_version: {from: agent.version}
          archived_at: {}
          created_at: {}
          description: {}
          desired_status: {from: status}
          environment_id: {}
          initial_events: {}
          metadata: {}
          name: {}
          paused_reason: {}
          resources: {}
          schedule: {}
          status: {}
          vault_ids: {}
