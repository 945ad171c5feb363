# The test-only provider in tools/testing_provider. It is none of the published providers.
schema: 1
title: the test-only provider
source: example.com/conformance/testing
program: terraform-provider-testing
reattach: [--reattach]
endpoint: {base_url: base_url, api_key: api_key}
capabilities: [immutable-guard]
# An import cannot tell an empty value from none, so this table always writes one of the two.
kinds:
  agent:
    resource: testing_agent
    version: version
    fields:
      name: {}
      description: {omit_empty: true}
      system: {omit_empty: true}
      metadata: {omit_empty: true}
      model: {json: true}
      tools: {json: true, omit_empty: true}
      mcp_servers: {json: true, omit_empty: true}
      skills: {json: true, omit_empty: true}
      multiagent: {json: true}
      execution_identity: {json: true}
    outputs: {version: {}, updated_at: {}}
  skill:
    resource: testing_skill
    version: latest_version_id
    source_dir: source_dir
    fields:
      display_name: {}
  environment:
    resource: testing_environment
    fields:
      name: {}
      description: {}
      metadata: {omit_empty: true}
      scope: {}
      config: {json: true, required: true}
  memory_store:
    resource: testing_memory_store
    fields:
      name: {}
      description: {omit_empty: true}
      metadata: {omit_empty: true}
  vault:
    resource: testing_vault
    fields:
      display_name: {}
      metadata: {omit_empty: true}
    removal: archive
    outputs: {updated_at: {}}
    data_sources:
      testing_vault:
        outputs: {display_name: {}, metadata: {}}
  vault_credential:
    resource: testing_vault_credential
    import_id: "{vault_id}/{id}"
    replaced_when: [vault_id]
    fields:
      vault_id: {}
      display_name: {}
      metadata: {omit_empty: true}
      auth: {json: true}
  deployment:
    resource: testing_deployment
    fields:
      name: {}
      description: {omit_empty: true}
      metadata: {omit_empty: true}
      environment_id: {}
      vault_ids: {omit_empty: true}
      agent: {json: true}
      initial_events: {json: true}
      resources: {json: true, omit_empty: true}
      schedule: {json: true}
      budget: {json: true}
      async_tools: {json: true}
      status: {unsupported: the resource has no such attribute}
