# The test-only provider in tools/testing_provider. It is none of the published providers.
schema: 1
title: the test-only provider
source: example.com/conformance/testing
program: terraform-provider-testing
reattach: [--reattach]
endpoint: {base_url: base_url, api_key: api_key}
capabilities: [immutable-guard]
known_failures: testing.known-failures.yaml
kinds:
  agent:
    resource: testing_agent
    version: version
    fields:
      name: {}
      description: {}
      system: {}
      metadata: {}
      model: {json: true}
      tools: {json: true}
      mcp_servers: {json: true}
      skills: {json: true}
      multiagent: {json: true}
      execution_identity: {json: true}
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
      metadata: {}
      scope: {}
      config: {json: true}
  memory_store:
    resource: testing_memory_store
    fields:
      name: {}
      description: {}
      metadata: {}
  vault:
    resource: testing_vault
    fields:
      display_name: {}
      metadata: {}
  deployment:
    resource: testing_deployment
    fields:
      name: {}
      description: {}
      metadata: {}
      environment_id: {}
      vault_ids: {}
      agent: {json: true}
      initial_events: {json: true}
      resources: {json: true}
      schedule: {json: true}
      budget: {json: true}
      async_tools: {json: true}
