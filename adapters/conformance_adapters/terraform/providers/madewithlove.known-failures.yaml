# What this provider gets wrong on the simulator. None of it was seen on the real service.
# A comment names the cause in the provider's folder internal/. That tracing is model-labelled.
# `conformance report RESULTS --known-failures FILE` refreshes this list.
schema: 2
failures:
  # Read in each provider/*_resource.go drops an object on a 404 alone, whether or not it is
  # archived.
  - fault: An object that was archived elsewhere stays in the state, and plans nothing.
    tool_version: v0.3.1
    cases:
      cases/agents/archived-elsewhere:
        - {step: 2, check: apply, resource: writer, kind: agent, expected: active, actual: archived}
        - {step: 2, check: plan, resource: writer, kind: agent, expected: replace, actual: noop}
        - {step: 2, check: remote, resource: writer, kind: agent, path: archived_at, expected: '{"$unset": true}', actual: '"{time}"'}
        - {step: 3, check: apply, resource: writer, kind: agent, expected: active, actual: archived, only_with: [import]}
      cases/deployments/archived-elsewhere:
        - {step: 2, check: apply, resource: report, kind: deployment, expected: active, actual: archived}
        - {step: 2, check: plan, resource: report, kind: deployment, expected: replace, actual: noop}
        - {step: 2, check: remote, resource: report, kind: deployment, path: archived_at, expected: '{"$unset": true}', actual: '"{time}"'}
        - {step: 3, check: apply, resource: report, kind: deployment, expected: active, actual: archived, only_with: [import]}
      cases/each_request/agent:
        - variations:
            - step 2, read of agent in plan, gone
            - step 2, update of agent in apply, gone
          records:
            - {step: 2, check: apply, resource: worker, kind: agent, expected: success, actual: 'Error updating agent: claude api error (400 invalid_request_error): Cannot modify archived agent'}
      cases/each_request/paused-deployment:
        - variations:
            - step 2, read of deployment in apply, gone
            - step 2, read of deployment in plan, gone
            - step 2, update of deployment in apply, gone
          records:
            - {step: 2, check: apply, resource: report, kind: deployment, expected: success, actual: 'Error changing deployment pause state: claude api error (400 invalid_request_error): Cannot modify archived deployment'}
      cases/environments/archived-elsewhere:
        - {step: 2, check: plan, resource: report, kind: deployment, path: environment_id, expected: 'update [environment_id]', actual: noop}
        - {step: 2, check: apply, resource: sandbox, kind: environment, expected: active, actual: archived}
        - {step: 2, check: plan, resource: sandbox, kind: environment, expected: replace, actual: noop}
        - {step: 2, check: remote, resource: sandbox, kind: environment, path: archived_at, expected: '{"$unset": true}', actual: '"{time}"'}
        - {step: 3, check: apply, resource: sandbox, kind: environment, expected: active, actual: archived, only_with: [import]}
      cases/memory_stores/archived-elsewhere:
        - {step: 2, check: apply, resource: notes, kind: memory_store, expected: active, actual: archived}
        - {step: 2, check: plan, resource: notes, kind: memory_store, expected: replace, actual: noop}
        - {step: 2, check: remote, resource: notes, kind: memory_store, path: archived_at, expected: '{"$unset": true}', actual: '"{time}"'}
        - {step: 2, check: plan, resource: report, kind: deployment, path: resources, expected: 'update [resources]', actual: noop}
        - {step: 3, check: apply, resource: notes, kind: memory_store, expected: active, actual: archived, only_with: [import]}
      cases/references/archive-cascade:
        - {step: 2, check: apply, resource: report, kind: deployment, expected: active, actual: archived}
        - {step: 2, check: plan, resource: report, kind: deployment, expected: replace, actual: noop}
        - {step: 2, check: remote, resource: report, kind: deployment, path: archived_at, expected: '{"$unset": true}', actual: '"{time}"'}
        - {step: 2, check: apply, resource: worker, kind: agent, expected: active, actual: archived}
        - {step: 2, check: plan, resource: worker, kind: agent, expected: replace, actual: noop}
        - {step: 3, check: apply, resource: report, kind: deployment, expected: active, actual: archived, only_with: [import]}
        - {step: 3, check: apply, resource: worker, kind: agent, expected: active, actual: archived, only_with: [import]}
      cases/requests/plan-writes-nothing:
        - {variation: 'the rest', step: 2, check: apply, resource: keys, kind: vault, expected: active, actual: archived}
      cases/vaults/archived-elsewhere:
        - {step: 2, check: apply, resource: keys, kind: vault, expected: active, actual: archived}
        - {step: 2, check: plan, resource: keys, kind: vault, expected: replace, actual: noop}
        - {step: 2, check: remote, resource: keys, kind: vault, path: archived_at, expected: '{"$unset": true}', actual: '"{time}"'}
        - {step: 2, check: plan, resource: report, kind: deployment, path: vault_ids, expected: 'update [vault_ids]', actual: noop}
        - {step: 3, check: apply, resource: keys, kind: vault, expected: active, actual: archived, only_with: [import]}
  # provider/agent_resource.go, Schema: tools, mcp_servers, skills and multiagent are optional and
  # computed, and take the state's value. Update sends null for an omitted one, which clears it
  # unplanned. The table does not declare them kept, since they grant access.
  - fault: A list or roster that the configuration leaves out plans nothing, and stays until another field changes.
    tool_version: v0.3.1
    cases:
      cases/agents/drift-in-undeclared-fields:
        - {step: 2, check: plan, resource: writer, kind: agent, path: mcp_servers, expected: 'update [mcp_servers, system, tools]', actual: 'update [system]'}
      cases/agents/tool-list:
        - {step: 4, check: plan, resource: clerk, kind: agent, path: tools, expected: 'update [tools]', actual: noop}
        - {step: 4, check: remote, resource: clerk, kind: agent, path: tools, expected: '{"$len": 0}', actual: '[{"description": "Shuts it.", "input_schema": {"type": "object"}, "name": "shut", "type": "custom"}]'}
      cases/references/attach-and-detach-skill:
        - {step: 4, check: plan, resource: writer, kind: agent, path: skills, expected: 'update [skills]', actual: noop}
        - {step: 4, check: remote, resource: writer, kind: agent, path: skills, expected: '{"$len": 0}', actual: '[{"skill_id": "{id of legal}", "type": "custom", "version": "{version 1 of legal}"}]'}
      cases/references/roster-edits:
        - {step: 4, check: plan, resource: lead, kind: agent, path: multiagent, expected: 'update [multiagent]', actual: noop}
        - {step: 4, check: remote, resource: lead, kind: agent, path: multiagent, expected: '{"$unset": true}', actual: '{"agents": [{"id": "{id of editor}", "type": "agent", "version": 1}], "type": "coordinator"}'}
      cases/transitions/agent-advisor-and-identity:
        - {variation: 'the rest', step: 4, check: remote, resource: roster-advisor-later, kind: agent, path: multiagent, expected: '{"$unset": true}', actual: '{"agents": [{"id": "{id of roster-advisor-later}", "type": "agent", "version": 4}, {"model": "claude-opus-4-6", "type": "advisor"}], "type": "coordinator"}'}
        - {variation: 'the rest', step: 5, check: remote, resource: roster-advisor-later, kind: agent, path: multiagent, expected: '{"$unset": true}', actual: '{"agents": [{"id": "{id of roster-advisor-later}", "type": "agent", "version": 5}, {"model": "claude-opus-5-5", "type": "advisor"}], "type": "coordinator"}'}
      cases/transitions/agent-custom-tools:
        - {step: 4, check: remote, resource: tools, kind: agent, path: tools, expected: '{"$len": 0}', actual: '[{"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_0", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_1", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_2", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_3", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_4", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_5", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_6", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_7", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_8", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_9", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_10", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_11", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_12", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_13", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_14", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_15", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_16", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_17", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_18", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_19", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_20", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_21", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_22", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_23", "type": "custom"}]'}
        - {step: 4, check: remote, resource: tools-later, kind: agent, path: tools, expected: '{"$len": 0}', actual: '[{"description": "Finds.", "input_schema": {"additionalProperties": false, "properties": {"Amount": {"default": 1234567.891, "minimum": 0, "multipleOf": 0.01, "type": "number"}, "id": {"examples": [7, 3, 7], "maximum": 9007199254740991, "type": "integer"}, "note": {"default": null, "description": " Größe, \"東京\"\n", "type": ["string", "null"]}, "options": {"default": {}, "properties": {}, "required": [], "type": "object"}, "zone": {"enum": ["west", "East", "", "central"], "pattern": "^\\w*$", "type": "string"}}, "required": ["zone", "Amount"], "type": "object"}, "name": "zip", "type": "custom"}, {"description": "Finds.", "input_schema": {"additionalProperties": false, "properties": {"Amount": {"default": 1234567.891, "minimum": 0, "multipleOf": 0.01, "type": "number"}, "id": {"examples": [7, 3, 7], "maximum": 9007199254740991, "type": "integer"}, "note": {"default": null, "description": " Größe, \"東京\"\n", "type": ["string", "null"]}, "options": {"default": {}, "properties": {}, "required": [], "type": "object"}, "zone": {"enum": ["west", "East", "", "central"], "pattern": "^\\w*$", "type": "string"}}, "required": ["zone", "Amount"], "type": "object"}, "name": "Add", "type": "custom"}, {"description": "Finds.", "input_schema": {"additionalProperties": false, "properties": {"Amount": {"default": 1234567.891, "minimum": 0, "multipleOf": 0.01, "type": "number"}, "id": {"examples": [7, 3, 7], "maximum": 9007199254740991, "type": "integer"}, "note": {"default": null, "description": " Größe, \"東京\"\n", "type": ["string", "null"]}, "options": {"default": {}, "properties": {}, "required": [], "type": "object"}, "zone": {"enum": ["west", "East", "", "central"], "pattern": "^\\w*$", "type": "string"}}, "required": ["zone", "Amount"], "type": "object"}, "name": "get_2-x", "type": "custom"}]'}
        - {step: 5, check: remote, resource: tools-later, kind: agent, path: tools, expected: '{"$len": 0}', actual: '[{"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_0", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_1", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_2", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_3", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_4", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_5", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_6", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_7", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_8", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_9", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_10", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_11", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_12", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_13", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_14", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_15", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_16", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_17", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_18", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_19", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_20", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_21", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_22", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_23", "type": "custom"}]'}
      cases/transitions/agent-mcp-servers:
        - {step: 4, check: remote, resource: servers, kind: agent, path: mcp_servers, expected: '{"$len": 0}', actual: '[{"name": "s0", "type": "url", "url": "https://s0.example.com/MCP"}, {"name": "s1", "type": "url", "url": "https://s1.example.com/MCP"}, {"name": "s2", "type": "url", "url": "https://s2.example.com/MCP"}, {"name": "s3", "type": "url", "url": "https://s3.example.com/MCP"}, {"name": "s4", "type": "url", "url": "https://s4.example.com/MCP"}, {"name": "s5", "type": "url", "url": "https://s5.example.com/MCP"}, {"name": "s6", "type": "url", "url": "https://s6.example.com/MCP"}, {"name": "s7", "type": "url", "url": "https://s7.example.com/MCP"}, {"name": "s8", "type": "url", "url": "https://s8.example.com/MCP"}, {"name": "s9", "type": "url", "url": "https://s9.example.com/MCP"}, {"name": "s10", "type": "url", "url": "https://s10.example.com/MCP"}, {"name": "s11", "type": "url", "url": "https://s11.example.com/MCP"}, {"name": "s12", "type": "url", "url": "https://s12.example.com/MCP"}, {"name": "s13", "type": "url", "url": "https://s13.example.com/MCP"}, {"name": "s14", "type": "url", "url": "https://s14.example.com/MCP"}, {"name": "s15", "type": "url", "url": "https://s15.example.com/MCP"}, {"name": "s16", "type": "url", "url": "https://s16.example.com/MCP"}, {"name": "s17", "type": "url", "url": "https://s17.example.com/MCP"}, {"name": "s18", "type": "url", "url": "https://s18.example.com/MCP"}, {"name": "s19", "type": "url", "url": "https://s19.example.com/MCP"}]'}
        - {step: 4, check: remote, resource: servers, kind: agent, path: tools, expected: '{"$len": 0}', actual: '[{"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s0", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s1", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s2", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s3", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s4", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s5", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s6", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s7", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s8", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s9", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s10", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s11", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s12", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s13", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s14", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s15", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s16", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s17", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s18", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s19", "type": "mcp_toolset"}]'}
        - {step: 4, check: remote, resource: servers-later, kind: agent, path: mcp_servers, expected: '{"$len": 0}', actual: '[{"name": "Wiki", "type": "url", "url": "https://wiki.example.com/MCP"}, {"name": "bank", "type": "url", "url": "https://bank.example.com/MCP"}, {"name": "Docs_EU-2", "type": "url", "url": "https://docs.example.com/mcp/"}]'}
        - {step: 4, check: remote, resource: servers-later, kind: agent, path: tools, expected: '{"$len": 0}', actual: '[{"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "Wiki", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "bank", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "Docs_EU-2", "type": "mcp_toolset"}]'}
        - {step: 5, check: remote, resource: servers-later, kind: agent, path: mcp_servers, expected: '{"$len": 0}', actual: '[{"name": "s0", "type": "url", "url": "https://s0.example.com/MCP"}, {"name": "s1", "type": "url", "url": "https://s1.example.com/MCP"}, {"name": "s2", "type": "url", "url": "https://s2.example.com/MCP"}, {"name": "s3", "type": "url", "url": "https://s3.example.com/MCP"}, {"name": "s4", "type": "url", "url": "https://s4.example.com/MCP"}, {"name": "s5", "type": "url", "url": "https://s5.example.com/MCP"}, {"name": "s6", "type": "url", "url": "https://s6.example.com/MCP"}, {"name": "s7", "type": "url", "url": "https://s7.example.com/MCP"}, {"name": "s8", "type": "url", "url": "https://s8.example.com/MCP"}, {"name": "s9", "type": "url", "url": "https://s9.example.com/MCP"}, {"name": "s10", "type": "url", "url": "https://s10.example.com/MCP"}, {"name": "s11", "type": "url", "url": "https://s11.example.com/MCP"}, {"name": "s12", "type": "url", "url": "https://s12.example.com/MCP"}, {"name": "s13", "type": "url", "url": "https://s13.example.com/MCP"}, {"name": "s14", "type": "url", "url": "https://s14.example.com/MCP"}, {"name": "s15", "type": "url", "url": "https://s15.example.com/MCP"}, {"name": "s16", "type": "url", "url": "https://s16.example.com/MCP"}, {"name": "s17", "type": "url", "url": "https://s17.example.com/MCP"}, {"name": "s18", "type": "url", "url": "https://s18.example.com/MCP"}, {"name": "s19", "type": "url", "url": "https://s19.example.com/MCP"}]'}
        - {step: 5, check: remote, resource: servers-later, kind: agent, path: tools, expected: '{"$len": 0}', actual: '[{"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s0", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s1", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s2", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s3", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s4", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s5", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s6", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s7", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s8", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s9", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s10", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s11", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s12", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s13", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s14", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s15", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s16", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s17", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s18", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s19", "type": "mcp_toolset"}]'}
      cases/transitions/agent-roster:
        - {step: 4, check: remote, resource: roster, kind: agent, path: multiagent, expected: '{"$unset": true}', actual: '{"agents": [{"id": "{id of checker}", "type": "agent", "version": 1}, {"id": "{id of writer}", "type": "agent", "version": 1}], "type": "coordinator"}'}
        - {step: 4, check: remote, resource: roster-later, kind: agent, path: multiagent, expected: '{"$unset": true}', actual: '{"agents": [{"id": "{id of writer}", "type": "agent", "version": 1}, {"id": "{id of checker}", "type": "agent", "version": 1}], "type": "coordinator"}'}
      cases/transitions/agent-skills:
        - {step: 4, check: remote, resource: built-in, kind: agent, path: skills, expected: '{"$len": 0}', actual: '[{"skill_id": "pdf", "type": "anthropic", "version": "latest"}]'}
        - {step: 4, check: remote, resource: built-in-later, kind: agent, path: skills, expected: '{"$len": 0}', actual: '[{"skill_id": "xlsx", "type": "anthropic", "version": "latest"}, {"skill_id": "pdf", "type": "anthropic", "version": "latest"}]'}
        - {step: 4, check: remote, resource: custom, kind: agent, path: skills, expected: '{"$len": 0}', actual: '[{"skill_id": "{id of terms}", "type": "custom", "version": "{version 1 of terms}"}, {"skill_id": "{id of style}", "type": "custom", "version": "{version 1 of style}"}]'}
        - {step: 4, check: remote, resource: custom-later, kind: agent, path: skills, expected: '{"$len": 0}', actual: '[{"skill_id": "{id of style}", "type": "custom", "version": "{version 1 of style}"}, {"skill_id": "{id of terms}", "type": "custom", "version": "{version 1 of terms}"}]'}
        - {step: 5, check: remote, resource: built-in-later, kind: agent, path: skills, expected: '{"$len": 0}', actual: '[{"skill_id": "pdf", "type": "anthropic", "version": "latest"}]'}
      cases/transitions/agent-web-fetch:
        - {step: 4, check: remote, resource: client-tools, kind: agent, path: tools, expected: '{"$len": 0}', actual: '[{"configs": [{"enabled": true, "name": "web_fetch", "permission_policy": {"type": "always_allow"}, "type": "web_fetch", "url_sources": {"client_tool_results": {"tools": [{"name": "Browse", "type": "tool_reference"}, {"name": "lookUp", "type": "tool_reference"}], "type": "only"}, "server_tool_results": null, "user_input": null}}], "default_config": {"enabled": true, "permission_policy": {"type": "always_allow"}}, "type": "agent_toolset_20260401"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "lookUp", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "Browse", "type": "custom"}]'}
        - {step: 4, check: remote, resource: client-tools-later, kind: agent, path: tools, expected: '{"$len": 0}', actual: '[{"configs": [{"enabled": true, "name": "web_fetch", "permission_policy": {"type": "always_allow"}, "type": "web_fetch", "url_sources": {"client_tool_results": {"tools": [{"name": "lookUp", "type": "tool_reference"}, {"name": "Browse", "type": "tool_reference"}], "type": "only"}, "server_tool_results": null, "user_input": null}}], "default_config": {"enabled": true, "permission_policy": {"type": "always_allow"}}, "type": "agent_toolset_20260401"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "lookUp", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "Browse", "type": "custom"}]'}
        - {step: 5, check: remote, resource: client-tools-later, kind: agent, path: tools, expected: '{"$len": 0}', actual: '[{"configs": [{"enabled": true, "name": "web_fetch", "permission_policy": {"type": "always_allow"}, "type": "web_fetch", "url_sources": {"client_tool_results": {"tools": [{"name": "Browse", "type": "tool_reference"}, {"name": "lookUp", "type": "tool_reference"}], "type": "only"}, "server_tool_results": null, "user_input": null}}], "default_config": {"enabled": true, "permission_policy": {"type": "always_allow"}}, "type": "agent_toolset_20260401"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "lookUp", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "Browse", "type": "custom"}]'}
  # provider/planmodifiers.go, subsetSuppressModifier and envConfigModifier: the state's value is
  # planned whenever IsSubset in jsontype/subset.go holds.
  - fault: A configuration that is a subset of the server's value plans nothing, so an option that was removed, or added elsewhere, stays.
    tool_version: v0.3.1
    cases:
      cases/agents/drift-in-default-policy:
        - {step: 2, check: plan, resource: clerk, kind: agent, path: tools, expected: 'update [tools]', actual: noop}
        - {step: 2, check: remote, resource: clerk, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_ask"', actual: '"always_allow"'}
      cases/agents/toolset-options:
        - {step: 3, check: plan, resource: writer, kind: agent, path: tools, expected: 'update [tools]', actual: noop}
        - {step: 3, check: remote, resource: writer, kind: agent, path: 'tools[0].configs', expected: '{"$len": 0}', actual: '[{"enabled": false, "name": "bash", "permission_policy": {"type": "always_ask"}, "type": "bash"}]'}
        - {step: 3, check: remote, resource: writer, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_allow"', actual: '"always_ask"'}
      cases/environments/clear-config:
        - {step: 2, check: plan, resource: sandbox, kind: environment, path: config, expected: 'update [config]', actual: noop}
        - {step: 2, check: remote, resource: sandbox, kind: environment, path: config.networking.type, expected: '"unrestricted"', actual: '"limited"'}
        - {step: 2, check: remote, resource: sandbox, kind: environment, path: config.packages.pip, expected: '{"$len": 0}', actual: '["httpx"]'}
      cases/environments/clear-nested-keys:
        - {step: 2, check: remote, resource: sandbox, kind: environment, path: config.networking.allowed_hosts, expected: '{"$len": 0}', actual: '["git.example.com"]'}
        - {step: 3, check: remote, resource: sandbox, kind: environment, path: config.networking.allow_mcp_servers, expected: 'false', actual: 'true'}
      cases/environments/drift-in-undeclared-fields:
        - {step: 2, check: remote, resource: sandbox, kind: environment, path: config.networking.allow_mcp_servers, expected: 'false', actual: 'true'}
      cases/environments/packages:
        - {step: 3, check: remote, resource: sandbox, kind: environment, path: config.packages.apt, expected: '{"$len": 0}', actual: '["curl", "jq"]'}
      cases/references/clear-multiagent-members:
        - {step: 2, check: plan, resource: lead, kind: agent, path: multiagent, expected: 'update [multiagent]', actual: noop}
        - {step: 2, check: remote, resource: lead, kind: agent, path: multiagent.advisor.type, expected: '"disabled"', actual: '"enabled"'}
        - {step: 2, check: remote, resource: lead, kind: agent, path: multiagent.subagents.inline_agents.type, expected: '"enabled"', actual: '"disabled"'}
        - {step: 2, check: remote, resource: lead, kind: agent, path: multiagent.subagents.predefined_agents, expected: '{"$len": 0}', actual: '[{"id": "{id of writer}", "type": "agent", "version": 1}]'}
        - {step: 2, check: remote, resource: lead, kind: agent, path: multiagent.workflows.type, expected: '"enabled"', actual: '"disabled"'}
      cases/transitions/agent-advisor-and-identity:
        - {variation: 'the rest', step: 4, check: remote, resource: advisor, kind: agent, path: multiagent.advisor.type, expected: '"disabled"', actual: '"enabled"'}
        - {variation: 'the rest', step: 4, check: remote, resource: advisor-later, kind: agent, path: multiagent.advisor.type, expected: '"disabled"', actual: '"enabled"'}
        - {variation: 'the rest', step: 5, check: remote, resource: advisor-later, kind: agent, path: multiagent.advisor.type, expected: '"disabled"', actual: '"enabled"'}
      cases/transitions/agent-mcp-servers:
        - {step: 4, check: remote, resource: all-enabled-later, kind: agent, path: 'tools[0].default_config.enabled', expected: 'true', actual: 'false'}
        - {step: 4, check: remote, resource: all-policy, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_ask"', actual: '"auto"'}
        - {step: 4, check: remote, resource: all-policy-later, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_ask"', actual: '"always_allow"'}
        - {step: 4, check: remote, resource: configs, kind: agent, path: 'tools[0].configs', expected: '{"$len": 0}', actual: '[{"enabled": false, "name": "searchDocs", "permission_policy": {"type": "always_allow"}}, {"enabled": false, "name": "delete_page", "permission_policy": {"type": "always_ask"}}]'}
        - {step: 4, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs', expected: '{"$len": 0}', actual: '[{"enabled": false, "name": "searchDocs", "permission_policy": {"type": "always_allow"}}, {"enabled": false, "name": "delete_page", "permission_policy": {"type": "always_ask"}}, {"enabled": true, "name": "Get-2", "permission_policy": {"type": "always_ask"}}]'}
        - {step: 4, check: remote, resource: defaults, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_ask"', actual: '"auto"'}
        - {step: 4, check: remote, resource: defaults-later, kind: agent, path: 'tools[0].default_config.enabled', expected: 'true', actual: 'false'}
        - {step: 4, check: remote, resource: defaults-later, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_ask"', actual: '"always_allow"'}
        - {step: 4, check: remote, resource: one-enabled-later, kind: agent, path: 'tools[0].configs[0].enabled', expected: 'true', actual: 'false'}
        - {step: 4, check: remote, resource: one-policy, kind: agent, path: 'tools[0].configs[0].permission_policy.type', expected: '"always_ask"', actual: '"auto"'}
        - {step: 4, check: remote, resource: one-policy-later, kind: agent, path: 'tools[0].configs[0].permission_policy.type', expected: '"always_ask"', actual: '"always_allow"'}
        - {step: 5, check: remote, resource: all-policy-later, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_ask"', actual: '"auto"'}
        - {step: 5, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs', expected: '{"$len": 0}', actual: '[{"enabled": false, "name": "searchDocs", "permission_policy": {"type": "always_allow"}}, {"enabled": false, "name": "delete_page", "permission_policy": {"type": "always_ask"}}]'}
        - {step: 5, check: remote, resource: defaults-later, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_ask"', actual: '"auto"'}
        - {step: 5, check: remote, resource: one-policy-later, kind: agent, path: 'tools[0].configs[0].permission_policy.type', expected: '"always_ask"', actual: '"auto"'}
      cases/transitions/agent-teams:
        - {variation: 'the rest', step: 4, check: remote, resource: subagents, kind: agent, path: multiagent.subagents.inline_agents.type, expected: '"enabled"', actual: absent}
        - {variation: 'the rest', step: 4, check: remote, resource: subagents, kind: agent, path: multiagent.subagents.predefined_agents, expected: '{"$len": 0}', actual: absent}
        - {variation: 'the rest', step: 4, check: remote, resource: subagents, kind: agent, path: multiagent.subagents.type, expected: '"enabled"', actual: '"disabled"'}
        - {variation: 'the rest', step: 4, check: remote, resource: subagents-later, kind: agent, path: multiagent.subagents.inline_agents.type, expected: '"enabled"', actual: '"disabled"'}
        - {variation: 'the rest', step: 4, check: remote, resource: subagents-later, kind: agent, path: multiagent.subagents.predefined_agents, expected: '{"$len": 0}', actual: '[{"id": "{id of writer}", "type": "agent", "version": 1}, {"id": "{id of checker}", "type": "agent", "version": 1}]'}
        - {variation: 'the rest', step: 4, check: remote, resource: subagents-members, kind: agent, path: multiagent.subagents.predefined_agents, expected: '{"$len": 0}', actual: '[{"id": "{id of checker}", "type": "agent", "version": 1}, {"id": "{id of writer}", "type": "agent", "version": 1}, {"id": "{id of subagents-members}", "type": "agent", "version": 4}]'}
        - {variation: 'the rest', step: 4, check: remote, resource: subagents-members-later, kind: agent, path: multiagent.subagents.predefined_agents, expected: '{"$len": 0}', actual: '[{"id": "{id of writer}", "type": "agent", "version": 1}, {"id": "{id of checker}", "type": "agent", "version": 1}]'}
        - {variation: 'the rest', step: 4, check: remote, resource: workflows, kind: agent, path: multiagent.workflows.inline_agents.type, expected: '"enabled"', actual: absent}
        - {variation: 'the rest', step: 4, check: remote, resource: workflows, kind: agent, path: multiagent.workflows.predefined_agents, expected: '{"$len": 0}', actual: absent}
        - {variation: 'the rest', step: 4, check: remote, resource: workflows, kind: agent, path: multiagent.workflows.type, expected: '"enabled"', actual: '"disabled"'}
        - {variation: 'the rest', step: 4, check: remote, resource: workflows-later, kind: agent, path: multiagent.workflows.inline_agents.type, expected: '"enabled"', actual: '"disabled"'}
        - {variation: 'the rest', step: 4, check: remote, resource: workflows-later, kind: agent, path: multiagent.workflows.predefined_agents, expected: '{"$len": 0}', actual: '[{"id": "{id of writer}", "type": "agent", "version": 1}, {"id": "{id of checker}", "type": "agent", "version": 1}]'}
        - {variation: 'the rest', step: 4, check: remote, resource: workflows-members, kind: agent, path: multiagent.workflows.predefined_agents, expected: '{"$len": 0}', actual: '[{"id": "{id of checker}", "type": "agent", "version": 1}, {"id": "{id of writer}", "type": "agent", "version": 1}, {"id": "{id of workflows-members}", "type": "agent", "version": 4}]'}
        - {variation: 'the rest', step: 4, check: remote, resource: workflows-members-later, kind: agent, path: multiagent.workflows.predefined_agents, expected: '{"$len": 0}', actual: '[{"id": "{id of writer}", "type": "agent", "version": 1}, {"id": "{id of checker}", "type": "agent", "version": 1}]'}
        - {variation: 'the rest', step: 5, check: remote, resource: subagents-later, kind: agent, path: multiagent.subagents.inline_agents.type, expected: '"enabled"', actual: absent}
        - {variation: 'the rest', step: 5, check: remote, resource: subagents-later, kind: agent, path: multiagent.subagents.predefined_agents, expected: '{"$len": 0}', actual: absent}
        - {variation: 'the rest', step: 5, check: remote, resource: subagents-later, kind: agent, path: multiagent.subagents.type, expected: '"enabled"', actual: '"disabled"'}
        - {variation: 'the rest', step: 5, check: remote, resource: workflows-later, kind: agent, path: multiagent.workflows.inline_agents.type, expected: '"enabled"', actual: absent}
        - {variation: 'the rest', step: 5, check: remote, resource: workflows-later, kind: agent, path: multiagent.workflows.predefined_agents, expected: '{"$len": 0}', actual: absent}
        - {variation: 'the rest', step: 5, check: remote, resource: workflows-later, kind: agent, path: multiagent.workflows.type, expected: '"enabled"', actual: '"disabled"'}
      cases/transitions/agent-toolset:
        - {step: 4, check: remote, resource: all-enabled-later, kind: agent, path: 'tools[0].default_config.enabled', expected: 'true', actual: 'false'}
        - {step: 4, check: remote, resource: all-policy, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_allow"', actual: '"auto"'}
        - {step: 4, check: remote, resource: all-policy-later, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_allow"', actual: '"always_ask"'}
        - {step: 4, check: remote, resource: configs, kind: agent, path: 'tools[0].configs', expected: '{"$len": 0}', actual: '[{"enabled": false, "name": "write", "permission_policy": {"type": "always_ask"}, "type": "write"}, {"enabled": false, "name": "bash", "permission_policy": {"type": "always_allow"}, "type": "bash"}]'}
        - {step: 4, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs', expected: '{"$len": 0}', actual: '[{"enabled": false, "name": "write", "permission_policy": {"type": "always_ask"}, "type": "write"}, {"enabled": false, "name": "bash", "permission_policy": {"type": "always_allow"}, "type": "bash"}, {"enabled": true, "name": "grep", "permission_policy": {"type": "always_allow"}, "type": "grep"}]'}
        - {step: 4, check: remote, resource: defaults, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_allow"', actual: '"auto"'}
        - {step: 4, check: remote, resource: defaults-later, kind: agent, path: 'tools[0].default_config.enabled', expected: 'true', actual: 'false'}
        - {step: 4, check: remote, resource: defaults-later, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_allow"', actual: '"always_ask"'}
        - {step: 4, check: remote, resource: one-enabled-later, kind: agent, path: 'tools[0].configs[0].enabled', expected: 'true', actual: 'false'}
        - {step: 4, check: remote, resource: one-policy, kind: agent, path: 'tools[0].configs[0].permission_policy.type', expected: '"always_allow"', actual: '"auto"'}
        - {step: 4, check: remote, resource: one-policy-later, kind: agent, path: 'tools[0].configs[0].permission_policy.type', expected: '"always_allow"', actual: '"always_ask"'}
        - {step: 5, check: remote, resource: all-policy-later, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_allow"', actual: '"auto"'}
        - {step: 5, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs', expected: '{"$len": 0}', actual: '[{"enabled": false, "name": "write", "permission_policy": {"type": "always_ask"}, "type": "write"}, {"enabled": false, "name": "bash", "permission_policy": {"type": "always_allow"}, "type": "bash"}]'}
        - {step: 5, check: remote, resource: defaults-later, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_allow"', actual: '"auto"'}
        - {step: 5, check: remote, resource: one-policy-later, kind: agent, path: 'tools[0].configs[0].permission_policy.type', expected: '"always_allow"', actual: '"auto"'}
      cases/transitions/agent-web-fetch:
        - {step: 4, check: remote, resource: allowed, kind: agent, path: 'tools[0].configs[0].allowed_domains', expected: '{"$unset": true}', actual: '["api.example.com", "docs.example.org"]'}
        - {step: 4, check: remote, resource: allowed-later, kind: agent, path: 'tools[0].configs[0].allowed_domains', expected: '{"$unset": true}', actual: '["api.example.com", "docs.example.org", "www.example.net"]'}
        - {step: 4, check: remote, resource: blocked, kind: agent, path: 'tools[0].configs[0].blocked_domains', expected: '{"$unset": true}', actual: '["docs.example.org", "www.example.net"]'}
        - {step: 4, check: remote, resource: blocked-later, kind: agent, path: 'tools[0].configs[0].blocked_domains', expected: '{"$unset": true}', actual: '["api.example.com", "docs.example.org", "www.example.net"]'}
        - {step: 4, check: remote, resource: from-client, kind: agent, path: 'tools[0].configs[0].url_sources.client_tool_results', expected: '{"$unset": true}', actual: '{"type": "all"}'}
        - {step: 4, check: remote, resource: from-client-later, kind: agent, path: 'tools[0].configs[0].url_sources.client_tool_results', expected: '{"$unset": true}', actual: '{"type": "none"}'}
        - {step: 4, check: remote, resource: from-server, kind: agent, path: 'tools[0].configs[0].url_sources.server_tool_results', expected: '{"$unset": true}', actual: '{"type": "none"}'}
        - {step: 4, check: remote, resource: from-server-later, kind: agent, path: 'tools[0].configs[0].url_sources.server_tool_results', expected: '{"$unset": true}', actual: '{"tools": [{"name": "web_search", "type": "tool_reference"}, {"name": "web_fetch", "type": "tool_reference"}], "type": "only"}'}
        - {step: 4, check: remote, resource: from-user, kind: agent, path: 'tools[0].configs[0].url_sources.user_input', expected: '{"$unset": true}', actual: '{"type": "all"}'}
        - {step: 4, check: remote, resource: from-user-later, kind: agent, path: 'tools[0].configs[0].url_sources.user_input', expected: '{"$unset": true}', actual: '{"type": "none"}'}
        - {step: 4, check: remote, resource: server-tools, kind: agent, path: 'tools[0].configs[0].url_sources.server_tool_results', expected: '{"$unset": true}', actual: '{"tools": [{"name": "web_search", "type": "tool_reference"}, {"name": "web_fetch", "type": "tool_reference"}], "type": "only"}'}
        - {step: 4, check: remote, resource: server-tools-later, kind: agent, path: 'tools[0].configs[0].url_sources.server_tool_results', expected: '{"$unset": true}', actual: '{"tools": [{"name": "web_fetch", "type": "tool_reference"}], "type": "except"}'}
        - {step: 4, check: remote, resource: sources, kind: agent, path: 'tools[0].configs[0].url_sources', expected: '{"$unset": true}', actual: '{"client_tool_results": {"type": "none"}, "server_tool_results": null, "user_input": {"type": "all"}}'}
        - {step: 4, check: remote, resource: sources-later, kind: agent, path: 'tools[0].configs[0].url_sources', expected: '{"$unset": true}', actual: '{"client_tool_results": null, "server_tool_results": null, "user_input": {"type": "none"}}'}
        - {step: 4, check: remote, resource: tokens, kind: agent, path: 'tools[0].configs[0].max_content_tokens', expected: '{"$unset": true}', actual: '999'}
        - {step: 4, check: remote, resource: tokens-later, kind: agent, path: 'tools[0].configs[0].max_content_tokens', expected: '{"$unset": true}', actual: '100001'}
        - {step: 5, check: remote, resource: allowed-later, kind: agent, path: 'tools[0].configs[0].allowed_domains', expected: '{"$unset": true}', actual: '["api.example.com", "docs.example.org"]'}
        - {step: 5, check: remote, resource: blocked-later, kind: agent, path: 'tools[0].configs[0].blocked_domains', expected: '{"$unset": true}', actual: '["docs.example.org", "www.example.net"]'}
        - {step: 5, check: remote, resource: from-client-later, kind: agent, path: 'tools[0].configs[0].url_sources.client_tool_results', expected: '{"$unset": true}', actual: '{"type": "all"}'}
        - {step: 5, check: remote, resource: from-server-later, kind: agent, path: 'tools[0].configs[0].url_sources.server_tool_results', expected: '{"$unset": true}', actual: '{"type": "none"}'}
        - {step: 5, check: remote, resource: from-user-later, kind: agent, path: 'tools[0].configs[0].url_sources.user_input', expected: '{"$unset": true}', actual: '{"type": "all"}'}
        - {step: 5, check: remote, resource: server-tools-later, kind: agent, path: 'tools[0].configs[0].url_sources.server_tool_results', expected: '{"$unset": true}', actual: '{"tools": [{"name": "web_search", "type": "tool_reference"}, {"name": "web_fetch", "type": "tool_reference"}], "type": "only"}'}
        - {step: 5, check: remote, resource: sources-later, kind: agent, path: 'tools[0].configs[0].url_sources', expected: '{"$unset": true}', actual: '{"client_tool_results": {"type": "none"}, "server_tool_results": null, "user_input": {"type": "all"}}'}
        - {step: 5, check: remote, resource: tokens-later, kind: agent, path: 'tools[0].configs[0].max_content_tokens', expected: '{"$unset": true}', actual: '999'}
      cases/transitions/agent-web-search-and-tool-policy:
        - {step: 4, check: remote, resource: city, kind: agent, path: 'tools[0].configs[0].user_location.city', expected: '{"$unset": true}', actual: '"Rio de Janeiro"'}
        - {step: 4, check: remote, resource: city-later, kind: agent, path: 'tools[0].configs[0].user_location.city', expected: '{"$unset": true}', actual: '"São Paulo"'}
        - {step: 4, check: remote, resource: country, kind: agent, path: 'tools[0].configs[0].user_location.country', expected: '{"$unset": true}', actual: '"JP"'}
        - {step: 4, check: remote, resource: country-later, kind: agent, path: 'tools[0].configs[0].user_location.country', expected: '{"$unset": true}', actual: '"NZ"'}
        - {step: 4, check: remote, resource: location, kind: agent, path: 'tools[0].configs[0].user_location', expected: '{"$unset": true}', actual: '{"country": "DE", "type": "approximate"}'}
        - {step: 4, check: remote, resource: location-later, kind: agent, path: 'tools[0].configs[0].user_location', expected: '{"$unset": true}', actual: '{"city": "Köln", "type": "approximate"}'}
        - {step: 4, check: remote, resource: region, kind: agent, path: 'tools[0].configs[0].user_location.region', expected: '{"$unset": true}', actual: '"Bahia"'}
        - {step: 4, check: remote, resource: region-later, kind: agent, path: 'tools[0].configs[0].user_location.region', expected: '{"$unset": true}', actual: '"Paraná"'}
        - {step: 4, check: remote, resource: sites, kind: agent, path: 'tools[0].configs[0].allowed_domains', expected: '{"$unset": true}', actual: '["example.com/Blog/2026"]'}
        - {step: 4, check: remote, resource: sites-later, kind: agent, path: 'tools[0].configs[0].allowed_domains', expected: '{"$unset": true}', actual: '["example.com/Blog/2026", "example.org"]'}
        - {step: 4, check: remote, resource: timezone, kind: agent, path: 'tools[0].configs[0].user_location.timezone', expected: '{"$unset": true}', actual: '"America/Bahia"'}
        - {step: 4, check: remote, resource: timezone-later, kind: agent, path: 'tools[0].configs[0].user_location.timezone', expected: '{"$unset": true}', actual: '"America/Sao_Paulo"'}
        - {step: 4, check: remote, resource: tool-policy, kind: agent, path: 'tools[0].permission_policy', expected: '{"$unset": true}', actual: '{"type": "always_allow"}'}
        - {step: 4, check: remote, resource: tool-policy-later, kind: agent, path: 'tools[0].permission_policy', expected: '{"$unset": true}', actual: '{"type": "always_ask"}'}
        - {step: 5, check: remote, resource: city-later, kind: agent, path: 'tools[0].configs[0].user_location.city', expected: '{"$unset": true}', actual: '"Rio de Janeiro"'}
        - {step: 5, check: remote, resource: country-later, kind: agent, path: 'tools[0].configs[0].user_location.country', expected: '{"$unset": true}', actual: '"JP"'}
        - {step: 5, check: remote, resource: location-later, kind: agent, path: 'tools[0].configs[0].user_location', expected: '{"$unset": true}', actual: '{"country": "DE", "type": "approximate"}'}
        - {step: 5, check: remote, resource: region-later, kind: agent, path: 'tools[0].configs[0].user_location.region', expected: '{"$unset": true}', actual: '"Bahia"'}
        - {step: 5, check: remote, resource: sites-later, kind: agent, path: 'tools[0].configs[0].allowed_domains', expected: '{"$unset": true}', actual: '["example.com/Blog/2026"]'}
        - {step: 5, check: remote, resource: timezone-later, kind: agent, path: 'tools[0].configs[0].user_location.timezone', expected: '{"$unset": true}', actual: '"America/Bahia"'}
        - {step: 5, check: remote, resource: tool-policy-later, kind: agent, path: 'tools[0].permission_policy', expected: '{"$unset": true}', actual: '{"type": "always_allow"}'}
      cases/transitions/environment-networking:
        - {step: 4, check: remote, resource: config-later, kind: environment, path: config.networking.type, expected: '"unrestricted"', actual: '"limited"'}
        - {step: 4, check: remote, resource: hosts, kind: environment, path: config.networking.allowed_hosts, expected: '{"$len": 0}', actual: '["host-00.example.com", "host-01.example.com", "host-02.example.com", "host-03.example.com", "host-04.example.com", "host-05.example.com", "host-06.example.com", "host-07.example.com", "host-08.example.com", "host-09.example.com", "host-10.example.com", "host-11.example.com", "host-12.example.com", "host-13.example.com", "host-14.example.com", "host-15.example.com", "host-16.example.com", "host-17.example.com", "host-18.example.com", "host-19.example.com", "host-20.example.com", "host-21.example.com", "host-22.example.com", "host-23.example.com", "host-24.example.com"]'}
        - {step: 4, check: remote, resource: hosts-later, kind: environment, path: config.networking.allowed_hosts, expected: '{"$len": 0}', actual: '["*.cdn.example.com", "api-2.example.org", "example.com"]'}
        - {step: 4, check: remote, resource: managers-later, kind: environment, path: config.networking.allow_package_managers, expected: 'false', actual: 'true'}
        - {step: 4, check: remote, resource: mcp-later, kind: environment, path: config.networking.allow_mcp_servers, expected: 'false', actual: 'true'}
        - {step: 4, check: remote, resource: networking-later, kind: environment, path: config.networking.type, expected: '"unrestricted"', actual: '"limited"'}
        - {step: 5, check: remote, resource: hosts-later, kind: environment, path: config.networking.allowed_hosts, expected: '{"$len": 0}', actual: '["host-00.example.com", "host-01.example.com", "host-02.example.com", "host-03.example.com", "host-04.example.com", "host-05.example.com", "host-06.example.com", "host-07.example.com", "host-08.example.com", "host-09.example.com", "host-10.example.com", "host-11.example.com", "host-12.example.com", "host-13.example.com", "host-14.example.com", "host-15.example.com", "host-16.example.com", "host-17.example.com", "host-18.example.com", "host-19.example.com", "host-20.example.com", "host-21.example.com", "host-22.example.com", "host-23.example.com", "host-24.example.com"]'}
      cases/transitions/environment-packages:
        - {step: 4, check: remote, resource: apt, kind: environment, path: config.packages.apt, expected: '{"$len": 0}', actual: '["curl", "jq=1.6-2.1", "libstdc++6"]'}
        - {step: 4, check: remote, resource: apt-later, kind: environment, path: config.packages.apt, expected: '{"$len": 0}', actual: '["libstdc++6", "jq=1.6-2.1", "curl"]'}
        - {step: 4, check: remote, resource: cargo, kind: environment, path: config.packages.cargo, expected: '{"$len": 0}', actual: '["bat", "Inflector", "ripgrep@14.1.0"]'}
        - {step: 4, check: remote, resource: cargo-later, kind: environment, path: config.packages.cargo, expected: '{"$len": 0}', actual: '["ripgrep@14.1.0", "Inflector", "bat"]'}
        - {step: 4, check: remote, resource: gem, kind: environment, path: config.packages.gem, expected: '{"$len": 0}', actual: '["bundler", "RedCloth", "rails:7.1.0"]'}
        - {step: 4, check: remote, resource: gem-later, kind: environment, path: config.packages.gem, expected: '{"$len": 0}', actual: '["rails:7.1.0", "RedCloth", "bundler"]'}
        - {step: 4, check: remote, resource: go, kind: environment, path: config.packages.go, expected: '{"$len": 0}', actual: '["github.com/BurntSushi/toml@latest", "golang.org/x/tools/gopls@v0.15.0"]'}
        - {step: 4, check: remote, resource: go-later, kind: environment, path: config.packages.go, expected: '{"$len": 0}', actual: '["golang.org/x/tools/gopls@v0.15.0", "github.com/BurntSushi/toml@latest"]'}
        - {step: 4, check: remote, resource: npm, kind: environment, path: config.packages.npm, expected: '{"$len": 0}', actual: '["JSONStream", "@types/node@20", "typescript@^5.4"]'}
        - {step: 4, check: remote, resource: npm-later, kind: environment, path: config.packages.npm, expected: '{"$len": 0}', actual: '["typescript@^5.4", "@types/node@20", "JSONStream"]'}
        - {step: 4, check: remote, resource: packages, kind: environment, path: config.packages.pip, expected: '{"$len": 0}', actual: '["six", "six", "attrs", "attrs"]'}
        - {step: 4, check: remote, resource: packages-later, kind: environment, path: config.packages.pip, expected: '{"$len": 0}', actual: '["six", "attrs", "six"]'}
        - {step: 4, check: remote, resource: pip, kind: environment, path: config.packages.pip, expected: '{"$len": 0}', actual: '["Django~=5.0", "PyYAML==6.0.1", "requests[socks]>=2.31,<3"]'}
        - {step: 4, check: remote, resource: pip-later, kind: environment, path: config.packages.pip, expected: '{"$len": 0}', actual: '["requests[socks]>=2.31,<3", "PyYAML==6.0.1", "Django~=5.0"]'}
        - {step: 5, check: remote, resource: apt-later, kind: environment, path: config.packages.apt, expected: '{"$len": 0}', actual: '["curl", "jq=1.6-2.1", "libstdc++6"]'}
        - {step: 5, check: remote, resource: cargo-later, kind: environment, path: config.packages.cargo, expected: '{"$len": 0}', actual: '["bat", "Inflector", "ripgrep@14.1.0"]'}
        - {step: 5, check: remote, resource: gem-later, kind: environment, path: config.packages.gem, expected: '{"$len": 0}', actual: '["bundler", "RedCloth", "rails:7.1.0"]'}
        - {step: 5, check: remote, resource: go-later, kind: environment, path: config.packages.go, expected: '{"$len": 0}', actual: '["github.com/BurntSushi/toml@latest", "golang.org/x/tools/gopls@v0.15.0"]'}
        - {step: 5, check: remote, resource: npm-later, kind: environment, path: config.packages.npm, expected: '{"$len": 0}', actual: '["JSONStream", "@types/node@20", "typescript@^5.4"]'}
        - {step: 5, check: remote, resource: packages-later, kind: environment, path: config.packages.pip, expected: '{"$len": 0}', actual: '["six", "six", "attrs", "attrs"]'}
        - {step: 5, check: remote, resource: pip-later, kind: environment, path: config.packages.pip, expected: '{"$len": 0}', actual: '["Django~=5.0", "PyYAML==6.0.1", "requests[socks]>=2.31,<3"]'}
  # provider/agent_resource.go, Create stores the reply's JSON. valueIsSubset in jsontype/subset.go
  # allows for added keys, but not for an expanded shorthand, a filled null or a moved roster entry.
  - fault: A value that the server rewrites, such as a roster's `self`, fails the apply.
    tool_version: v0.3.1
    cases:
      cases/agents/web-tool-options:
        - {step: 1, check: apply, resource: researcher, kind: agent, path: tools, expected: success, actual: 'Provider produced inconsistent result after apply: .tools: was cty.StringVal("[{\"configs\":[{\"allowed_domains\":[\"docs.example.com\"],\"max_content_tokens\":2000,\"name\":\"web_fetch\",\"url_sources\":{\"client_tool_results\":\"none\",\"user_input\":\"all\"}},{\"name\":\"web_search\",\"user_location\":{\"country\":\"NZ\",\"type\":\"approximate\"}}],\"type\":\"agent_toolset_20260401\"}]"), but now cty.StringVal("[{\"configs\":[{\"allowed_domains\":[\"docs.example.com\"],\"enabled\":true,\"max_content_tokens\":2000,\"name\":\"web_fetch\",\"permission_policy\":{\"type\":\"always_allow\"},\"type\":\"web_fetch\",\"url_sources\":{\"client_tool_results\":{\"type\":\"none\"},\"server_tool_results\":null,\"user_input\":{\"type\":\"all\"}}},{\"enabled\":true,\"name\":\"web_search\",\"permission_policy\":{\"type\":\"always_allow\"},\"type\":\"web_search\",\"user_location\":{\"country\":\"NZ\",\"type\":\"approximate\"}}],\"default_config\":{\"enabled\":true,\"permission_policy\":{\"type\":\"always_allow\"}},\"type\":\"agent_toolset_20260401\"}]").'}
      cases/imports/agent-fields:
        - {step: 1, check: apply, resource: advisor-roster-advisor, kind: agent, path: multiagent, expected: success, actual: 'Provider produced inconsistent result after apply: .multiagent: was cty.StringVal("{\"agents\":[{\"type\":\"self\"},{\"model\":\"claude-opus-4-6\",\"type\":\"advisor\"}],\"type\":\"coordinator\"}"), but now cty.StringVal("{\"agents\":[{\"id\":\"{id of advisor-roster-advisor}\",\"type\":\"agent\",\"version\":1},{\"model\":\"claude-opus-4-6\",\"type\":\"advisor\"}],\"type\":\"coordinator\"}").'}
      cases/references/advisor-moves-last:
        - {step: 1, check: apply, resource: lead, kind: agent, path: multiagent, expected: success, actual: 'Provider produced inconsistent result after apply: .multiagent: was cty.StringVal("{\"agents\":[{\"model\":\"claude-opus-4-8\",\"type\":\"advisor\"},{\"id\":\"{id of writer}\",\"type\":\"agent\",\"version\":1}],\"type\":\"coordinator\"}"), but now cty.StringVal("{\"agents\":[{\"id\":\"{id of writer}\",\"type\":\"agent\",\"version\":1},{\"model\":\"claude-opus-4-8\",\"type\":\"advisor\"}],\"type\":\"coordinator\"}").'}
      cases/references/null-in-a-slot:
        - {step: 1, check: apply, resource: lead, kind: agent, path: multiagent, expected: success, actual: 'Provider produced inconsistent result after apply: .multiagent: was cty.StringVal("{\"subagents\":{\"predefined_agents\":null,\"type\":\"enabled\"},\"type\":\"multiagent_20261001\"}"), but now cty.StringVal("{\"advisor\":{\"type\":\"disabled\"},\"subagents\":{\"inline_agents\":{\"type\":\"enabled\"},\"predefined_agents\":[],\"type\":\"enabled\"},\"type\":\"multiagent_20261001\",\"workflows\":{\"inline_agents\":{\"type\":\"enabled\"},\"predefined_agents\":[],\"type\":\"enabled\"}}").'}
      cases/references/self-in-roster:
        - {step: 1, check: apply, resource: lead, kind: agent, path: multiagent, expected: success, actual: 'Provider produced inconsistent result after apply: .multiagent: was cty.StringVal("{\"agents\":[{\"type\":\"self\"}],\"type\":\"coordinator\"}"), but now cty.StringVal("{\"agents\":[{\"id\":\"{id of lead}\",\"type\":\"agent\",\"version\":1}],\"type\":\"coordinator\"}").'}
      cases/spellings/agent:
        - {step: 1, check: apply, resource: advisor-roster-advisor, kind: agent, path: multiagent, expected: success, actual: 'Provider produced inconsistent result after apply: .multiagent: was cty.StringVal("{\"agents\":[{\"type\":\"self\"},{\"model\":\"claude-opus-4-6\",\"type\":\"advisor\"}],\"type\":\"coordinator\"}"), but now cty.StringVal("{\"agents\":[{\"id\":\"{id of advisor-roster-advisor}\",\"type\":\"agent\",\"version\":1},{\"model\":\"claude-opus-4-6\",\"type\":\"advisor\"}],\"type\":\"coordinator\"}").'}
      cases/transitions/agent-advisor-and-identity:
        - {step: 1, check: apply, resource: roster-advisor, kind: agent, path: multiagent, expected: success, actual: 'Provider produced inconsistent result after apply: .multiagent: was cty.StringVal("{\"agents\":[{\"type\":\"self\"},{\"model\":\"claude-opus-4-6\",\"type\":\"advisor\"}],\"type\":\"coordinator\"}"), but now cty.StringVal("{\"agents\":[{\"id\":\"{id of roster-advisor}\",\"type\":\"agent\",\"version\":1},{\"model\":\"claude-opus-4-6\",\"type\":\"advisor\"}],\"type\":\"coordinator\"}").'}
        - {variation: 'the rest', step: 2, check: replan, resource: roster-advisor-later, kind: agent, path: multiagent, expected: noop, actual: 'update [multiagent]'}
        - {variation: 'the rest', step: 3, check: replan, resource: roster-advisor-later, kind: agent, path: multiagent, expected: noop, actual: 'update [multiagent]'}
      cases/transitions/agent-teams:
        - {step: 1, check: apply, resource: subagents-inline, kind: agent, path: multiagent, expected: success, actual: 'Provider produced inconsistent result after apply: .multiagent: was cty.StringVal("{\"subagents\":{\"inline_agents\":{\"type\":\"disabled\"},\"predefined_agents\":[{\"type\":\"self\"}],\"type\":\"enabled\"},\"type\":\"multiagent_20261001\"}"), but now cty.StringVal("{\"advisor\":{\"type\":\"disabled\"},\"subagents\":{\"inline_agents\":{\"type\":\"disabled\"},\"predefined_agents\":[{\"id\":\"{id of subagents-inline}\",\"type\":\"agent\",\"version\":1}],\"type\":\"enabled\"},\"type\":\"multiagent_20261001\",\"workflows\":{\"inline_agents\":{\"type\":\"enabled\"},\"predefined_agents\":[],\"type\":\"enabled\"}}").'}
        - {step: 1, check: apply, resource: subagents-inline-later, kind: agent, path: multiagent, expected: success, actual: 'Provider produced inconsistent result after apply: .multiagent: was cty.StringVal("{\"subagents\":{\"predefined_agents\":[{\"type\":\"self\"}],\"type\":\"enabled\"},\"type\":\"multiagent_20261001\"}"), but now cty.StringVal("{\"advisor\":{\"type\":\"disabled\"},\"subagents\":{\"inline_agents\":{\"type\":\"enabled\"},\"predefined_agents\":[{\"id\":\"{id of subagents-inline-later}\",\"type\":\"agent\",\"version\":1}],\"type\":\"enabled\"},\"type\":\"multiagent_20261001\",\"workflows\":{\"inline_agents\":{\"type\":\"enabled\"},\"predefined_agents\":[],\"type\":\"enabled\"}}").'}
        - {step: 1, check: apply, resource: workflows-inline, kind: agent, path: multiagent, expected: success, actual: 'Provider produced inconsistent result after apply: .multiagent: was cty.StringVal("{\"type\":\"multiagent_20261001\",\"workflows\":{\"inline_agents\":{\"type\":\"disabled\"},\"predefined_agents\":[{\"type\":\"self\"}],\"type\":\"enabled\"}}"), but now cty.StringVal("{\"advisor\":{\"type\":\"disabled\"},\"subagents\":{\"inline_agents\":{\"type\":\"enabled\"},\"predefined_agents\":[],\"type\":\"enabled\"},\"type\":\"multiagent_20261001\",\"workflows\":{\"inline_agents\":{\"type\":\"disabled\"},\"predefined_agents\":[{\"id\":\"{id of workflows-inline}\",\"type\":\"agent\",\"version\":1}],\"type\":\"enabled\"}}").'}
        - {step: 1, check: apply, resource: workflows-inline-later, kind: agent, path: multiagent, expected: success, actual: 'Provider produced inconsistent result after apply: .multiagent: was cty.StringVal("{\"type\":\"multiagent_20261001\",\"workflows\":{\"predefined_agents\":[{\"type\":\"self\"}],\"type\":\"enabled\"}}"), but now cty.StringVal("{\"advisor\":{\"type\":\"disabled\"},\"subagents\":{\"inline_agents\":{\"type\":\"enabled\"},\"predefined_agents\":[],\"type\":\"enabled\"},\"type\":\"multiagent_20261001\",\"workflows\":{\"inline_agents\":{\"type\":\"enabled\"},\"predefined_agents\":[{\"id\":\"{id of workflows-inline-later}\",\"type\":\"agent\",\"version\":1}],\"type\":\"enabled\"}}").'}
        - {variation: 'the rest', step: 2, check: replan, resource: subagents-members, kind: agent, path: multiagent, expected: noop, actual: 'update [multiagent]'}
        - {variation: 'the rest', step: 2, check: replan, resource: workflows-members, kind: agent, path: multiagent, expected: noop, actual: 'update [multiagent]'}
        - {variation: 'the rest', step: 3, check: replan, resource: subagents-members, kind: agent, path: multiagent, expected: noop, actual: 'update [multiagent]'}
        - {variation: 'the rest', step: 3, check: replan, resource: workflows-members, kind: agent, path: multiagent, expected: noop, actual: 'update [multiagent]'}
  # provider/planmodifiers.go, requiresReplaceIfKnownChanged: a null prior value plans an update,
  # and Update in provider/deployment_resource.go only pauses and unpauses.
  - fault: A vault, store or repository that is added to a deployment which had none is never attached.
    tool_version: v0.3.1
    cases:
      cases/deployments/token-arrives:
        - {step: 2, check: requests, expected: '{"action": "write", "body": {"resources[0].authorization_token": "unreal_Token2"}, "count": 1, "outcome": "accepted"}', actual: '0'}
      cases/transitions/deployment-repositories:
        - {step: 2, check: remote, resource: repositories-later, kind: deployment, path: resources, expected: '{"$len": 2}', actual: '[]'}
        - {step: 2, check: remote, resource: repositories-later, kind: deployment, path: 'resources[0].type', expected: '"github_repository"', actual: absent}
        - {step: 2, check: remote, resource: repositories-later, kind: deployment, path: 'resources[0].url', expected: '"https://github.com/Example/Hand.Book"', actual: absent}
        - {step: 2, check: remote, resource: repositories-later, kind: deployment, path: 'resources[1].type', expected: '"github_repository"', actual: absent}
        - {step: 2, check: remote, resource: repositories-later, kind: deployment, path: 'resources[1].url', expected: '"https://github.com/Example/api_v2"', actual: absent}
        - {step: 5, check: remote, resource: repositories, kind: deployment, path: resources, expected: '{"$len": 2}', actual: '[]'}
        - {step: 5, check: remote, resource: repositories, kind: deployment, path: 'resources[0].type', expected: '"github_repository"', actual: absent}
        - {step: 5, check: remote, resource: repositories, kind: deployment, path: 'resources[0].url', expected: '"https://github.com/Example/Hand.Book"', actual: absent}
        - {step: 5, check: remote, resource: repositories, kind: deployment, path: 'resources[1].type', expected: '"github_repository"', actual: absent}
        - {step: 5, check: remote, resource: repositories, kind: deployment, path: 'resources[1].url', expected: '"https://github.com/Example/api_v2"', actual: absent}
      cases/transitions/deployment-stores:
        - {step: 2, check: remote, resource: stores-later, kind: deployment, path: resources, expected: '{"$len": 2}', actual: '[]'}
        - {step: 2, check: remote, resource: stores-later, kind: deployment, path: 'resources[0].memory_store_id', expected: '{"$id": "notes"}', actual: absent}
        - {step: 2, check: remote, resource: stores-later, kind: deployment, path: 'resources[1].memory_store_id', expected: '{"$id": "facts"}', actual: absent}
        - {step: 5, check: remote, resource: stores, kind: deployment, path: resources, expected: '{"$len": 2}', actual: '[]'}
        - {step: 5, check: remote, resource: stores, kind: deployment, path: 'resources[0].memory_store_id', expected: '{"$id": "notes"}', actual: absent}
        - {step: 5, check: remote, resource: stores, kind: deployment, path: 'resources[1].memory_store_id', expected: '{"$id": "facts"}', actual: absent}
      cases/transitions/deployment-vaults:
        - {step: 2, check: remote, resource: vaults-later, kind: deployment, path: vault_ids, expected: '{"$len": 3}', actual: '[]'}
        - {step: 2, check: remote, resource: vaults-later, kind: deployment, path: 'vault_ids[0]', expected: '{"$id": "tokens"}', actual: absent}
        - {step: 2, check: remote, resource: vaults-later, kind: deployment, path: 'vault_ids[1]', expected: '{"$id": "keys"}', actual: absent}
        - {step: 2, check: remote, resource: vaults-later, kind: deployment, path: 'vault_ids[2]', expected: '{"$id": "spare"}', actual: absent}
        - {step: 5, check: remote, resource: vaults, kind: deployment, path: vault_ids, expected: '{"$len": 3}', actual: '[]'}
        - {step: 5, check: remote, resource: vaults, kind: deployment, path: 'vault_ids[0]', expected: '{"$id": "tokens"}', actual: absent}
        - {step: 5, check: remote, resource: vaults, kind: deployment, path: 'vault_ids[1]', expected: '{"$id": "keys"}', actual: absent}
        - {step: 5, check: remote, resource: vaults, kind: deployment, path: 'vault_ids[2]', expected: '{"$id": "spare"}', actual: absent}
  # provider/deployment_resource.go, Read and applyComputed set none of them. The manual says that
  # the API does not return them, but the SDK's deployment has all three.
  - fault: A deployment's events, resources and vaults are never read back, so drift stays and an import plans an update.
    tool_version: v0.3.1
    cases:
      cases/deployments/archived-elsewhere:
        - {step: 3, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/deployments/initial-events:
        - {step: 3, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/deployments/pause:
        - {step: 5, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/deployments/resources:
        - {step: 4, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/deployments/schedule:
        - {step: 3, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/deployments/token-arrives:
        - {step: 5, check: import, resource: audit, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 5, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
      cases/deployments/vault-ids:
        - {step: 4, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/deployments/write-only-token:
        - {step: 3, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
      cases/each_request/paused-deployment:
        - {step: 3, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/environments/archived-elsewhere:
        - {step: 3, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/faults/dependencies-land-then-fail:
        - {step: 4, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, vault_ids]', only_with: [import]}
      cases/faults/failure-midway:
        - {step: 3, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/faults/update-lands-then-fails:
        - {step: 3, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/imports/deployment:
        - {step: 2, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources, vault_ids]'}
        - {step: 2, check: plan, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources, vault_ids]'}
        - {step: 4, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources, vault_ids]', only_with: [import]}
      cases/imports/deployment-fields:
        - {step: 2, check: import, resource: attachments-context, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]'}
        - {step: 2, check: import, resource: attachments-link, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]'}
        - {step: 2, check: import, resource: attachments-title, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]'}
        - {step: 2, check: import, resource: files-rubric, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]'}
        - {step: 2, check: import, resource: labels-schedule, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]'}
        - {step: 2, check: import, resource: outcomes-iterations, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]'}
        - {step: 2, check: import, resource: pausing-status, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]'}
        - {step: 2, check: import, resource: repositories-branch, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]'}
        - {step: 2, check: import, resource: repositories-commit, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]'}
        - {step: 2, check: import, resource: repositories-mount, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]'}
        - {step: 2, check: import, resource: stores-access, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]'}
        - {step: 2, check: import, resource: stores-instructions, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]'}
        - {step: 2, check: import, resource: stores-stores, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]'}
        - {step: 2, check: import, resource: vaults-vaults, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, vault_ids]'}
        - {step: 3, check: import, resource: attachments-context, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 3, check: import, resource: attachments-link, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 3, check: import, resource: attachments-title, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 3, check: import, resource: files-rubric, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 3, check: import, resource: labels-schedule, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 3, check: import, resource: outcomes-iterations, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 3, check: import, resource: pausing-status, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 3, check: import, resource: repositories-branch, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 3, check: import, resource: repositories-commit, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 3, check: import, resource: repositories-mount, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 3, check: import, resource: stores-access, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 3, check: import, resource: stores-instructions, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 3, check: import, resource: stores-stores, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 3, check: import, resource: vaults-vaults, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, vault_ids]', only_with: [import]}
      cases/lifecycle/rename:
        - {step: 4, check: import, resource: digest, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources, vault_ids]', only_with: [import]}
      cases/memory_stores/archived-elsewhere:
        - {step: 3, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
      cases/references/archive-cascade:
        - {step: 3, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/references/detached-elsewhere:
        - {step: 2, check: plan, resource: report, kind: deployment, path: resources, expected: 'update [resources, vault_ids]', actual: noop}
        - {step: 2, check: remote, resource: report, kind: deployment, path: 'resources[0].memory_store_id', expected: '{"$id": "notes"}', actual: absent}
        - {step: 2, check: remote, resource: report, kind: deployment, path: 'vault_ids[0]', expected: '{"$id": "keys"}', actual: absent}
        - {step: 3, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources, vault_ids]', only_with: [import]}
      cases/references/repin-after-repair:
        - {step: 3, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/references/retarget-and-prune:
        - {step: 3, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/references/store-detached-elsewhere:
        - {step: 2, check: remote, resource: report, kind: deployment, path: 'resources[0].access', expected: '"read_only"', actual: absent}
        - {step: 2, check: remote, resource: report, kind: deployment, path: 'resources[0].instructions', expected: '"Read first."', actual: absent}
        - {step: 2, check: remote, resource: report, kind: deployment, path: 'resources[0].memory_store_id', expected: '{"$id": "notes"}', actual: absent}
        - {step: 3, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
      cases/references/store-with-options:
        - {step: 3, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
      cases/requests/no-needless-writes:
        - {step: 3, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/spellings/deployment:
        - {step: 3, check: import, resource: attachments-context, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 3, check: import, resource: attachments-link, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 3, check: import, resource: attachments-title, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 3, check: import, resource: files-rubric, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 3, check: import, resource: labels-schedule, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 3, check: import, resource: outcomes-iterations, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 3, check: import, resource: pausing-status, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 3, check: import, resource: repositories-branch, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 3, check: import, resource: repositories-commit, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 3, check: import, resource: repositories-mount, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 3, check: import, resource: stores-access, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 3, check: import, resource: stores-instructions, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 3, check: import, resource: stores-stores, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 3, check: import, resource: vaults-vaults, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, vault_ids]', only_with: [import]}
      cases/transitions/deployment-attachments:
        - {step: 3, check: remote, resource: attachments, kind: deployment, path: 'initial_events[0].content', expected: '{"$len": 3}', actual: '[{"text": "Begin.", "type": "text"}]'}
        - {step: 3, check: remote, resource: attachments, kind: deployment, path: 'initial_events[0].content[0].source.type', expected: '"url"', actual: absent}
        - {step: 3, check: remote, resource: attachments, kind: deployment, path: 'initial_events[0].content[0].source.url', expected: '"https://example.com/Charts/Q3%20EU.png?b=2&a=1"', actual: absent}
        - {step: 3, check: remote, resource: attachments, kind: deployment, path: 'initial_events[0].content[0].type', expected: '"image"', actual: '"text"'}
        - {step: 3, check: remote, resource: attachments, kind: deployment, path: 'initial_events[0].content[1].source.data', expected: '"iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII="', actual: absent}
        - {step: 3, check: remote, resource: attachments, kind: deployment, path: 'initial_events[0].content[1].source.media_type', expected: '"image/png"', actual: absent}
        - {step: 3, check: remote, resource: attachments, kind: deployment, path: 'initial_events[0].content[1].source.type', expected: '"base64"', actual: absent}
        - {step: 3, check: remote, resource: attachments, kind: deployment, path: 'initial_events[0].content[1].type', expected: '"image"', actual: absent}
        - {step: 3, check: remote, resource: attachments, kind: deployment, path: 'initial_events[0].content[2].text', expected: '"Compare."', actual: absent}
        - {step: 3, check: remote, resource: attachments, kind: deployment, path: 'initial_events[0].content[2].type', expected: '"text"', actual: absent}
        - {step: 3, check: remote, resource: context, kind: deployment, path: 'initial_events[0].content[0].context', expected: '"From the wiki."', actual: "\" Be BRIEF:\\tGröße İstanbul 東京 ﬁ 🚀 <b>R&D</b> &amp; \\\"Q3\\\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\\\new\\\\table\\r\\n\\n\""}
        - {step: 3, check: remote, resource: context-later, kind: deployment, path: 'initial_events[0].content[0].context', expected: "\" Be BRIEF:\\tGröße İstanbul 東京 ﬁ 🚀 <b>R&D</b> &amp; \\\"Q3\\\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\\\new\\\\table\\r\\n\\n\"", actual: absent}
        - {step: 3, check: remote, resource: document, kind: deployment, path: 'initial_events[0].content[0].source.data', expected: "\" Be BRIEF:\\tGröße İstanbul 東京 ﬁ 🚀 <b>R&D</b> &amp; \\\"Q3\\\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\\\new\\\\table\\r\\n\\n\"", actual: "\"  # Notes\\r\\n\\n\\n---\\n\\tGröße İstanbul 東京 ﬁ 🚀\u2028<b>R&D</b> &amp; \\\"Q3\\\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\\\new\\\\table  \\n!\\\"#$%&'()*+,-./:;<=>?@[\\\\]^_`{|}~\\nEOT\\nRule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4: Check It twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice. Rule 8: Check It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check It twice. Rule 12: Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule 15: Check It twice. Rule 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It twice. Rule 19: Check It twice. Rule 20: Check It twice. Rule 21: Check It twice. Rule 22: Check It twice. Rule 23: Check It twice. Rule 24: Check It twice. Rule 25: Check It twice. Rule 26: Check It twice. Rule 27: Check It twice. Rule 28: Check It twice. Rule 29: Check It twice. Rule 30: Check It twice. Rule 31: Check It twice. Rule 32: Check It twice. Rule 33: Check It twice. Rule 34: Check It twice.  The End. \\n\""}
        - {step: 3, check: remote, resource: image, kind: deployment, path: 'initial_events[0].content[0].source.data', expected: '"R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=="', actual: '"iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII="'}
        - {step: 3, check: remote, resource: image, kind: deployment, path: 'initial_events[0].content[0].source.media_type', expected: '"image/gif"', actual: '"image/png"'}
        - {step: 3, check: remote, resource: link, kind: deployment, path: 'initial_events[0].content[0].source.url', expected: '"https://example.com/b.png"', actual: '"https://example.com/Charts/Q3%20EU.png?b=2&a=1"'}
        - {step: 3, check: remote, resource: title, kind: deployment, path: 'initial_events[0].content[0].title', expected: '"Notes"', actual: "\"Mixed  Case, Größe İstanbul 東京 ﬁ 🚀 <R&D> 'a' \\\"b\\\"\""}
        - {step: 3, check: remote, resource: title-later, kind: deployment, path: 'initial_events[0].content[0].title', expected: "\"Mixed  Case, Größe İstanbul 東京 ﬁ 🚀 <R&D> 'a' \\\"b\\\"\"", actual: absent}
        - {step: 5, check: remote, resource: context-later, kind: deployment, path: 'initial_events[0].content[0].context', expected: '{"$unset": true}', actual: '"From the wiki."'}
        - {step: 5, check: remote, resource: title-later, kind: deployment, path: 'initial_events[0].content[0].title', expected: '{"$unset": true}', actual: '"Notes"'}
        - {step: 6, check: import, resource: attachments, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 6, check: import, resource: context, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 6, check: import, resource: context-later, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 6, check: import, resource: document, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 6, check: import, resource: image, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 6, check: import, resource: link, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 6, check: import, resource: title, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 6, check: import, resource: title-later, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/transitions/deployment-files:
        - {step: 3, check: remote, resource: document, kind: deployment, path: 'initial_events[0].content[0].source.file_id', expected: '"file_011CNha8iCJcU1wXNR6q4V8b"', actual: '"file_011CNha8iCJcU1wXNR6q4V8A"'}
        - {step: 3, check: remote, resource: first-files, kind: deployment, path: initial_events, expected: '{"$len": 2}', actual: '[{"content": [{"text": "Begin.", "type": "text"}], "type": "user.message"}]'}
        - {step: 3, check: remote, resource: first-files, kind: deployment, path: 'initial_events[0].description', expected: '"A summary."', actual: absent}
        - {step: 3, check: remote, resource: first-files, kind: deployment, path: 'initial_events[0].rubric.file_id', expected: '"file_011CNha8iCJcU1wXNR6q4V8A"', actual: absent}
        - {step: 3, check: remote, resource: first-files, kind: deployment, path: 'initial_events[0].rubric.type', expected: '"file"', actual: absent}
        - {step: 3, check: remote, resource: first-files, kind: deployment, path: 'initial_events[0].type', expected: '"user.define_outcome"', actual: '"user.message"'}
        - {step: 3, check: remote, resource: first-files, kind: deployment, path: 'initial_events[1].content', expected: '{"$len": 1}', actual: absent}
        - {step: 3, check: remote, resource: first-files, kind: deployment, path: 'initial_events[1].content[0].source.file_id', expected: '"file_011CNha8iCJcU1wXNR6q4V8b"', actual: absent}
        - {step: 3, check: remote, resource: first-files, kind: deployment, path: 'initial_events[1].content[0].source.type', expected: '"file"', actual: absent}
        - {step: 3, check: remote, resource: first-files, kind: deployment, path: 'initial_events[1].content[0].type', expected: '"document"', actual: absent}
        - {step: 3, check: remote, resource: first-files, kind: deployment, path: 'initial_events[1].type', expected: '"user.message"', actual: absent}
        - {step: 3, check: remote, resource: rubric, kind: deployment, path: 'initial_events[0].rubric.file_id', expected: '"file_011CNha8iCJcU1wXNR6q4V8b"', actual: '"file_011CNha8iCJcU1wXNR6q4V8A"'}
        - {step: 6, check: import, resource: document, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 6, check: import, resource: first-files, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 6, check: import, resource: rubric, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/transitions/deployment-outcomes:
        - {step: 3, check: remote, resource: description, kind: deployment, path: 'initial_events[0].description', expected: "\" Be BRIEF:\\tGröße İstanbul 東京 ﬁ 🚀 <b>R&D</b> &amp; \\\"Q3\\\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\\\new\\\\table\\r\\n\\n\"", actual: "\"  # Notes\\r\\n\\n\\n---\\n\\tGröße İstanbul 東京 ﬁ 🚀\u2028<b>R&D</b> &amp; \\\"Q3\\\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\\\new\\\\table  \\n!\\\"#$%&'()*+,-./:;<=>?@[\\\\]^_`{|}~\\nEOT\\nRule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4: Check It twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice. Rule 8: Check It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check It twice. Rule 12: Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule 15: Check It twice. Rule 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It twice. Rule 19: Check It twice. Rule 20: Check It twice. Rule 21: Check It twice. Rule 22: Check It twice. Rule 23: Check It twice. Rule 24: Check It twice. Rule 25: Check It twice. Rule 26: Check It twice. Rule 27: Check It twice. Rule 28: Check It twice. Rule 29: Check It twice. Rule 30: Check It twice. Rule 31: Check It twice. Rule 32: Check It twice. Rule 33: Check It twice. Rule 34: Check It twice.  The End. \\n\""}
        - {step: 3, check: remote, resource: iterations, kind: deployment, path: 'initial_events[0].max_iterations', expected: '1', actual: '20'}
        - {step: 3, check: remote, resource: iterations-later, kind: deployment, path: 'initial_events[0].max_iterations', expected: '20', actual: absent}
        - {step: 3, check: remote, resource: message, kind: deployment, path: 'initial_events[0].content', expected: '{"$len": 2}', actual: absent}
        - {step: 3, check: remote, resource: message, kind: deployment, path: 'initial_events[0].content[0].text', expected: '"Begin."', actual: absent}
        - {step: 3, check: remote, resource: message, kind: deployment, path: 'initial_events[0].content[0].type', expected: '"text"', actual: absent}
        - {step: 3, check: remote, resource: message, kind: deployment, path: 'initial_events[0].content[1].text', expected: '"Then stop."', actual: absent}
        - {step: 3, check: remote, resource: message, kind: deployment, path: 'initial_events[0].content[1].type', expected: '"text"', actual: absent}
        - {step: 3, check: remote, resource: message, kind: deployment, path: 'initial_events[0].type', expected: '"user.message"', actual: '"user.define_outcome"'}
        - {step: 3, check: remote, resource: outcome, kind: deployment, path: 'initial_events[0].description', expected: '"A summary."', actual: absent}
        - {step: 3, check: remote, resource: outcome, kind: deployment, path: 'initial_events[0].rubric.content', expected: '"Fits on one page."', actual: absent}
        - {step: 3, check: remote, resource: outcome, kind: deployment, path: 'initial_events[0].rubric.type', expected: '"text"', actual: absent}
        - {step: 3, check: remote, resource: outcome, kind: deployment, path: 'initial_events[0].type', expected: '"user.define_outcome"', actual: '"user.message"'}
        - {step: 3, check: remote, resource: rubric, kind: deployment, path: 'initial_events[0].rubric.content', expected: "\" Be BRIEF:\\tGröße İstanbul 東京 ﬁ 🚀 <b>R&D</b> &amp; \\\"Q3\\\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\\\new\\\\table\\r\\n\\n\"", actual: "\"  # Notes\\r\\n\\n\\n---\\n\\tGröße İstanbul 東京 ﬁ 🚀\u2028<b>R&D</b> &amp; \\\"Q3\\\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\\\new\\\\table  \\n!\\\"#$%&'()*+,-./:;<=>?@[\\\\]^_`{|}~\\nEOT\\nRule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4: Check It twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice. Rule 8: Check It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check It twice. Rule 12: Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule 15: Check It twice. Rule 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It twice. Rule 19: Check It twice. Rule 20: Check It twice. Rule 21: Check It twice. Rule 22: Check It twice. Rule 23: Check It twice. Rule 24: Check It twice. Rule 25: Check It twice. Rule 26: Check It twice. Rule 27: Check It twice. Rule 28: Check It twice. Rule 29: Check It twice. Rule 30: Check It twice. Rule 31: Check It twice. Rule 32: Check It twice. Rule 33: Check It twice. Rule 34: Check It twice. Rule 35: Check It twice. Rule 36: Check It twice. Rule 37: Check It twice. Rule 38: Check It twice. Rule 39: Check It twice. Rule 40: Check It twice. Rule 41: Check It twice. Rule 42: Check It twice. Rule 43: Check It twice. Rule 44: Check It twice. Rule 45: Check It twice. Rule 46: Check It twice. Rule 47: Check It twice. Rule 48: Check It twice. Rule 49: Check It twice. Rule 50: Check It twice. Rule 51: Check It twice. Rule 52: Check It twice. Rule 53: Check It twice. Rule 54: Check It twice. Rule 55: Check It twice. Rule 56: Check It twice. Rule 57: Check It twice. Rule 58: Check It twice. Rule 59: Check It twice. Rule 60: Check It twice. Rule 61: Check It twice. Rule 62: Check It twice. Rule 63: Check It twice. Rule 64: Check It twice. Rule 65: Check It twice. Rule 66: Check It twice. Rule 67: Check It twice. Rule 68: Check It twice. Rule 69: Check It twice. Rule 70: Check It twice. Rule 71: Check It twice. Rule 72: Check It twice. Rule 73: Check It twice. Rule 74: Check It twice. Rule 75: Check It twice. Rule 76: Check It twice. Rule 77: Check It twice. Rule 78: Check It twice. Rule 79: Check It twice. Rule 80: Check It twice. Rule 81: Check It twice. Rule 82: Check It twice. Rule 83: Check It twice. Rule 84: Check It twice. Rule 85: Check It twice. Rule 86: Check It twice. Rule 87: Check It twice. Rule 88: Check It twice. Rule 89: Check It twice. Rule 90: Check It twice. Rule 91: Check It twice. Rule 92: Check It twice. Rule 93: Check It twice. Rule 94: Check It twice. Rule 95: Check It twice. Rule 96: Check It twice. Rule 97: Check It twice. Rule 98: Check It twice. Rule 99: Check It twice. Rule 100: Check It twice. Rule 101: Check It twice. Rule 102: Check It twice. Rule 103: Check It twice. Rule 104: Check It twice. Rule 105: Check It twice. Rule 106: Check It twice. Rule 107: Check It twice. Rule 108: Check It twice. Rule 109: Check It twice. Rule 110: Check It twice. Rule 111: Check It twice. Rule 112: Check It twice. Rule 113: Check It twice. Rule 114: Check It twice. Rule 115: Check It twice. Rule 116: Check It twice. Rule 117: Check It twice. Rule 118: Check It twice. Rule 119: Check It twice. Rule 120: Check It twice. Rule 121: Check It twice. Rule 122: Check It twice. Rule 123: Check It twice. Rule 124: Check It twice. Rule 125: Check It twice. Rule 126: Check It twice. Rule 127: Check It twice. Rule 128: Check It twice. Rule 129: Check It twice. Rule 130: Check It twice. Rule 131: Check It twice. Rule 132: Check It twice. Rule 133: Check It twice. Rule 134: Check It twice. Rule 135: Check It twice. Rule 136: Check It twice. Rule 137: Check It twice. Rule 138: Check It twice. Rule 139: Check It twice. Rule 140: Check It twice. Rule 141: Check It twice. Rule 142: Check It twice. Rule 143: Check It twice. Rule 144: Check It twice. Rule 145: Check It twice. Rule 146: Check It twice. Rule 147: Check It twice. Rule 148: Check It twice. Rule 149: Check It twice. Rule 150: Check It twice. Rule 151: Check It twice. Rule 152: Check It twice. Rule 153: Check It twice. Rule 154: Check It twice. Rule 155: Check It twice. Rule 156: Check It twice. Rule 157: Check It twice. Rule 158: Check It twice. Rule 159: Check It twice. Rule 160: Check It twice. Rule 161: Check It twice. Rule 162: Check It twice. Rule 163: Check It twice. Rule 164: Check It twice. Rule 165: Check It twice. Rule 166: Check It twice. Rule 167: Check It twice. Rule 168: Check It twice. Rule 169: Check It twice. Rule 170: Check It twice. Rule 171: Check It twice. Rule 172: Check It twice. Rule 173: Check It twice. Rule 174: Check It twice. Rule 175: Check It twice. Rule 176: Check It twice. Rule 177: Check It twice. Rule 178: Check It twice. Rule 179: Check It twice. Rule 180: Check It twice. Rule 181: Check It twice. Rule 182: Check It twice. Rule 183: Check It twice. Rule 184: Check It twice. Rule 185: Check It twice. Rule 186: Check It twice. Rule 187: Check It twice. Rule 188: Check It twice. Rule 189: Check It twice. Rule 190: C The End. \\n\""}
        - {step: 5, check: remote, resource: iterations-later, kind: deployment, path: 'initial_events[0].max_iterations', expected: '{"$match": "^(<nil>|3)$"}', actual: '1'}
        - {step: 6, check: import, resource: description, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 6, check: import, resource: iterations, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 6, check: import, resource: iterations-later, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 6, check: import, resource: message, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 6, check: import, resource: outcome, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 6, check: import, resource: rubric, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/transitions/deployment-pausing:
        - {step: 6, check: import, resource: status, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 6, check: import, resource: status-later, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/transitions/deployment-repositories:
        - {step: 3, check: remote, resource: branch, kind: deployment, path: 'resources[0].checkout.name', expected: '"main"', actual: '"Release/2026.1+fix_#7"'}
        - {step: 3, check: remote, resource: branch-later, kind: deployment, path: 'resources[0].checkout.name', expected: '"Release/2026.1+fix_#7"', actual: absent}
        - {step: 3, check: remote, resource: branch-later, kind: deployment, path: 'resources[0].checkout.type', expected: '"branch"', actual: absent}
        - {step: 3, check: remote, resource: commit, kind: deployment, path: 'resources[0].checkout.sha', expected: '"e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1"', actual: '"0123456789abcdef0123456789abcdef01234567"'}
        - {step: 3, check: remote, resource: commit-later, kind: deployment, path: 'resources[0].checkout.sha', expected: '"0123456789abcdef0123456789abcdef01234567"', actual: absent}
        - {step: 3, check: remote, resource: commit-later, kind: deployment, path: 'resources[0].checkout.type', expected: '"commit"', actual: absent}
        - {step: 3, check: remote, resource: mount, kind: deployment, path: 'resources[0].mount_path', expected: '"/workspace/b"', actual: '"/workspace/Hand Book/v1.2"'}
        - {step: 3, check: remote, resource: mount-later, kind: deployment, path: 'resources[0].mount_path', expected: '"/workspace/Hand Book/v1.2"', actual: absent}
        - {step: 3, check: remote, resource: repositories, kind: deployment, path: resources, expected: '{"$len": 1}', actual: '[{"type": "github_repository", "url": "https://github.com/Example/Hand.Book"}, {"type": "github_repository", "url": "https://github.com/Example/api_v2"}]'}
        - {step: 3, check: remote, resource: repositories, kind: deployment, path: 'resources[0].url', expected: '"https://github.com/Example/api_v2"', actual: '"https://github.com/Example/Hand.Book"'}
        - {step: 3, check: remote, resource: repositories-later, kind: deployment, path: resources, expected: '{"$len": 2}', actual: '[]'}
        - {step: 3, check: remote, resource: repositories-later, kind: deployment, path: 'resources[0].type', expected: '"github_repository"', actual: absent}
        - {step: 3, check: remote, resource: repositories-later, kind: deployment, path: 'resources[0].url', expected: '"https://github.com/Example/Hand.Book"', actual: absent}
        - {step: 3, check: remote, resource: repositories-later, kind: deployment, path: 'resources[1].type', expected: '"github_repository"', actual: absent}
        - {step: 3, check: remote, resource: repositories-later, kind: deployment, path: 'resources[1].url', expected: '"https://github.com/Example/api_v2"', actual: absent}
        - {step: 3, check: remote, resource: url, kind: deployment, path: 'resources[0].url', expected: '"https://github.com/Example/api_v2"', actual: '"https://github.com/Example/Hand.Book"'}
        - {step: 5, check: remote, resource: branch-later, kind: deployment, path: 'resources[0].checkout', expected: '{"$unset": true}', actual: '{"name": "main", "type": "branch"}'}
        - {step: 5, check: remote, resource: commit-later, kind: deployment, path: 'resources[0].checkout', expected: '{"$unset": true}', actual: '{"sha": "e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1", "type": "commit"}'}
        - {step: 5, check: remote, resource: mount-later, kind: deployment, path: 'resources[0].mount_path', expected: '{"$unset": true}', actual: '"/workspace/b"'}
        - {step: 5, check: remote, resource: repositories-later, kind: deployment, path: resources, expected: '{"$len": 0}', actual: '[{"type": "github_repository", "url": "https://github.com/Example/api_v2"}]'}
        - {step: 6, check: import, resource: branch, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 6, check: import, resource: branch-later, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 6, check: import, resource: commit, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 6, check: import, resource: commit-later, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 6, check: import, resource: mount, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 6, check: import, resource: mount-later, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 6, check: import, resource: repositories, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 6, check: import, resource: repositories-later, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 6, check: import, resource: url, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
      cases/transitions/deployment-required-fields:
        - {step: 3, check: remote, resource: event-order, kind: deployment, path: 'initial_events[0].content[0].text', expected: '"Also."', actual: '"One."'}
        - {step: 3, check: remote, resource: event-order, kind: deployment, path: 'initial_events[1].content[0].text', expected: '"One."', actual: '"Also."'}
        - {step: 3, check: remote, resource: event-repeats, kind: deployment, path: initial_events, expected: '{"$len": 5}', actual: '[{"content": [{"text": "Wait.", "type": "text"}, {"text": "Again.", "type": "text"}, {"text": "Wait.", "type": "text"}, {"text": "Go.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Next.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Next.", "type": "text"}], "type": "user.message"}]'}
        - {step: 3, check: remote, resource: event-repeats, kind: deployment, path: 'initial_events[3].content', expected: '{"$len": 1}', actual: absent}
        - {step: 3, check: remote, resource: event-repeats, kind: deployment, path: 'initial_events[3].content[0].text', expected: '"Next."', actual: absent}
        - {step: 3, check: remote, resource: event-repeats, kind: deployment, path: 'initial_events[3].content[0].type', expected: '"text"', actual: absent}
        - {step: 3, check: remote, resource: event-repeats, kind: deployment, path: 'initial_events[3].type', expected: '"user.message"', actual: absent}
        - {step: 3, check: remote, resource: event-repeats, kind: deployment, path: 'initial_events[4].content', expected: '{"$len": 2}', actual: absent}
        - {step: 3, check: remote, resource: event-repeats, kind: deployment, path: 'initial_events[4].content[0].text', expected: '"Use SI units."', actual: absent}
        - {step: 3, check: remote, resource: event-repeats, kind: deployment, path: 'initial_events[4].content[0].type', expected: '"text"', actual: absent}
        - {step: 3, check: remote, resource: event-repeats, kind: deployment, path: 'initial_events[4].content[1].text', expected: '"Be brief."', actual: absent}
        - {step: 3, check: remote, resource: event-repeats, kind: deployment, path: 'initial_events[4].content[1].type', expected: '"text"', actual: absent}
        - {step: 3, check: remote, resource: event-repeats, kind: deployment, path: 'initial_events[4].type', expected: '"system.message"', actual: absent}
        - {step: 3, check: remote, resource: most-events, kind: deployment, path: initial_events, expected: '{"$len": 1}', actual: '[{"content": [{"text": "Step 50.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 49.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 48.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 47.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 46.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 45.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 44.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 43.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 42.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 41.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 40.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 39.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 38.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 37.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 36.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 35.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 34.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 33.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 32.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 31.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 30.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 29.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 28.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 27.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 26.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 25.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 24.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 23.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 22.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 21.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 20.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 19.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 18.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 17.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 16.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 15.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 14.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 13.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 12.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 11.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 10.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 9.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 8.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 7.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 6.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 5.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 4.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 3.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 2.", "type": "text"}], "type": "user.message"}, {"content": [{"text": "Step 1.", "type": "text"}], "type": "user.message"}]'}
        - {step: 3, check: remote, resource: text, kind: deployment, path: 'initial_events[0].content[0].text', expected: "\" Be BRIEF:\\tGröße İstanbul 東京 ﬁ 🚀 <b>R&D</b> &amp; \\\"Q3\\\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\\\new\\\\table\\r\\n\\n\"", actual: "\"  # Notes\\r\\n\\n\\n---\\n\\tGröße İstanbul 東京 ﬁ 🚀\u2028<b>R&D</b> &amp; \\\"Q3\\\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\\\new\\\\table  \\n!\\\"#$%&'()*+,-./:;<=>?@[\\\\]^_`{|}~\\nEOT\\nRule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4: Check It twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice. Rule 8: Check It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check It twice. Rule 12: Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule 15: Check It twice. Rule 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It twice. Rule 19: Check It twice. Rule 20: Check It twice. Rule 21: Check It twice. Rule 22: Check It twice. Rule 23: Check It twice. Rule 24: Check It twice. Rule 25: Check It twice. Rule 26: Check It twice. Rule 27: Check It twice. Rule 28: Check It twice. Rule 29: Check It twice. Rule 30: Check It twice. Rule 31: Check It twice. Rule 32: Check It twice. Rule 33: Check It twice. Rule 34: Check It twice. Rule 35: Check It twice. Rule 36: Check It twice. Rule 37: Check It twice. Rule 38: Check It twice. Rule 39: Check It twice. Rule 40: Check It twice. Rule 41: Check It twice. Rule 42: Check It twice. Rule 43: Check It twice. Rule 44: Check It twice. Rule 45: Check It twice. Rule 46: Check It twice. Rule 47: Check It twice. Rule 48: Check It twice. Rule 49: Check It twice. Rule 50: Check It twice. Rule 51: Check It twice. Rule 52: Check It twice. Rule 53: Check It twice. Rule 54: Check It twice. Rule 55: Check It twice. Rule 56: Check It twice. Rule 57: Check It twice. Rule 58: Check It twice. Rule 59: Check It twice. Rule 60: Check It twice. Rule 61: Check It twice. Rule 62: Check It twice. Rule 63: Check It twice. Rule 64: Check It twice. Rule 65: Check It twice. Rule 66: Check It twice. Rule 67: Check It twice. Rule 68: Check It twice. Rule 69: Check It twice. Rule 70: Check It twice. Rule 71: Check It twice. Rule 72: Check It twice. Rule 73: Check It twice. Rule 74: Check It twice. Rule 75: Check It twice. Rule 76: Check It twice. Rule 77: Check It twice. Rule 78: Check It twice. Rule 79: Check It twice. Rule 80: Check It twice. Rule 81: Check It twice. Rule 82: Check It twice. Rule 83: Check It twice. Rule 84: Check It twice. Rule 85: Check It twice. Rule 86: Check It twice. Rule 87: Check It twice. Rule 88: Check It twice. Rule 89: Check It twice. Rule 90: Check It twice. Rule 91: Check It twice. Rule 92: Check It twice. Rule 93: Check It twice. Rule 94: Check It twice. Rule 95: Check It twice. Rule 96: Check It twice. Rule 97: Check It twice. Rule 98: Check It twice. Rule 99: Check It twice. Rule 100: Check It twice. Rule 101: Check It twice. Rule 102: Check It twice. Rule 103: Check It twice. Rule 104: Check It twice. Rule 105: Check It twice. Rule 106: Check It twice. Rule 107: Check It twice. Rule 108: Check It twice. Rule 109: Check It twice. Rule 110: Check It twice. Rule 111: Check It twice. Rule 112: Check It twice. Rule 113: Check It twice. Rule 114: Check It twice. Rule 115: Check It twice. Rule 116: Check It twice. Rule 117: Check It twice. Rule 118: Check It twice. Rule 119: Check It twice. Rule 120: Check It twice. Rule 121: Check It twice. Rule 122: Check It twice. Rule 123: Check It twice. Rule 124: Check It twice. Rule 125: Check It twice. Rule 126: Check It twice. Rule 127: Check It twice. Rule 128: Check It twice. Rule 129: Check It twice. Rule 130: Check It twice. Rule 131: Check It twice. Rule 132: Check It twice. Rule 133: Check It twice. Rule 134: Check It twice. Rule 135: Check It twice. Rule 136: Check It twice. Rule 137: Check It twice. Rule 138: Check It twice. Rule 139: Check It twice. Rule 140: Check It twice. Rule 141: Check It twice. Rule 142: Check It twice. Rule 143: Check It twice. Rule 144: Check It twice. Rule 145: Check It twice. Rule 146: Check It twice. Rule 147: Check It twice. Rule 148: Check It twice. Rule 149: Check It twice. Rule 150: Check It twice. Rule 151: Check It twice. Rule 152: Check It twice. Rule 153: Check It twice. Rule 154: Check It twice. Rule 155: Check It twice. Rule 156: Check It twice. Rule 157: Check It twice. Rule 158: Check It twice. Rule 159: Check It twice. Rule 160: Check It twice. Rule 161: Check It twice. Rule 162: Check It twice. Rule 163: Check It twice. Rule 164: Check It twice. Rule 165: Check It twice. Rule 166: Check It twice. Rule 167: Check It twice. Rule 168: Check It twice. Rule 169: Check It twice. Rule 170: Check It twice. Rule 171: Check It twice. Rule 172: Check It twice. Rule 173: Check It twice. Rule 174: Check It twice. Rule 175: Check It twice. Rule 176: Check It twice. Rule 177: Check It twice. Rule 178: Check It twice. Rule 179: Check It twice. Rule 180: Check It twice. Rule 181: Check It twice. Rule 182: Check It twice. Rule 183: Check It twice. Rule 184: Check It twice. Rule 185: Check It twice. Rule 186: Check It twice. Rule 187: Check It twice. Rule 188: Check It twice. Rule 189: Check It twice. Rule 190: C The End. \\n\""}
        - {step: 4, check: import, resource: agent, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 4, check: import, resource: environment, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 4, check: import, resource: event-order, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 4, check: import, resource: event-repeats, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 4, check: import, resource: expression, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 4, check: import, resource: most-events, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 4, check: import, resource: name, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 4, check: import, resource: text, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
        - {step: 4, check: import, resource: timezone, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/transitions/deployment-stores:
        - {step: 3, check: remote, resource: stores, kind: deployment, path: resources, expected: '{"$len": 2}', actual: '[]'}
        - {step: 3, check: remote, resource: stores, kind: deployment, path: 'resources[0].memory_store_id', expected: '{"$id": "facts"}', actual: absent}
        - {step: 3, check: remote, resource: stores, kind: deployment, path: 'resources[1].memory_store_id', expected: '{"$id": "notes"}', actual: absent}
        - {step: 3, check: remote, resource: stores-later, kind: deployment, path: resources, expected: '{"$len": 2}', actual: '[]'}
        - {step: 3, check: remote, resource: stores-later, kind: deployment, path: 'resources[0].memory_store_id', expected: '{"$id": "notes"}', actual: absent}
        - {step: 3, check: remote, resource: stores-later, kind: deployment, path: 'resources[1].memory_store_id', expected: '{"$id": "facts"}', actual: absent}
        - {step: 6, check: import, resource: access, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 6, check: import, resource: access-later, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 6, check: import, resource: instructions, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 6, check: import, resource: instructions-later, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 6, check: import, resource: stores, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, resources]', only_with: [import]}
        - {step: 6, check: import, resource: stores-later, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/transitions/deployment-vaults:
        - {step: 3, check: remote, resource: vaults, kind: deployment, path: vault_ids, expected: '{"$len": 3}', actual: '[]'}
        - {step: 3, check: remote, resource: vaults, kind: deployment, path: 'vault_ids[0]', expected: '{"$id": "spare"}', actual: absent}
        - {step: 3, check: remote, resource: vaults, kind: deployment, path: 'vault_ids[1]', expected: '{"$id": "keys"}', actual: absent}
        - {step: 3, check: remote, resource: vaults, kind: deployment, path: 'vault_ids[2]', expected: '{"$id": "tokens"}', actual: absent}
        - {step: 3, check: remote, resource: vaults-later, kind: deployment, path: vault_ids, expected: '{"$len": 3}', actual: '[]'}
        - {step: 3, check: remote, resource: vaults-later, kind: deployment, path: 'vault_ids[0]', expected: '{"$id": "tokens"}', actual: absent}
        - {step: 3, check: remote, resource: vaults-later, kind: deployment, path: 'vault_ids[1]', expected: '{"$id": "keys"}', actual: absent}
        - {step: 3, check: remote, resource: vaults-later, kind: deployment, path: 'vault_ids[2]', expected: '{"$id": "spare"}', actual: absent}
        - {step: 6, check: import, resource: vaults, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, vault_ids]', only_with: [import]}
        - {step: 6, check: import, resource: vaults-later, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events]', only_with: [import]}
      cases/vaults/archived-elsewhere:
        - {step: 3, check: import, resource: report, kind: deployment, path: initial_events, expected: noop, actual: 'update [initial_events, vault_ids]', only_with: [import]}
  # provider/deployment_resource.go, Schema and agentIDFromRaw: agent_id takes an id alone, and the
  # reply's version is dropped.
  - fault: A deployment is not re-pinned when its agent gets a new version.
    tool_version: v0.3.1
    cases:
      cases/faults/update-lands-then-fails:
        - {step: 2, check: remote, resource: report, kind: deployment, path: agent.version, expected: '2', actual: '1'}
      cases/references/chain-repins:
        - {step: 2, check: plan, resource: daily, kind: deployment, path: agent, expected: 'update [agent]', actual: noop}
      cases/references/repin-after-repair:
        - {step: 2, check: plan, resource: report, kind: deployment, path: agent, expected: 'update [agent]', actual: noop}
        - {step: 2, check: remote, resource: report, kind: deployment, path: agent.version, expected: '3', actual: '1'}
  # provider/skill_resource.go, Update hands the new version to applySkill as if it were the skill.
  # Every later refresh is refused for that id, so the destroy removes nothing.
  - fault: A skill's update stores the version's id as the skill's, which fails the apply and loses the skill.
    tool_version: v0.3.1
    cases:
      cases/each_request/skill:
        - {step: 2, check: apply, resource: style, kind: skill, path: created_at, expected: success, actual: 'Provider produced inconsistent result after apply: .created_at: was cty.StringVal("{time}"), but now cty.StringVal("{time}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: id, expected: success, actual: 'Provider produced inconsistent result after apply: .id: was cty.StringVal("{id of style}"), but now cty.StringVal("{version id 2 of style}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: type, expected: success, actual: 'Provider produced inconsistent result after apply: .type: was cty.StringVal("skill"), but now cty.StringVal("skill_version").'}
        - {step: 2, check: tracking, resource: style, kind: skill, expected: tracked, actual: untracked}
        - {check: teardown, expected: success, actual: 'Error reading skill: claude api error (400 invalid_request_error): Invalid skill ID.'}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
      cases/faults/failed-update:
        - {step: 3, check: apply, resource: style, kind: skill, path: created_at, expected: success, actual: 'Provider produced inconsistent result after apply: .created_at: was cty.StringVal("{time}"), but now cty.StringVal("{time}").'}
        - {step: 3, check: apply, resource: style, kind: skill, path: id, expected: success, actual: 'Provider produced inconsistent result after apply: .id: was cty.StringVal("{id of style}"), but now cty.StringVal("{version id 2 of style}").'}
        - {step: 3, check: apply, resource: style, kind: skill, path: type, expected: success, actual: 'Provider produced inconsistent result after apply: .type: was cty.StringVal("skill"), but now cty.StringVal("skill_version").'}
        - {step: 3, check: tracking, resource: style, kind: skill, expected: tracked, actual: untracked}
        - {check: teardown, expected: success, actual: 'Error reading skill: claude api error (400 invalid_request_error): Invalid skill ID.'}
        - {check: teardown, resource: keys, kind: vault, expected: gone, actual: active}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
      cases/faults/stale-read-before-repin:
        - {step: 2, check: faults, expected: '{"action": "update", "kind": "agent"}', actual: none}
        - {step: 2, check: apply, resource: style, kind: skill, path: created_at, expected: success, actual: 'Provider produced inconsistent result after apply: .created_at: was cty.StringVal("{time}"), but now cty.StringVal("{time}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: id, expected: success, actual: 'Provider produced inconsistent result after apply: .id: was cty.StringVal("{id of style}"), but now cty.StringVal("{version id 2 of style}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: type, expected: success, actual: 'Provider produced inconsistent result after apply: .type: was cty.StringVal("skill"), but now cty.StringVal("skill_version").'}
        - {step: 2, check: tracking, resource: style, kind: skill, expected: tracked, actual: untracked}
        - {check: teardown, expected: success, actual: 'Error reading skill: claude api error (400 invalid_request_error): Invalid skill ID.'}
        - {check: teardown, resource: report, kind: deployment, expected: gone, actual: active}
        - {check: teardown, resource: sandbox, kind: environment, expected: gone, actual: active}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
        - {check: teardown, resource: worker, kind: agent, expected: gone, actual: active}
      cases/references/chain-repins:
        - {step: 2, check: apply, resource: style, kind: skill, path: created_at, expected: success, actual: 'Provider produced inconsistent result after apply: .created_at: was cty.StringVal("{time}"), but now cty.StringVal("{time}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: id, expected: success, actual: 'Provider produced inconsistent result after apply: .id: was cty.StringVal("{id of style}"), but now cty.StringVal("{version id 3 of style}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: type, expected: success, actual: 'Provider produced inconsistent result after apply: .type: was cty.StringVal("skill"), but now cty.StringVal("skill_version").'}
        - {step: 2, check: tracking, resource: style, kind: skill, expected: tracked, actual: untracked}
        - {check: teardown, expected: success, actual: 'Error reading skill: claude api error (400 invalid_request_error): Invalid skill ID.'}
        - {check: teardown, resource: daily, kind: deployment, expected: gone, actual: active}
        - {check: teardown, resource: lead, kind: agent, expected: gone, actual: active}
        - {check: teardown, resource: member, kind: agent, expected: gone, actual: active}
        - {check: teardown, resource: sandbox, kind: environment, expected: gone, actual: active}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
      cases/references/floating-skill:
        - {step: 2, check: apply, resource: style, kind: skill, path: created_at, expected: success, actual: 'Provider produced inconsistent result after apply: .created_at: was cty.StringVal("{time}"), but now cty.StringVal("{time}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: id, expected: success, actual: 'Provider produced inconsistent result after apply: .id: was cty.StringVal("{id of style}"), but now cty.StringVal("{version id 2 of style}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: type, expected: success, actual: 'Provider produced inconsistent result after apply: .type: was cty.StringVal("skill"), but now cty.StringVal("skill_version").'}
        - {step: 2, check: tracking, resource: style, kind: skill, expected: tracked, actual: untracked}
        - {check: teardown, expected: success, actual: 'Error reading skill: claude api error (400 invalid_request_error): Invalid skill ID.'}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
        - {check: teardown, resource: writer, kind: agent, expected: gone, actual: active}
      cases/requests/no-rejected-writes:
        - {step: 2, check: apply, resource: style, kind: skill, path: created_at, expected: success, actual: 'Provider produced inconsistent result after apply: .created_at: was cty.StringVal("{time}"), but now cty.StringVal("{time}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: id, expected: success, actual: 'Provider produced inconsistent result after apply: .id: was cty.StringVal("{id of style}"), but now cty.StringVal("{version id 2 of style}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: type, expected: success, actual: 'Provider produced inconsistent result after apply: .type: was cty.StringVal("skill"), but now cty.StringVal("skill_version").'}
        - {step: 2, check: tracking, resource: style, kind: skill, expected: tracked, actual: untracked}
        - {check: teardown, expected: success, actual: 'Error reading skill: claude api error (400 invalid_request_error): Invalid skill ID.'}
        - {check: teardown, resource: keys, kind: vault, expected: gone, actual: active}
        - {check: teardown, resource: notes, kind: memory_store, expected: gone, actual: active}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
      cases/requests/plan-writes-nothing:
        - {step: 2, check: apply, resource: style, kind: skill, path: created_at, expected: success, actual: 'Provider produced inconsistent result after apply: .created_at: was cty.StringVal("{time}"), but now cty.StringVal("{time}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: id, expected: success, actual: 'Provider produced inconsistent result after apply: .id: was cty.StringVal("{id of style}"), but now cty.StringVal("{version id 2 of style}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: type, expected: success, actual: 'Provider produced inconsistent result after apply: .type: was cty.StringVal("skill"), but now cty.StringVal("skill_version").'}
        - {step: 2, check: tracking, resource: style, kind: skill, expected: tracked, actual: untracked}
        - {check: teardown, expected: success, actual: 'Error reading skill: claude api error (400 invalid_request_error): Invalid skill ID.'}
        - {check: teardown, resource: report, kind: deployment, expected: gone, actual: active}
        - {check: teardown, resource: sandbox, kind: environment, expected: gone, actual: active}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
        - {check: teardown, resource: worker, kind: agent, expected: gone, actual: active}
      cases/skills/add-and-delete-files:
        - {step: 2, check: apply, resource: style, kind: skill, path: created_at, expected: success, actual: 'Provider produced inconsistent result after apply: .created_at: was cty.StringVal("{time}"), but now cty.StringVal("{time}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: id, expected: success, actual: 'Provider produced inconsistent result after apply: .id: was cty.StringVal("{id of style}"), but now cty.StringVal("{version id 2 of style}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: type, expected: success, actual: 'Provider produced inconsistent result after apply: .type: was cty.StringVal("skill"), but now cty.StringVal("skill_version").'}
        - {step: 2, check: tracking, resource: style, kind: skill, expected: tracked, actual: untracked}
        - {check: teardown, expected: success, actual: 'Error reading skill: claude api error (400 invalid_request_error): Invalid skill ID.'}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
      cases/skills/binary-files:
        - {step: 2, check: apply, resource: brand, kind: skill, path: created_at, expected: success, actual: 'Provider produced inconsistent result after apply: .created_at: was cty.StringVal("{time}"), but now cty.StringVal("{time}").'}
        - {step: 2, check: apply, resource: brand, kind: skill, path: id, expected: success, actual: 'Provider produced inconsistent result after apply: .id: was cty.StringVal("{id of brand}"), but now cty.StringVal("{version id 2 of brand}").'}
        - {step: 2, check: apply, resource: brand, kind: skill, path: type, expected: success, actual: 'Provider produced inconsistent result after apply: .type: was cty.StringVal("skill"), but now cty.StringVal("skill_version").'}
        - {step: 2, check: tracking, resource: brand, kind: skill, expected: tracked, actual: untracked}
        - {check: teardown, expected: success, actual: 'Error reading skill: claude api error (400 invalid_request_error): Invalid skill ID.'}
        - {check: teardown, resource: brand, kind: skill, expected: gone, actual: active}
      cases/skills/create-and-remove:
        - {step: 2, check: apply, resource: style, kind: skill, path: created_at, expected: success, actual: 'Provider produced inconsistent result after apply: .created_at: was cty.StringVal("{time}"), but now cty.StringVal("{time}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: id, expected: success, actual: 'Provider produced inconsistent result after apply: .id: was cty.StringVal("{id of style}"), but now cty.StringVal("{version id 2 of style}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: type, expected: success, actual: 'Provider produced inconsistent result after apply: .type: was cty.StringVal("skill"), but now cty.StringVal("skill_version").'}
        - {step: 2, check: tracking, resource: style, kind: skill, expected: tracked, actual: untracked}
        - {check: teardown, expected: success, actual: 'Error reading skill: claude api error (400 invalid_request_error): Invalid skill ID.'}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
      cases/skills/from-a-folder:
        - {step: 2, check: apply, resource: report, kind: skill, path: created_at, expected: success, actual: 'Provider produced inconsistent result after apply: .created_at: was cty.StringVal("{time}"), but now cty.StringVal("{time}").'}
        - {step: 2, check: apply, resource: report, kind: skill, path: id, expected: success, actual: 'Provider produced inconsistent result after apply: .id: was cty.StringVal("{id of report}"), but now cty.StringVal("{version id 2 of report}").'}
        - {step: 2, check: apply, resource: report, kind: skill, path: type, expected: success, actual: 'Provider produced inconsistent result after apply: .type: was cty.StringVal("skill"), but now cty.StringVal("skill_version").'}
        - {step: 2, check: tracking, resource: report, kind: skill, expected: tracked, actual: untracked}
        - {check: teardown, expected: success, actual: 'Error reading skill: claude api error (400 invalid_request_error): Invalid skill ID.'}
        - {check: teardown, resource: report, kind: skill, expected: gone, actual: active}
      cases/skills/move-a-file:
        - {step: 2, check: apply, resource: style, kind: skill, path: created_at, expected: success, actual: 'Provider produced inconsistent result after apply: .created_at: was cty.StringVal("{time}"), but now cty.StringVal("{time}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: id, expected: success, actual: 'Provider produced inconsistent result after apply: .id: was cty.StringVal("{id of style}"), but now cty.StringVal("{version id 2 of style}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: type, expected: success, actual: 'Provider produced inconsistent result after apply: .type: was cty.StringVal("skill"), but now cty.StringVal("skill_version").'}
        - {step: 2, check: tracking, resource: style, kind: skill, expected: tracked, actual: untracked}
        - {check: teardown, expected: success, actual: 'Error reading skill: claude api error (400 invalid_request_error): Invalid skill ID.'}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
      cases/skills/same-length-edit:
        - {step: 2, check: apply, resource: style, kind: skill, path: created_at, expected: success, actual: 'Provider produced inconsistent result after apply: .created_at: was cty.StringVal("{time}"), but now cty.StringVal("{time}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: id, expected: success, actual: 'Provider produced inconsistent result after apply: .id: was cty.StringVal("{id of style}"), but now cty.StringVal("{version id 2 of style}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: type, expected: success, actual: 'Provider produced inconsistent result after apply: .type: was cty.StringVal("skill"), but now cty.StringVal("skill_version").'}
        - {step: 2, check: tracking, resource: style, kind: skill, expected: tracked, actual: untracked}
        - {check: teardown, expected: success, actual: 'Error reading skill: claude api error (400 invalid_request_error): Invalid skill ID.'}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
      cases/spellings/skill:
        - {step: 2, check: apply, resource: style, kind: skill, path: created_at, expected: success, actual: 'Provider produced inconsistent result after apply: .created_at: was cty.StringVal("{time}"), but now cty.StringVal("{time}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: id, expected: success, actual: 'Provider produced inconsistent result after apply: .id: was cty.StringVal("{id of style}"), but now cty.StringVal("{version id 2 of style}").'}
        - {step: 2, check: apply, resource: style, kind: skill, path: type, expected: success, actual: 'Provider produced inconsistent result after apply: .type: was cty.StringVal("skill"), but now cty.StringVal("skill_version").'}
        - {step: 2, check: tracking, resource: style, kind: skill, expected: tracked, actual: untracked}
        - {check: teardown, expected: success, actual: 'Error reading skill: claude api error (400 invalid_request_error): Invalid skill ID.'}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
  # provider/skill_resource.go, Delete calls only DeleteSkill in client/skills.go, under the beta
  # that refuses a skill with versions.
  - fault: No skill can be destroyed, since its versions are not deleted first.
    tool_version: v0.3.1
    cases:
      cases/each_request/skill:
        - {variation: 'step 1, create of skill in apply, refused', check: teardown, resource: style, kind: skill, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
      cases/imports/agent-fields:
        - {check: teardown, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
        - {check: teardown, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
        - {check: teardown, resource: style, kind: skill, expected: success, actual: apply_errored}
        - {check: teardown, resource: terms, kind: skill, expected: gone, actual: active}
        - {check: teardown, resource: terms, kind: skill, expected: success, actual: apply_errored}
      cases/imports/skill:
        - {step: 2, check: import, resource: style, kind: skill, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
        - {check: teardown, resource: style, kind: skill, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
      cases/references/attach-and-detach-skill:
        - {check: teardown, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
        - {check: teardown, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
        - {check: teardown, resource: legal, kind: skill, expected: gone, actual: active}
        - {check: teardown, resource: legal, kind: skill, expected: success, actual: apply_errored}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
        - {check: teardown, resource: style, kind: skill, expected: success, actual: apply_errored}
        - {step: 5, check: import, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.', only_with: [import]}
        - {step: 5, check: import, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.', only_with: [import]}
        - {step: 5, check: import, resource: legal, kind: skill, expected: success, actual: apply_errored, only_with: [import]}
        - {step: 5, check: import, resource: style, kind: skill, expected: success, actual: apply_errored, only_with: [import]}
      cases/references/detached-elsewhere:
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
        - {check: teardown, resource: style, kind: skill, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
      cases/requests/no-needless-writes:
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
        - {check: teardown, resource: style, kind: skill, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
        - {step: 3, check: import, resource: style, kind: skill, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.', only_with: [import]}
      cases/skills/awkward-files:
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
        - {check: teardown, resource: style, kind: skill, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
        - {step: 2, check: import, resource: style, kind: skill, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.', only_with: [import]}
      cases/skills/deleted-elsewhere:
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
        - {check: teardown, resource: style, kind: skill, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
      cases/skills/many-versions:
        - {step: 2, check: apply, resource: style, kind: skill, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
        - {check: teardown, resource: style, kind: skill, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
      cases/skills/nested-folders:
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
        - {check: teardown, resource: style, kind: skill, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
        - {step: 2, check: import, resource: style, kind: skill, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.', only_with: [import]}
      cases/skills/new-display-name:
        - {step: 2, check: import, resource: style, kind: skill, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
        - {check: teardown, resource: style, kind: skill, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
      cases/skills/new-logical-name:
        - {check: teardown, resource: house-style, kind: skill, expected: gone, actual: active}
        - {check: teardown, resource: house-style, kind: skill, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
        - {step: 3, check: import, resource: house-style, kind: skill, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.', only_with: [import]}
      cases/skills/published-elsewhere:
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
        - {check: teardown, resource: style, kind: skill, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
        - {step: 3, check: import, resource: style, kind: skill, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.', only_with: [import]}
      cases/spellings/agent:
        - {check: teardown, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
        - {check: teardown, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
        - {check: teardown, resource: style, kind: skill, expected: success, actual: apply_errored}
        - {check: teardown, resource: terms, kind: skill, expected: gone, actual: active}
        - {check: teardown, resource: terms, kind: skill, expected: success, actual: apply_errored}
      cases/transitions/agent-skills:
        - {check: teardown, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
        - {check: teardown, expected: success, actual: 'Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first.'}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
        - {check: teardown, resource: style, kind: skill, expected: success, actual: apply_errored}
        - {check: teardown, resource: terms, kind: skill, expected: gone, actual: active}
        - {check: teardown, resource: terms, kind: skill, expected: success, actual: apply_errored}
  # provider/skill_resource.go, applySkill does not read display_title, whose change forces a
  # replacement.
  - fault: An import leaves a skill's title empty, so the next plan replaces the skill.
    tool_version: v0.3.1
    cases:
      cases/imports/skill:
        - {step: 2, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}'}
        - {step: 2, check: import, resource: style, kind: skill, path: display_title, expected: noop, actual: replace}
      cases/references/attach-and-detach-skill:
        - {step: 5, check: import, resource: legal, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of legal}', only_with: [import]}
        - {step: 5, check: import, resource: legal, kind: skill, path: display_title, expected: noop, actual: replace, only_with: [import]}
        - {step: 5, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}', only_with: [import]}
        - {step: 5, check: import, resource: style, kind: skill, path: display_title, expected: noop, actual: replace, only_with: [import]}
      cases/references/detached-elsewhere:
        - {step: 3, check: import, expected: none, actual: 'POST /v1/skills', only_with: [import]}
        - {step: 3, check: import, resource: lead, kind: agent, path: skills, expected: noop, actual: 'update [skills]', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, expected: success, actual: 'Error creating skill: claude api error (400 invalid_request_error): Skill cannot reuse an existing display_title: cf-{run}-style', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, path: display_title, expected: noop, actual: replace, only_with: [import]}
      cases/requests/no-needless-writes:
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, path: display_title, expected: noop, actual: replace, only_with: [import]}
      cases/skills/awkward-files:
        - {step: 2, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}', only_with: [import]}
        - {step: 2, check: import, resource: style, kind: skill, path: display_title, expected: noop, actual: replace, only_with: [import]}
      cases/skills/deleted-elsewhere:
        - {step: 3, check: import, expected: none, actual: 'POST /v1/skills', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, expected: success, actual: 'Error creating skill: claude api error (400 invalid_request_error): Skill cannot reuse an existing display_title: cf-{run}-style', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, path: display_title, expected: noop, actual: replace, only_with: [import]}
        - {step: 3, check: import, resource: writer, kind: agent, path: skills, expected: noop, actual: 'update [skills]', only_with: [import]}
      cases/skills/nested-folders:
        - {step: 2, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}', only_with: [import]}
        - {step: 2, check: import, resource: style, kind: skill, path: display_title, expected: noop, actual: replace, only_with: [import]}
      cases/skills/new-display-name:
        - {step: 2, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}'}
        - {step: 2, check: import, resource: style, kind: skill, path: display_title, expected: noop, actual: replace}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
      cases/skills/new-logical-name:
        - {step: 3, check: import, resource: house-style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of house-style}', only_with: [import]}
        - {step: 3, check: import, resource: house-style, kind: skill, path: display_title, expected: noop, actual: replace, only_with: [import]}
      cases/skills/published-elsewhere:
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, path: display_title, expected: noop, actual: replace, only_with: [import]}
      cases/transitions/agent-skills:
        - {step: 6, check: import, expected: none, actual: 'POST /v1/skills', only_with: [import]}
        - {step: 6, check: import, expected: none, actual: 'POST /v1/skills', only_with: [import]}
        - {step: 6, check: import, resource: custom, kind: agent, path: skills, expected: noop, actual: 'update [skills]', only_with: [import]}
        - {step: 6, check: import, resource: style, kind: skill, expected: success, actual: 'Error creating skill: claude api error (400 invalid_request_error): Skill cannot reuse an existing display_title: cf-{run}-style', only_with: [import]}
        - {step: 6, check: import, resource: style, kind: skill, path: display_title, expected: noop, actual: replace, only_with: [import]}
        - {step: 6, check: import, resource: terms, kind: skill, expected: success, actual: 'Error creating skill: claude api error (400 invalid_request_error): Skill cannot reuse an existing display_title: cf-{run}-terms', only_with: [import]}
        - {step: 6, check: import, resource: terms, kind: skill, path: display_title, expected: noop, actual: replace, only_with: [import]}
  # provider/vault_credential_resource.go, Create: both are computed, and credAuthBlock holds them
  # as pointers, which cannot be unknown.
  - fault: A credential that leaves out `networking` or `injection_location` cannot be created.
    tool_version: v0.3.1
    cases:
      cases/each_request/bearer-token:
        - {step: 1, check: requests, expected: '{"action": "create", "body": {"auth.token": "unreal-first-token"}, "count": 1, "outcome": "accepted"}', actual: '0'}
        - {step: 1, check: apply, resource: wiki, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
      cases/imports/credential:
        - {step: 1, check: apply, resource: wiki, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
      cases/imports/credentials-made-elsewhere:
        - {step: 2, check: import, resource: mail, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {step: 2, check: import, resource: wiki, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
      cases/imports/vault-credential-fields:
        - {step: 1, check: apply, resource: oauth-expiry, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {step: 1, check: apply, resource: oauth-scope, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {step: 1, check: apply, resource: variables-hosts, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {step: 1, check: apply, resource: variables-metadata, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
      cases/spellings/vault-credential:
        - {step: 1, check: apply, resource: oauth-expiry, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {step: 1, check: apply, resource: oauth-scope, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {step: 1, check: apply, resource: variables-hosts, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {step: 1, check: apply, resource: variables-metadata, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
      cases/transitions/vault-credential-oauth:
        - {step: 1, check: apply, resource: expiry, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {step: 1, check: apply, resource: expiry-later, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {step: 1, check: apply, resource: name, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {step: 1, check: apply, resource: scope, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {step: 1, check: apply, resource: scope-later, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
      cases/transitions/vault-credential-variables:
        - {step: 1, check: apply, resource: body-later, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {step: 1, check: apply, resource: header-later, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {step: 1, check: apply, resource: hosts, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {step: 1, check: apply, resource: metadata, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {step: 1, check: apply, resource: metadata-later, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {step: 1, check: apply, resource: networking, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
      cases/vault_credentials/bearer-token:
        - {step: 1, check: requests, expected: '{"action": "create", "body": {"auth.token": "unreal_Ab3+/x.Y~z-${0}-012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789=="}, "count": 1, "outcome": "accepted"}', actual: '0'}
        - {step: 1, check: apply, resource: wiki, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
      cases/vault_credentials/create-and-remove:
        - {step: 1, check: apply, resource: wiki, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
      cases/vault_credentials/fixed-fields:
        - {step: 1, check: apply, resource: client, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {step: 1, check: apply, resource: endpoint, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {step: 1, check: apply, resource: moved-token, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {step: 1, check: apply, resource: server, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
      cases/vault_credentials/oauth-secrets:
        - {step: 1, check: requests, expected: '{"action": "create", "body": {"auth.access_token": "unreal-Access+1=", "auth.refresh.refresh_token": "unreal-Refresh/1=", "auth.refresh.token_endpoint_auth.client_secret": "unreal~Secret.1"}, "count": 1, "outcome": "accepted"}', actual: '0'}
        - {step: 1, check: apply, resource: mail, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
      cases/vault_credentials/secret-is-not-resent:
        - {step: 1, check: apply, resource: mail, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
      cases/vault_credentials/variable-secret:
        - {step: 1, check: requests, expected: '{"action": "create", "body": {"auth.secret_value": "unreal \"Pass\" <&> \\n $HOME é"}, "count": 1, "outcome": "accepted"}', actual: '0'}
        - {step: 1, check: apply, resource: billing, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
  # Create in each provider/*_resource.go returns the error, and does not look for the object. A
  # skill's second upload is refused for its title.
  - fault: A create whose reply was lost or was a 5xx is forgotten, so the next apply makes it again and the first object leaks.
    tool_version: v0.3.1
    cases:
      cases/each_request/agent:
        - {variation: 'step 1, create of agent in apply, landed', step: 1, check: tracking, resource: worker, kind: agent, expected: tracked, actual: untracked}
        - {variation: 'step 1, create of agent in apply, landed', check: teardown, resource: worker, kind: agent, expected: gone, actual: active}
      cases/each_request/deployment:
        - {variation: 'step 1, create of deployment in apply, landed', step: 1, check: tracking, resource: report, kind: deployment, expected: tracked, actual: untracked}
        - {variation: 'step 2, create of deployment in apply, landed', step: 2, check: tracking, resource: report, kind: deployment, expected: tracked, actual: untracked}
      cases/each_request/environment:
        - {variation: 'step 1, create of environment in apply, landed', step: 1, check: tracking, resource: sandbox, kind: environment, expected: tracked, actual: untracked}
        - {variation: 'step 1, create of environment in apply, landed', check: teardown, resource: sandbox, kind: environment, expected: gone, actual: active}
        - {variation: 'step 2, create of environment in apply, landed', step: 2, check: tracking, resource: sandbox, kind: environment, expected: tracked, actual: untracked}
        - {variation: 'step 2, create of environment in apply, landed', check: teardown, resource: sandbox, kind: environment, expected: gone, actual: active}
      cases/each_request/memory:
        - {variation: 'step 1, create of memory in apply, landed', step: 1, check: apply, resource: tone, kind: memory, expected: success, actual: 'Error creating memory: claude api error (409 memory_path_conflict_error): path `/tone.md` conflicts with existing memory at `/tone.md`'}
      cases/each_request/memory-store:
        - {variation: 'step 1, create of memory_store in apply, landed', step: 1, check: tracking, resource: notes, kind: memory_store, expected: tracked, actual: untracked}
        - {variation: 'step 1, create of memory_store in apply, landed', check: teardown, resource: notes, kind: memory_store, expected: gone, actual: active}
      cases/each_request/paused-deployment:
        - {variation: 'step 1, create of deployment in apply, landed', step: 1, check: tracking, resource: report, kind: deployment, expected: tracked, actual: untracked}
      cases/each_request/skill:
        - {variation: 'step 1, create of skill in apply, landed', step: 1, check: apply, resource: style, kind: skill, expected: success, actual: 'Error creating skill: claude api error (400 invalid_request_error): Skill cannot reuse an existing display_title: cf-{run}-style'}
      cases/each_request/variable:
        - {variation: 'step 1, create of vault_credential in apply, landed', step: 1, check: apply, resource: wiki, kind: vault_credential, expected: success, actual: 'Error creating credential: claude api error (409 invalid_request_error): A credential with this secret_name already exists in the vault.'}
      cases/each_request/vault:
        - {variation: 'step 1, create of vault in apply, landed', step: 1, check: tracking, resource: keys, kind: vault, expected: tracked, actual: untracked}
        - {variation: 'step 1, create of vault in apply, landed', check: teardown, resource: keys, kind: vault, expected: gone, actual: active}
      cases/faults/create-lands-then-fails:
        - {step: 1, check: requests, expected: '{"action": "create", "count": 1, "kind": "agent", "outcome": "accepted"}', actual: '2'}
        - {step: 1, check: tracking, resource: writer, kind: agent, expected: tracked, actual: untracked}
        - {check: teardown, resource: writer, kind: agent, expected: gone, actual: active}
      cases/faults/create-reply-lost:
        - {step: 1, check: requests, expected: '{"action": "create", "count": 1, "outcome": "accepted"}', actual: '2'}
        - {step: 1, check: tracking, resource: notes, kind: memory_store, expected: tracked, actual: untracked}
        - {check: teardown, resource: notes, kind: memory_store, expected: gone, actual: active}
      cases/faults/dependencies-land-then-fail:
        - {step: 1, check: requests, expected: '{"action": "create", "count": 1, "kind": "environment", "outcome": "accepted"}', actual: '2'}
        - {step: 1, check: tracking, resource: sandbox, kind: environment, expected: tracked, actual: untracked}
        - {step: 2, check: requests, expected: '{"action": "create", "count": 1, "outcome": "accepted"}', actual: '2'}
        - {step: 2, check: tracking, resource: keys, kind: vault, expected: tracked, actual: untracked}
        - {step: 3, check: requests, expected: '{"action": "create", "count": 1, "outcome": "accepted"}', actual: '2'}
        - {step: 3, check: tracking, resource: report, kind: deployment, expected: tracked, actual: untracked}
        - {check: teardown, resource: keys, kind: vault, expected: gone, actual: active}
        - {check: teardown, resource: sandbox, kind: environment, expected: gone, actual: active}
      cases/faults/skill-upload-lands-then-fails:
        - {step: 1, check: apply, resource: style, kind: skill, expected: success, actual: 'Error creating skill: claude api error (400 invalid_request_error): Skill cannot reuse an existing display_title: cf-{run}-style'}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
  # client/client.go, IsNotFound: any 404 counts, whatever it names, and each Read then drops its
  # object.
  - fault: A 404 for the whole workspace is taken for deleted objects, so they are made again and the old ones leak.
    tool_version: v0.3.1
    cases:
      cases/faults/workspace-not-found:
        - {step: 2, check: error, expected: '{"$match": "(?i)404|not found"}', actual: success}
        - {step: 2, check: requests, expected: '{"action": "write", "count": 0}', actual: '2'}
        - {step: 2, check: tracking, resource: keys, kind: vault, expected: tracked, actual: untracked}
        - {step: 2, check: tracking, resource: writer, kind: agent, expected: tracked, actual: untracked}
        - {check: teardown, resource: keys, kind: vault, expected: gone, actual: active}
        - {check: teardown, resource: writer, kind: agent, expected: gone, actual: active}
  # provider/agent_resource.go, applyMetadata: an empty map in the reply becomes null, whatever the
  # configuration has.
  - fault: An empty metadata map is stored as null, so the plan never empties.
    tool_version: v0.3.1
    cases:
      cases/agents/explicit-empties:
        - {step: 1, check: replan, resource: writer, kind: agent, path: metadata, expected: noop, actual: 'update [metadata]'}
  # provider/agent_resource.go, Read: a null system is stored as null, whatever the configuration
  # has.
  - fault: An empty prompt never converges if the server reads it back as null, which is assumed.
    tool_version: v0.3.1
    cases:
      cases/agents/empty-text:
        - {step: 2, check: replan, resource: writer, kind: agent, path: system, expected: noop, actual: 'update [system]'}
  # provider/planmodifiers.go, envConfigModifier: hosts are compared exactly. The record's path is
  # only the first of the attributes that the replacement changes.
  - fault: A host in mixed case replaces the environment in every plan if the server lower-cases it, which is disputed.
    tool_version: v0.3.1
    cases:
      cases/environments/host-case:
        - {step: 1, check: replan, resource: sandbox, kind: environment, path: config.networking.allow_mcp_servers, expected: noop, actual: replace}
  # provider/planmodifiers.go, requiresReplaceIfKnownChanged compares the texts.
  - fault: JSON that is only spaced or ordered in another way replaces a deployment.
    tool_version: v0.3.1
    cases:
      cases/spellings/deployment:
        - {variation: 'spelling literal-json', step: 3, check: plan, resource: attachments-context, kind: deployment, path: initial_events, expected: noop, actual: replace}
        - {variation: 'spelling literal-json', step: 3, check: plan, resource: attachments-link, kind: deployment, path: initial_events, expected: noop, actual: replace}
        - {variation: 'spelling literal-json', step: 3, check: plan, resource: attachments-title, kind: deployment, path: initial_events, expected: noop, actual: replace}
        - {variation: 'spelling literal-json', step: 3, check: plan, resource: files-rubric, kind: deployment, path: initial_events, expected: noop, actual: replace}
        - {variation: 'spelling literal-json', step: 3, check: plan, resource: labels-schedule, kind: deployment, path: initial_events, expected: noop, actual: replace}
        - {variation: 'spelling literal-json', step: 3, check: plan, resource: outcomes-iterations, kind: deployment, path: initial_events, expected: noop, actual: replace}
        - {variation: 'spelling literal-json', step: 3, check: plan, resource: pausing-status, kind: deployment, path: initial_events, expected: noop, actual: replace}
        - {variation: 'spelling literal-json', step: 3, check: plan, resource: repositories-branch, kind: deployment, path: github_repositories, expected: noop, actual: replace}
        - {variation: 'spelling literal-json', step: 3, check: plan, resource: repositories-commit, kind: deployment, path: github_repositories, expected: noop, actual: replace}
        - {variation: 'spelling literal-json', step: 3, check: plan, resource: repositories-mount, kind: deployment, path: github_repositories, expected: noop, actual: replace}
        - {variation: 'spelling literal-json', step: 3, check: plan, resource: stores-access, kind: deployment, path: initial_events, expected: noop, actual: replace}
        - {variation: 'spelling literal-json', step: 3, check: plan, resource: stores-instructions, kind: deployment, path: initial_events, expected: noop, actual: replace}
        - {variation: 'spelling literal-json', step: 3, check: plan, resource: stores-stores, kind: deployment, path: initial_events, expected: noop, actual: replace}
        - {variation: 'spelling literal-json', step: 3, check: plan, resource: vaults-vaults, kind: deployment, path: initial_events, expected: noop, actual: replace}
  # provider/deployment_resource.go, Create returns the pause's error before it stores the id.
  - fault: A deployment whose pause fails just after its create is forgotten, so the next apply makes another and the first leaks.
    tool_version: v0.3.1
    cases:
      cases/each_request/paused-deployment:
        - variations:
            - step 1, update of deployment in apply, landed
            - step 1, update of deployment in apply, refused
          records:
            - {step: 1, check: tracking, resource: report, kind: deployment, expected: tracked, actual: untracked}
  # provider/vault_credential_resource.go, Schema: it is optional and computed, and takes the
  # state's value.
  - fault: A credential's `injection_location` that leaves the configuration stays.
    tool_version: v0.3.1
    cases:
      cases/transitions/vault-credential-variables:
        - {variation: 'the rest', step: 4, check: remote, resource: body, kind: vault_credential, path: auth.injection_location.body, expected: 'true', actual: 'false'}
        - {variation: 'the rest', step: 4, check: remote, resource: header, kind: vault_credential, path: auth.injection_location.header, expected: 'true', actual: 'false'}
  # provider/deployment_resource.go, Schema: paused is optional and computed, and takes the state's
  # value.
  - fault: A deployment stays paused when `paused` leaves the configuration.
    tool_version: v0.3.1
    cases:
      cases/deployments/pause:
        - {step: 3, check: plan, resource: report, kind: deployment, path: status, expected: 'update [status]', actual: noop}
        - {step: 3, check: remote, resource: report, kind: deployment, path: status, expected: '"active"', actual: '"paused"'}
        - {step: 4, check: remote, resource: report, kind: deployment, path: status, expected: '"active"', actual: '"paused"'}
      cases/transitions/deployment-pausing:
        - {step: 4, check: remote, resource: status-later, kind: deployment, path: status, expected: '"active"', actual: '"paused"'}
  # provider/vault_credential_resource.go reads auth into a pointer, and environment_resource.go a
  # list into strings. Neither can hold an unknown value.
  - fault: A value that is unknown while the configuration is validated or planned is a conversion error.
    tool_version: v0.3.1
    cases:
      cases/spellings/environment:
        - {variation: 'spelling unknown-parts', step: 2, check: plan, resource: networking-hosts, kind: environment, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
      cases/spellings/vault-credential:
        - {variation: 'spelling unknown', step: 1, check: plan, resource: stated-metadata, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {variation: 'spelling unknown', step: 1, check: plan, resource: stated-open, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
        - {variation: 'spelling unknown', step: 1, check: plan, resource: variables-header, kind: vault_credential, expected: success, actual: 'Value Conversion Error: Received unknown value, however the target type cannot handle unknown values.'}
  # provider/vault_credential_resource.go, Update leaves a null display_name out of the request.
  - fault: A credential's name that leaves the configuration is not cleared, which fails the apply.
    tool_version: v0.3.1
    cases:
      cases/vault_credentials/clear-name:
        - {step: 2, check: apply, resource: wiki, kind: vault_credential, path: display_name, expected: success, actual: 'Provider produced inconsistent result after apply: .display_name: was null, but now cty.StringVal("cf-{run}-wiki").'}
  # Read in each provider/*_resource.go believes the first reply, even a 404 or one that is older
  # than the state.
  - fault: 'Hardening: A read that lags a write is taken for drift or for loss.'
    tool_version: v0.3.1
    cases:
      cases/faults/read-lags-create:
        - {step: 1, check: replan, resource: keys, kind: vault, expected: noop, actual: replace}
        - {step: 1, check: replan, resource: notes, kind: memory_store, expected: noop, actual: replace}
        - {step: 1, check: replan, resource: sandbox, kind: environment, expected: noop, actual: replace}
        - {step: 1, check: replan, resource: worker, kind: agent, expected: noop, actual: replace}
      cases/faults/stale-read-after-update:
        - {step: 2, check: replan, resource: keys, kind: vault, path: display_name, expected: noop, actual: 'update [display_name]'}
  # provider/skill_resource.go, Read: latest_version is refreshed, but only source_hash and
  # source_dir plan an upload.
  - fault: 'Hardening: A skill version that was published elsewhere is not replaced.'
    tool_version: v0.3.1
    cases:
      cases/skills/published-elsewhere:
        - {step: 2, check: files, resource: style, kind: skill, path: 'files["SKILL.md"]', expected: '{"$match": "Keep sentences short"}', actual: '"---\nname: cf-{run}-style\ndescription: Explains the house style.\n---\nRamble freely.\n"'}
        - {step: 2, check: files, resource: style, kind: skill, path: 'files["extra.md"]', expected: '{"$unset": true}', actual: '"Not ours."'}
        - {step: 2, check: plan, resource: style, kind: skill, expected: update, actual: noop}
  # client/client.go, doRaw sends each request once.
  - fault: 'Hardening: A 429 is not retried.'
    tool_version: v0.3.1
    cases:
      cases/faults/rate-limit:
        - {step: 1, check: requests, expected: '{"action": "create", "count": 1, "outcome": "accepted"}', actual: '0'}
        - {step: 1, check: apply, resource: keys, kind: vault, expected: success, actual: 'Error creating vault: claude api error (429 rate_limit_error): The request could not be completed.'}
measured:
  cases/agents: [awkward-text, built-in-skill, clear-text, create-and-remove, custom-tool-schema,
    drift-in-declared-fields, edit-in-place, key-order, markup-in-schema, metadata, swap-mcp-server,
    toolset-defaults]
  cases/deployments: [create-and-remove]
  cases/environments: [create-and-remove, drift-in-networking, switch-networking, switch-off-flags]
  cases/faults: [failed-read, failed-removal, overloaded-create, slow-create, version-conflict]
  cases/imports: [agents, environment-fields, environments, equal-names, memory-fields,
    memory-store-fields, vault-and-store, vault-fields]
  cases/lifecycle: [deleted-elsewhere, equal-names, past-one-page, remove-what-is-gone,
    rename-and-edit]
  cases/memories: [content, drift, import, new-path, other-store, remove]
  cases/memory_stores: [create-and-remove, drift, drift-in-metadata, edit-and-clear, metadata]
  cases/references: [predefined-agents, switch-multiagent-form]
  cases/spellings: [memory, memory-store, vault]
  cases/transitions: [agent-speed, agent-text, memory-store-metadata, memory-store-text,
    memory-text, vault-credential-stated-variables, vault-labels]
  cases/vaults: [create-and-remove, drift, metadata, past-one-page]
