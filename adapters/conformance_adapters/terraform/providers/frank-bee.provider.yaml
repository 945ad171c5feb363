# For v0.5.0 of github.com/frank-bee/terraform-provider-anthropic.
# Its agents are left out: they use the beta agent-api-2026-03-01, which today's SDKs do not list.
schema: 1
title: the frank-bee provider
source: registry.terraform.io/frank-bee/anthropic
program: terraform-provider-anthropic
endpoint: {base_url: base_url, api_key: api_key}
reattach: [-debug]
known_failures: frank-bee.known-failures.yaml
kinds:
  skill:
    resource: anthropic_skill
    version: latest_version
    source_dir: source_dir
    named_folder: true
    skill_name: skill_name
    fields:
      display_name: {to: display_title}
    removal: delete
    outputs:
      created_at: {}
      id: {}
      source: {}
      updated_at: {}
      latest_version: {from: latest_version_id}
    data_sources:
      anthropic_skills:
        list: skills
        outputs:
          display_title: {from: display_name}
          id: {}
          source: {}
          latest_version: {from: latest_version_id}
  environment:
    resource: anthropic_environment
    fields:
      name: {}
      description: {}
      metadata: {}
      config:
        flatten: true
        keys:
          # The description of `config_type` allows no other value.
          type: {implied: cloud}
          networking:
            flatten: true
            keys:
              type: {to: networking_type, default: unrestricted}
              allowed_hosts: {}
              allow_mcp_servers: {}
              allow_package_managers: {}
          packages:
            flatten: true
            keys:
              type: {implied: packages}
              apt: {to: apt_packages}
              cargo: {to: cargo_packages}
              gem: {to: gem_packages}
              go: {to: go_packages}
              npm: {to: npm_packages}
              pip: {to: pip_packages}
      scope: {unsupported: the resource has no such attribute}
    removal: delete
    outputs: {created_at: {}, id: {}, updated_at: {}}
    data_sources:
      anthropic_environments:
        list: environments
        outputs:
          config_type: {from: config.type}
          id: {}
          name: {}
          networking_type: {from: config.networking.type}
