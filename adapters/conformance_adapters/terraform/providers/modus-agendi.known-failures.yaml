# What this provider gets wrong on the simulator. None of it was seen on the real service.
# A comment names the cause in the provider's folder internal/. That tracing is model-labelled.
# `conformance report RESULTS --known-failures FILE` refreshes this list.
schema: 2
failures:
  # Read in each provider/*_resource.go drops an object on a 404 alone. It stores archived_at, and
  # nothing acts on that.
  - fault: An object that was archived elsewhere stays in the state, and plans nothing.
    tool_version: v1.2.0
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
            - {step: 2, check: apply, resource: worker, kind: agent, expected: success, actual: 'Failed to update agent: anthropic api: status=400 type=invalid_request_error request_id={request} message=Cannot modify archived agent'}
      cases/each_request/deployment:
        - variations:
            - step 2, read of deployment in plan, gone
            - step 2, update of deployment in apply, gone
          records:
            - {step: 2, check: apply, resource: report, kind: deployment, expected: success, actual: 'Failed to update deployment: anthropic api: status=400 type=invalid_request_error request_id={request} message=Cannot modify archived deployment'}
      cases/each_request/paused-deployment:
        - variations:
            - step 2, read of deployment in plan, gone
            - step 2, update of deployment in apply, gone
          records:
            - {step: 2, check: apply, resource: report, kind: deployment, expected: success, actual: 'Failed to reconcile desired_status: anthropic api: status=400 type=invalid_request_error request_id={request} message=Cannot modify archived deployment'}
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
        - {step: 2, check: apply, resource: keys, kind: vault, expected: active, actual: archived}
        - {step: 3, check: apply, resource: keys, kind: vault, expected: active, actual: archived, only_with: [import]}
      cases/vault_credentials/create-and-remove:
        - {step: 2, check: apply, resource: keys, kind: vault, expected: active, actual: archived}
        - {step: 2, check: apply, resource: wiki, kind: vault_credential, expected: active, actual: archived}
        - {step: 2, check: remote, resource: wiki, kind: vault_credential, path: archived_at, expected: '{"$unset": true}', actual: '"{time}"'}
        - {step: 3, check: apply, resource: keys, kind: vault, expected: active, actual: archived}
        - {step: 3, check: remote, resource: keys, kind: vault, path: archived_at, expected: '{"$unset": true}', actual: '"{time}"'}
        - {step: 4, check: apply, resource: keys, kind: vault, expected: active, actual: archived, only_with: [import]}
      cases/vaults/archived-elsewhere:
        - {step: 2, check: apply, resource: keys, kind: vault, expected: active, actual: archived}
        - {step: 2, check: plan, resource: keys, kind: vault, expected: replace, actual: noop}
        - {step: 2, check: remote, resource: keys, kind: vault, path: archived_at, expected: '{"$unset": true}', actual: '"{time}"'}
        - {step: 2, check: plan, resource: report, kind: deployment, path: vault_ids, expected: 'update [vault_ids]', actual: noop}
        - {step: 3, check: apply, resource: keys, kind: vault, expected: active, actual: archived, only_with: [import]}
  # provider/agent_resource.go, Schema: tools, mcp_servers, skills and multiagent are optional and
  # computed, and take the state's value. The manual says that an omitted one is kept, but not that
  # each later plan is an update. The table does not declare them kept, since they grant access.
  - fault: A list or roster that the configuration leaves out keeps the server's value, and the plan never empties.
    tool_version: v1.2.0
    cases:
      cases/agents/drift-in-undeclared-fields:
        - {step: 2, check: plan, resource: writer, kind: agent, path: mcp_servers, expected: 'update [mcp_servers, system, tools]', actual: 'update [system]'}
        - {step: 2, check: remote, resource: writer, kind: agent, path: mcp_servers, expected: '{"$len": 0}', actual: '[{"name": "archive", "type": "url", "url": "https://archive.example.com/mcp"}]'}
        - {step: 2, check: remote, resource: writer, kind: agent, path: tools, expected: '{"$len": 0}', actual: '[{"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "archive", "type": "mcp_toolset"}]'}
        - {step: 2, check: replan, resource: writer, kind: agent, path: mcp_servers, expected: noop, actual: update}
      cases/agents/tool-list:
        - {step: 4, check: plan, resource: clerk, kind: agent, path: tools, expected: 'update [tools]', actual: update}
        - {step: 4, check: remote, resource: clerk, kind: agent, path: tools, expected: '{"$len": 0}', actual: '[{"description": "Shuts it.", "input_schema": {"type": "object"}, "name": "shut", "type": "custom"}]'}
        - {step: 4, check: replan, resource: clerk, kind: agent, path: tools, expected: noop, actual: update}
      cases/references/attach-and-detach-skill:
        - {step: 4, check: plan, resource: writer, kind: agent, path: skills, expected: 'update [skills]', actual: update}
        - {step: 4, check: remote, resource: writer, kind: agent, path: skills, expected: '{"$len": 0}', actual: '[{"skill_id": "{id of legal}", "type": "custom", "version": "{version 1 of legal}"}]'}
        - {step: 4, check: replan, resource: writer, kind: agent, path: skills, expected: noop, actual: update}
      cases/references/roster-edits:
        - {step: 4, check: plan, resource: lead, kind: agent, path: multiagent, expected: 'update [multiagent]', actual: update}
        - {step: 4, check: remote, resource: lead, kind: agent, path: multiagent, expected: '{"$unset": true}', actual: '{"agents": [{"id": "{id of editor}", "type": "agent", "version": 1}], "type": "coordinator"}'}
        - {step: 4, check: replan, resource: lead, kind: agent, path: multiagent, expected: noop, actual: update}
      cases/transitions/agent-custom-tools:
        - {step: 4, check: remote, resource: tools, kind: agent, path: tools, expected: '{"$len": 0}', actual: '[{"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_0", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_1", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_2", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_3", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_4", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_5", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_6", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_7", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_8", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_9", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_10", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_11", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_12", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_13", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_14", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_15", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_16", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_17", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_18", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_19", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_20", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_21", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_22", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_23", "type": "custom"}]'}
        - {step: 4, check: replan, resource: tools, kind: agent, path: tools, expected: noop, actual: update}
        - {step: 4, check: remote, resource: tools-later, kind: agent, path: tools, expected: '{"$len": 0}', actual: '[{"description": "Finds.", "input_schema": {"additionalProperties": false, "properties": {"Amount": {"default": 1234567.891, "minimum": 0, "multipleOf": 0.01, "type": "number"}, "id": {"examples": [7, 3, 7], "maximum": 9007199254740991, "type": "integer"}, "note": {"default": null, "description": " Größe, \"東京\"\n", "type": ["string", "null"]}, "options": {"default": {}, "properties": {}, "required": [], "type": "object"}, "zone": {"enum": ["west", "East", "", "central"], "pattern": "^\\w*$", "type": "string"}}, "required": ["zone", "Amount"], "type": "object"}, "name": "zip", "type": "custom"}, {"description": "Finds.", "input_schema": {"additionalProperties": false, "properties": {"Amount": {"default": 1234567.891, "minimum": 0, "multipleOf": 0.01, "type": "number"}, "id": {"examples": [7, 3, 7], "maximum": 9007199254740991, "type": "integer"}, "note": {"default": null, "description": " Größe, \"東京\"\n", "type": ["string", "null"]}, "options": {"default": {}, "properties": {}, "required": [], "type": "object"}, "zone": {"enum": ["west", "East", "", "central"], "pattern": "^\\w*$", "type": "string"}}, "required": ["zone", "Amount"], "type": "object"}, "name": "Add", "type": "custom"}, {"description": "Finds.", "input_schema": {"additionalProperties": false, "properties": {"Amount": {"default": 1234567.891, "minimum": 0, "multipleOf": 0.01, "type": "number"}, "id": {"examples": [7, 3, 7], "maximum": 9007199254740991, "type": "integer"}, "note": {"default": null, "description": " Größe, \"東京\"\n", "type": ["string", "null"]}, "options": {"default": {}, "properties": {}, "required": [], "type": "object"}, "zone": {"enum": ["west", "East", "", "central"], "pattern": "^\\w*$", "type": "string"}}, "required": ["zone", "Amount"], "type": "object"}, "name": "get_2-x", "type": "custom"}]'}
        - {step: 4, check: replan, resource: tools-later, kind: agent, path: tools, expected: noop, actual: update}
        - {step: 5, check: remote, resource: tools-later, kind: agent, path: tools, expected: '{"$len": 0}', actual: '[{"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_0", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_1", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_2", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_3", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_4", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_5", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_6", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_7", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_8", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_9", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_10", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_11", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_12", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_13", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_14", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_15", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_16", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_17", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_18", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_19", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_20", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_21", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_22", "type": "custom"}, {"description": "Finds.", "input_schema": {"type": "object"}, "name": "tool_23", "type": "custom"}]'}
        - {step: 5, check: replan, resource: tools-later, kind: agent, path: tools, expected: noop, actual: update}
      cases/transitions/agent-mcp-servers:
        - {step: 4, check: remote, resource: servers, kind: agent, path: mcp_servers, expected: '{"$len": 0}', actual: '[{"name": "s0", "type": "url", "url": "https://s0.example.com/MCP"}, {"name": "s1", "type": "url", "url": "https://s1.example.com/MCP"}, {"name": "s2", "type": "url", "url": "https://s2.example.com/MCP"}, {"name": "s3", "type": "url", "url": "https://s3.example.com/MCP"}, {"name": "s4", "type": "url", "url": "https://s4.example.com/MCP"}, {"name": "s5", "type": "url", "url": "https://s5.example.com/MCP"}, {"name": "s6", "type": "url", "url": "https://s6.example.com/MCP"}, {"name": "s7", "type": "url", "url": "https://s7.example.com/MCP"}, {"name": "s8", "type": "url", "url": "https://s8.example.com/MCP"}, {"name": "s9", "type": "url", "url": "https://s9.example.com/MCP"}, {"name": "s10", "type": "url", "url": "https://s10.example.com/MCP"}, {"name": "s11", "type": "url", "url": "https://s11.example.com/MCP"}, {"name": "s12", "type": "url", "url": "https://s12.example.com/MCP"}, {"name": "s13", "type": "url", "url": "https://s13.example.com/MCP"}, {"name": "s14", "type": "url", "url": "https://s14.example.com/MCP"}, {"name": "s15", "type": "url", "url": "https://s15.example.com/MCP"}, {"name": "s16", "type": "url", "url": "https://s16.example.com/MCP"}, {"name": "s17", "type": "url", "url": "https://s17.example.com/MCP"}, {"name": "s18", "type": "url", "url": "https://s18.example.com/MCP"}, {"name": "s19", "type": "url", "url": "https://s19.example.com/MCP"}]'}
        - {step: 4, check: remote, resource: servers, kind: agent, path: tools, expected: '{"$len": 0}', actual: '[{"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s0", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s1", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s2", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s3", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s4", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s5", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s6", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s7", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s8", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s9", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s10", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s11", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s12", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s13", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s14", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s15", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s16", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s17", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s18", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s19", "type": "mcp_toolset"}]'}
        - {step: 4, check: replan, resource: servers, kind: agent, path: mcp_servers, expected: noop, actual: update}
        - {step: 4, check: remote, resource: servers-later, kind: agent, path: mcp_servers, expected: '{"$len": 0}', actual: '[{"name": "Wiki", "type": "url", "url": "https://wiki.example.com/MCP"}, {"name": "bank", "type": "url", "url": "https://bank.example.com/MCP"}, {"name": "Docs_EU-2", "type": "url", "url": "https://docs.example.com/mcp/"}]'}
        - {step: 4, check: remote, resource: servers-later, kind: agent, path: tools, expected: '{"$len": 0}', actual: '[{"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "Wiki", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "bank", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "Docs_EU-2", "type": "mcp_toolset"}]'}
        - {step: 4, check: replan, resource: servers-later, kind: agent, path: mcp_servers, expected: noop, actual: update}
        - {step: 5, check: remote, resource: servers-later, kind: agent, path: mcp_servers, expected: '{"$len": 0}', actual: '[{"name": "s0", "type": "url", "url": "https://s0.example.com/MCP"}, {"name": "s1", "type": "url", "url": "https://s1.example.com/MCP"}, {"name": "s2", "type": "url", "url": "https://s2.example.com/MCP"}, {"name": "s3", "type": "url", "url": "https://s3.example.com/MCP"}, {"name": "s4", "type": "url", "url": "https://s4.example.com/MCP"}, {"name": "s5", "type": "url", "url": "https://s5.example.com/MCP"}, {"name": "s6", "type": "url", "url": "https://s6.example.com/MCP"}, {"name": "s7", "type": "url", "url": "https://s7.example.com/MCP"}, {"name": "s8", "type": "url", "url": "https://s8.example.com/MCP"}, {"name": "s9", "type": "url", "url": "https://s9.example.com/MCP"}, {"name": "s10", "type": "url", "url": "https://s10.example.com/MCP"}, {"name": "s11", "type": "url", "url": "https://s11.example.com/MCP"}, {"name": "s12", "type": "url", "url": "https://s12.example.com/MCP"}, {"name": "s13", "type": "url", "url": "https://s13.example.com/MCP"}, {"name": "s14", "type": "url", "url": "https://s14.example.com/MCP"}, {"name": "s15", "type": "url", "url": "https://s15.example.com/MCP"}, {"name": "s16", "type": "url", "url": "https://s16.example.com/MCP"}, {"name": "s17", "type": "url", "url": "https://s17.example.com/MCP"}, {"name": "s18", "type": "url", "url": "https://s18.example.com/MCP"}, {"name": "s19", "type": "url", "url": "https://s19.example.com/MCP"}]'}
        - {step: 5, check: remote, resource: servers-later, kind: agent, path: tools, expected: '{"$len": 0}', actual: '[{"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s0", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s1", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s2", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s3", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s4", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s5", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s6", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s7", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s8", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s9", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s10", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s11", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s12", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s13", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s14", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s15", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s16", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s17", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s18", "type": "mcp_toolset"}, {"configs": [], "default_config": {"enabled": true, "permission_policy": {"type": "always_ask"}}, "mcp_server_name": "s19", "type": "mcp_toolset"}]'}
        - {step: 5, check: replan, resource: servers-later, kind: agent, path: mcp_servers, expected: noop, actual: update}
      cases/transitions/agent-roster:
        - {step: 4, check: remote, resource: roster, kind: agent, path: multiagent, expected: '{"$unset": true}', actual: '{"agents": [{"id": "{id of checker}", "type": "agent", "version": 1}, {"id": "{id of writer}", "type": "agent", "version": 1}], "type": "coordinator"}'}
        - {step: 4, check: replan, resource: roster, kind: agent, path: multiagent, expected: noop, actual: update}
        - {step: 4, check: remote, resource: roster-later, kind: agent, path: multiagent, expected: '{"$unset": true}', actual: '{"agents": [{"id": "{id of writer}", "type": "agent", "version": 1}, {"id": "{id of checker}", "type": "agent", "version": 1}], "type": "coordinator"}'}
        - {step: 4, check: replan, resource: roster-later, kind: agent, path: multiagent, expected: noop, actual: update}
        - {step: 5, check: replan, resource: roster-later, kind: agent, path: multiagent, expected: noop, actual: update}
      cases/transitions/agent-skills:
        - {step: 4, check: remote, resource: built-in, kind: agent, path: skills, expected: '{"$len": 0}', actual: '[{"skill_id": "pdf", "type": "anthropic", "version": "latest"}]'}
        - {step: 4, check: replan, resource: built-in, kind: agent, path: skills, expected: noop, actual: update}
        - {step: 4, check: remote, resource: built-in-later, kind: agent, path: skills, expected: '{"$len": 0}', actual: '[{"skill_id": "xlsx", "type": "anthropic", "version": "latest"}, {"skill_id": "pdf", "type": "anthropic", "version": "latest"}]'}
        - {step: 4, check: replan, resource: built-in-later, kind: agent, path: skills, expected: noop, actual: update}
        - {step: 4, check: remote, resource: custom, kind: agent, path: skills, expected: '{"$len": 0}', actual: '[{"skill_id": "{id of terms}", "type": "custom", "version": "{version 1 of terms}"}, {"skill_id": "{id of style}", "type": "custom", "version": "{version 1 of style}"}]'}
        - {step: 4, check: replan, resource: custom, kind: agent, path: skills, expected: noop, actual: update}
        - {step: 4, check: remote, resource: custom-later, kind: agent, path: skills, expected: '{"$len": 0}', actual: '[{"skill_id": "{id of style}", "type": "custom", "version": "{version 1 of style}"}, {"skill_id": "{id of terms}", "type": "custom", "version": "{version 1 of terms}"}]'}
        - {step: 4, check: replan, resource: custom-later, kind: agent, path: skills, expected: noop, actual: update}
        - {step: 5, check: remote, resource: built-in-later, kind: agent, path: skills, expected: '{"$len": 0}', actual: '[{"skill_id": "pdf", "type": "anthropic", "version": "latest"}]'}
        - {step: 5, check: replan, resource: built-in-later, kind: agent, path: skills, expected: noop, actual: update}
        - {step: 5, check: replan, resource: custom-later, kind: agent, path: skills, expected: noop, actual: update}
  # provider/agent_nested_helpers.go, toolsListFromAPI: default_config and configs come from the
  # prior state and not from the reply. After an import they are null.
  - fault: A tool's options are never read back, so a policy that was loosened elsewhere stays, and an import plans an update.
    tool_version: v1.2.0
    cases:
      cases/agents/drift-in-default-policy:
        - {step: 2, check: plan, resource: clerk, kind: agent, path: tools, expected: 'update [tools]', actual: noop}
        - {step: 2, check: remote, resource: clerk, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_ask"', actual: '"always_allow"'}
      cases/imports/agent-fields:
        - {step: 2, check: import, resource: toolset-configs, kind: agent, expected: none, actual: 'POST /v1/agents/{id of toolset-configs}'}
        - {step: 2, check: import, resource: toolset-configs, kind: agent, path: tools, expected: noop, actual: 'update [tools]'}
        - {step: 2, check: import, resource: toolset-defaults, kind: agent, expected: none, actual: 'POST /v1/agents/{id of toolset-defaults}'}
        - {step: 2, check: import, resource: toolset-defaults, kind: agent, path: tools, expected: noop, actual: 'update [tools]'}
        - {step: 3, check: import, resource: toolset-configs, kind: agent, expected: none, actual: 'POST /v1/agents/{id of toolset-configs}', only_with: [import]}
        - {step: 3, check: import, resource: toolset-configs, kind: agent, path: tools, expected: noop, actual: 'update [tools]', only_with: [import]}
        - {step: 3, check: import, resource: toolset-defaults, kind: agent, expected: none, actual: 'POST /v1/agents/{id of toolset-defaults}', only_with: [import]}
        - {step: 3, check: import, resource: toolset-defaults, kind: agent, path: tools, expected: noop, actual: 'update [tools]', only_with: [import]}
      cases/imports/agents:
        - {step: 2, check: import, resource: clerk, kind: agent, expected: none, actual: 'POST /v1/agents/{id of clerk}'}
        - {step: 2, check: import, resource: clerk, kind: agent, path: tools, expected: noop, actual: 'update [tools]'}
        - {step: 2, check: plan, resource: clerk, kind: agent, path: tools, expected: noop, actual: 'update [tools]'}
        - {step: 4, check: import, resource: clerk, kind: agent, expected: none, actual: 'POST /v1/agents/{id of clerk}', only_with: [import]}
        - {step: 4, check: import, resource: clerk, kind: agent, path: tools, expected: noop, actual: 'update [tools]', only_with: [import]}
      cases/spellings/agent:
        - {step: 3, check: import, resource: toolset-configs, kind: agent, expected: none, actual: 'POST /v1/agents/{id of toolset-configs}', only_with: [import]}
        - {step: 3, check: import, resource: toolset-configs, kind: agent, path: tools, expected: noop, actual: 'update [tools]', only_with: [import]}
        - {step: 3, check: import, resource: toolset-defaults, kind: agent, expected: none, actual: 'POST /v1/agents/{id of toolset-defaults}', only_with: [import]}
        - {step: 3, check: import, resource: toolset-defaults, kind: agent, path: tools, expected: noop, actual: 'update [tools]', only_with: [import]}
      cases/transitions/agent-mcp-servers:
        - {step: 3, check: remote, resource: all-enabled, kind: agent, path: 'tools[0].default_config.enabled', expected: 'true', actual: 'false'}
        - {step: 3, check: remote, resource: all-enabled-later, kind: agent, path: 'tools[0].default_config.enabled', expected: 'false', actual: 'true'}
        - {step: 3, check: remote, resource: all-policy, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"auto"', actual: '"always_allow"'}
        - {step: 3, check: remote, resource: all-policy-later, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_allow"', actual: '"always_ask"'}
        - {step: 3, check: remote, resource: configs, kind: agent, path: 'tools[0].configs', expected: '{"$len": 2}', actual: '[{"enabled": false, "name": "searchDocs", "permission_policy": {"type": "always_allow"}}, {"enabled": false, "name": "delete_page", "permission_policy": {"type": "always_ask"}}, {"enabled": true, "name": "Get-2", "permission_policy": {"type": "always_ask"}}]'}
        - {step: 3, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs', expected: '{"$len": 3}', actual: '[]'}
        - {step: 3, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs[name=Get-2].enabled', expected: 'true', actual: absent}
        - {step: 3, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs[name=Get-2].name', expected: '"Get-2"', actual: absent}
        - {step: 3, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs[name=Get-2].permission_policy.type', expected: '"always_ask"', actual: absent}
        - {step: 3, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs[name=delete_page].enabled', expected: 'false', actual: absent}
        - {step: 3, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs[name=delete_page].name', expected: '"delete_page"', actual: absent}
        - {step: 3, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs[name=searchDocs].enabled', expected: 'false', actual: absent}
        - {step: 3, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs[name=searchDocs].name', expected: '"searchDocs"', actual: absent}
        - {step: 3, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs[name=searchDocs].permission_policy.type', expected: '"always_allow"', actual: absent}
        - {step: 3, check: remote, resource: defaults, kind: agent, path: 'tools[0].default_config.enabled', expected: 'true', actual: 'false'}
        - {step: 3, check: remote, resource: defaults, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"auto"', actual: '"always_allow"'}
        - {step: 3, check: remote, resource: defaults-later, kind: agent, path: 'tools[0].default_config.enabled', expected: 'false', actual: 'true'}
        - {step: 3, check: remote, resource: defaults-later, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_allow"', actual: '"always_ask"'}
        - {step: 3, check: remote, resource: one-enabled, kind: agent, path: 'tools[0].configs[0].enabled', expected: 'true', actual: 'false'}
        - {step: 3, check: remote, resource: one-enabled-later, kind: agent, path: 'tools[0].configs[0].enabled', expected: 'false', actual: 'true'}
        - {step: 3, check: remote, resource: one-name, kind: agent, path: 'tools[0].configs[0].name', expected: '"delete_page"', actual: '"searchDocs"'}
        - {step: 3, check: remote, resource: one-policy, kind: agent, path: 'tools[0].configs[0].permission_policy.type', expected: '"auto"', actual: '"always_allow"'}
        - {step: 3, check: remote, resource: one-policy-later, kind: agent, path: 'tools[0].configs[0].permission_policy.type', expected: '"always_allow"', actual: '"always_ask"'}
        - {step: 5, check: remote, resource: all-policy-later, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_ask"', actual: '"auto"'}
        - {step: 5, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs', expected: '{"$len": 0}', actual: '[{"enabled": false, "name": "searchDocs", "permission_policy": {"type": "always_allow"}}, {"enabled": false, "name": "delete_page", "permission_policy": {"type": "always_ask"}}]'}
        - {step: 5, check: remote, resource: defaults-later, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_ask"', actual: '"auto"'}
        - {step: 5, check: remote, resource: one-policy-later, kind: agent, path: 'tools[0].configs[0].permission_policy.type', expected: '"always_ask"', actual: '"auto"'}
      cases/transitions/agent-toolset:
        - {step: 3, check: remote, resource: all-enabled, kind: agent, path: 'tools[0].default_config.enabled', expected: 'true', actual: 'false'}
        - {step: 3, check: remote, resource: all-enabled-later, kind: agent, path: 'tools[0].default_config.enabled', expected: 'false', actual: 'true'}
        - {step: 3, check: remote, resource: all-policy, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"auto"', actual: '"always_ask"'}
        - {step: 3, check: remote, resource: all-policy-later, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_ask"', actual: '"always_allow"'}
        - {step: 3, check: remote, resource: configs, kind: agent, path: 'tools[0].configs', expected: '{"$len": 2}', actual: '[{"enabled": false, "name": "write", "permission_policy": {"type": "always_ask"}, "type": "write"}, {"enabled": false, "name": "bash", "permission_policy": {"type": "always_allow"}, "type": "bash"}, {"enabled": true, "name": "grep", "permission_policy": {"type": "always_allow"}, "type": "grep"}]'}
        - {step: 3, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs', expected: '{"$len": 3}', actual: '[]'}
        - {step: 3, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs[name=bash].enabled', expected: 'false', actual: absent}
        - {step: 3, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs[name=bash].name', expected: '"bash"', actual: absent}
        - {step: 3, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs[name=grep].enabled', expected: 'true', actual: absent}
        - {step: 3, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs[name=grep].name', expected: '"grep"', actual: absent}
        - {step: 3, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs[name=grep].permission_policy.type', expected: '"always_allow"', actual: absent}
        - {step: 3, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs[name=write].enabled', expected: 'false', actual: absent}
        - {step: 3, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs[name=write].name', expected: '"write"', actual: absent}
        - {step: 3, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs[name=write].permission_policy.type', expected: '"always_ask"', actual: absent}
        - {step: 3, check: remote, resource: defaults, kind: agent, path: 'tools[0].default_config.enabled', expected: 'true', actual: 'false'}
        - {step: 3, check: remote, resource: defaults, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"auto"', actual: '"always_ask"'}
        - {step: 3, check: remote, resource: defaults-later, kind: agent, path: 'tools[0].default_config.enabled', expected: 'false', actual: 'true'}
        - {step: 3, check: remote, resource: defaults-later, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_ask"', actual: '"always_allow"'}
        - {step: 3, check: remote, resource: one-enabled, kind: agent, path: 'tools[0].configs[0].enabled', expected: 'true', actual: 'false'}
        - {step: 3, check: remote, resource: one-enabled-later, kind: agent, path: 'tools[0].configs[0].enabled', expected: 'false', actual: 'true'}
        - {step: 3, check: remote, resource: one-name, kind: agent, path: 'tools[0].configs[0].name', expected: '"bash"', actual: '"write"'}
        - {step: 3, check: remote, resource: one-policy, kind: agent, path: 'tools[0].configs[0].permission_policy.type', expected: '"auto"', actual: '"always_ask"'}
        - {step: 3, check: remote, resource: one-policy-later, kind: agent, path: 'tools[0].configs[0].permission_policy.type', expected: '"always_ask"', actual: '"always_allow"'}
        - {step: 5, check: remote, resource: all-policy-later, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_allow"', actual: '"auto"'}
        - {step: 5, check: remote, resource: configs-later, kind: agent, path: 'tools[0].configs', expected: '{"$len": 0}', actual: '[{"enabled": false, "name": "write", "permission_policy": {"type": "always_ask"}, "type": "write"}, {"enabled": false, "name": "bash", "permission_policy": {"type": "always_allow"}, "type": "bash"}]'}
        - {step: 5, check: remote, resource: defaults-later, kind: agent, path: 'tools[0].default_config.permission_policy.type', expected: '"always_allow"', actual: '"auto"'}
        - {step: 5, check: remote, resource: one-policy-later, kind: agent, path: 'tools[0].configs[0].permission_policy.type', expected: '"always_allow"', actual: '"auto"'}
        - {step: 6, check: import, resource: all-enabled, kind: agent, expected: none, actual: 'POST /v1/agents/{id of all-enabled}', only_with: [import]}
        - {step: 6, check: import, resource: all-enabled, kind: agent, path: tools, expected: noop, actual: 'update [tools]', only_with: [import]}
        - {step: 6, check: import, resource: all-enabled-later, kind: agent, expected: none, actual: 'POST /v1/agents/{id of all-enabled-later}', only_with: [import]}
        - {step: 6, check: import, resource: all-enabled-later, kind: agent, path: tools, expected: noop, actual: 'update [tools]', only_with: [import]}
        - {step: 6, check: import, resource: all-policy, kind: agent, expected: none, actual: 'POST /v1/agents/{id of all-policy}', only_with: [import]}
        - {step: 6, check: import, resource: all-policy, kind: agent, path: tools, expected: noop, actual: 'update [tools]', only_with: [import]}
        - {step: 6, check: import, resource: all-policy-later, kind: agent, expected: none, actual: 'POST /v1/agents/{id of all-policy-later}', only_with: [import]}
        - {step: 6, check: import, resource: all-policy-later, kind: agent, path: tools, expected: noop, actual: 'update [tools]', only_with: [import]}
        - {step: 6, check: import, resource: configs, kind: agent, expected: none, actual: 'POST /v1/agents/{id of configs}', only_with: [import]}
        - {step: 6, check: import, resource: configs, kind: agent, path: tools, expected: noop, actual: 'update [tools]', only_with: [import]}
        - {step: 6, check: import, resource: defaults, kind: agent, expected: none, actual: 'POST /v1/agents/{id of defaults}', only_with: [import]}
        - {step: 6, check: import, resource: defaults, kind: agent, path: tools, expected: noop, actual: 'update [tools]', only_with: [import]}
        - {step: 6, check: import, resource: one-enabled, kind: agent, expected: none, actual: 'POST /v1/agents/{id of one-enabled}', only_with: [import]}
        - {step: 6, check: import, resource: one-enabled, kind: agent, path: tools, expected: noop, actual: 'update [tools]', only_with: [import]}
        - {step: 6, check: import, resource: one-enabled-later, kind: agent, expected: none, actual: 'POST /v1/agents/{id of one-enabled-later}', only_with: [import]}
        - {step: 6, check: import, resource: one-enabled-later, kind: agent, path: tools, expected: noop, actual: 'update [tools]', only_with: [import]}
        - {step: 6, check: import, resource: one-name, kind: agent, expected: none, actual: 'POST /v1/agents/{id of one-name}', only_with: [import]}
        - {step: 6, check: import, resource: one-name, kind: agent, path: tools, expected: noop, actual: 'update [tools]', only_with: [import]}
        - {step: 6, check: import, resource: one-policy, kind: agent, expected: none, actual: 'POST /v1/agents/{id of one-policy}', only_with: [import]}
        - {step: 6, check: import, resource: one-policy, kind: agent, path: tools, expected: noop, actual: 'update [tools]', only_with: [import]}
        - {step: 6, check: import, resource: one-policy-later, kind: agent, expected: none, actual: 'POST /v1/agents/{id of one-policy-later}', only_with: [import]}
        - {step: 6, check: import, resource: one-policy-later, kind: agent, path: tools, expected: noop, actual: 'update [tools]', only_with: [import]}
  # provider/environment_resource.go, Schema: both allow_ flags are optional and computed with no
  # default, although the manual says that they default to false.
  - fault: A networking flag that the configuration leaves out stays on, also when it was switched on elsewhere.
    tool_version: v1.2.0
    cases:
      cases/environments/clear-nested-keys:
        - {step: 3, check: remote, resource: sandbox, kind: environment, path: config.networking.allow_mcp_servers, expected: 'false', actual: 'true'}
      cases/environments/drift-in-undeclared-fields:
        - {step: 2, check: remote, resource: sandbox, kind: environment, path: config.networking.allow_mcp_servers, expected: 'false', actual: 'true'}
      cases/transitions/environment-networking:
        - {step: 4, check: remote, resource: managers-later, kind: environment, path: config.networking.allow_package_managers, expected: 'false', actual: 'true'}
        - {step: 4, check: remote, resource: mcp-later, kind: environment, path: config.networking.allow_mcp_servers, expected: 'false', actual: 'true'}
  # provider/deployment_resource.go, Schema and Update: agent takes an id alone and is sent only
  # when that changes, and agent_version cannot be set.
  - fault: A deployment is not re-pinned when its agent gets a new version.
    tool_version: v1.2.0
    cases:
      cases/faults/stale-read-before-repin:
        - {step: 2, check: remote, resource: report, kind: deployment, path: agent.version, expected: '{"$version": "worker"}', actual: '1'}
      cases/faults/update-lands-then-fails:
        - {step: 2, check: remote, resource: report, kind: deployment, path: agent.version, expected: '2', actual: '1'}
      cases/references/chain-repins:
        - {step: 2, check: plan, resource: daily, kind: deployment, path: agent, expected: 'update [agent]', actual: noop}
      cases/references/repin-after-repair:
        - {step: 2, check: plan, resource: report, kind: deployment, path: agent, expected: 'update [agent]', actual: noop}
        - {step: 2, check: remote, resource: report, kind: deployment, path: agent.version, expected: '3', actual: '1'}
  # provider/agent_nested_helpers.go, multiagentToAPI and multiagentFromAPI: a member has a type and
  # an id, and no version.
  - fault: A roster is not re-pinned when a member gets a new version.
    tool_version: v1.2.0
    cases:
      cases/references/chain-repins:
        - {step: 2, check: plan, resource: lead, kind: agent, path: multiagent, expected: 'update [multiagent]', actual: noop}
        - {step: 2, check: remote, resource: lead, kind: agent, path: 'multiagent.agents[0].version', expected: '{"$version": "member"}', actual: '1'}
  # client/client.go, New: the default policy of retryablehttp repeats every method, POST included.
  # A skill's second upload is refused for its title.
  - fault: A create whose reply was lost or was a 5xx is sent again, and the first object leaks.
    tool_version: v1.2.0
    cases:
      cases/each_request/agent:
        - {variation: 'step 1, create of agent in apply, landed', step: 1, check: tracking, resource: worker, kind: agent, expected: tracked, actual: untracked}
        - {variation: 'step 1, create of agent in apply, landed', check: teardown, resource: worker, kind: agent, expected: gone, actual: active}
      cases/each_request/bearer-token:
        - {variation: 'step 1, create of vault_credential in apply, landed', step: 1, check: apply, resource: wiki, kind: vault_credential, expected: success, actual: 'Failed to create vault credential: anthropic api: status=409 type=invalid_request_error request_id={request} message=A credential with this mcp_server_url already exists in the vault.'}
      cases/each_request/deployment:
        - {variation: 'step 1, create of deployment in apply, landed', step: 1, check: tracking, resource: report, kind: deployment, expected: tracked, actual: untracked}
      cases/each_request/environment:
        - {variation: 'step 1, create of environment in apply, landed', step: 1, check: tracking, resource: sandbox, kind: environment, expected: tracked, actual: untracked}
        - {variation: 'step 1, create of environment in apply, landed', check: teardown, resource: sandbox, kind: environment, expected: gone, actual: active}
        - {variation: 'step 2, create of environment in apply, landed', step: 2, check: tracking, resource: sandbox, kind: environment, expected: tracked, actual: untracked}
        - {variation: 'step 2, create of environment in apply, landed', check: teardown, resource: sandbox, kind: environment, expected: gone, actual: active}
      cases/each_request/memory-store:
        - {variation: 'step 1, create of memory_store in apply, landed', step: 1, check: tracking, resource: notes, kind: memory_store, expected: tracked, actual: untracked}
        - {variation: 'step 1, create of memory_store in apply, landed', check: teardown, resource: notes, kind: memory_store, expected: gone, actual: active}
      cases/each_request/paused-deployment:
        - {variation: 'step 1, create of deployment in apply, landed', step: 1, check: tracking, resource: report, kind: deployment, expected: tracked, actual: untracked}
      cases/each_request/skill:
        - {variation: 'step 1, create of skill in apply, landed', step: 1, check: apply, resource: style, kind: skill, expected: success, actual: 'Failed to create skill: anthropic api: status=400 type=invalid_request_error request_id={request} message=Skill cannot reuse an existing display_title: cf-{run}-style'}
        - {variation: 'step 1, create of skill in apply, landed', check: teardown, resource: style, kind: skill, expected: gone, actual: active}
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
        - {step: 1, check: apply, resource: style, kind: skill, expected: success, actual: 'Failed to create skill: anthropic api: status=400 type=invalid_request_error request_id={request} message=Skill cannot reuse an existing display_title: cf-{run}-style'}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
  # client/errors.go, IsNotFound: any 404 counts, whatever it names, and each Read then drops its
  # object.
  - fault: A 404 for the whole workspace is taken for deleted objects, so they are made again and the old ones leak.
    tool_version: v1.2.0
    cases:
      cases/faults/workspace-not-found:
        - {step: 2, check: error, expected: '{"$match": "(?i)404|not found"}', actual: success}
        - {step: 2, check: requests, expected: '{"action": "write", "count": 0}', actual: '2'}
        - {step: 2, check: tracking, resource: keys, kind: vault, expected: tracked, actual: untracked}
        - {step: 2, check: tracking, resource: writer, kind: agent, expected: tracked, actual: untracked}
        - {check: teardown, resource: keys, kind: vault, expected: gone, actual: active}
        - {check: teardown, resource: writer, kind: agent, expected: gone, actual: active}
  # client/skill.go, ListSkillVersions asks for one page, and Delete in provider/skill_resource.go
  # calls it once.
  - fault: Only the first page of a skill's versions is deleted, so destroying a skill with more than 20 fails.
    tool_version: v1.2.0
    cases:
      cases/skills/many-versions:
        - {step: 2, check: apply, resource: style, kind: skill, expected: success, actual: 'Failed to delete skill: anthropic api: status=400 type=invalid_request_error request_id={request} message=Cannot delete skill with existing versions. Delete all versions first.'}
  # provider/vault_credential_resource.go, credentialAuthUpdatePayload: a scope is sent only if it
  # is not empty, so the update's body is {}.
  - fault: A credential's scope that leaves the configuration is not cleared, which fails the apply.
    tool_version: v1.2.0
    cases:
      cases/transitions/vault-credential-oauth:
        - {step: 4, check: apply, resource: scope, kind: vault_credential, path: auth, expected: success, actual: 'Provider produced inconsistent result after apply: .auth: inconsistent values for sensitive attribute.'}
        - {step: 4, check: apply, resource: scope-later, kind: vault_credential, path: auth, expected: success, actual: 'Provider produced inconsistent result after apply: .auth: inconsistent values for sensitive attribute.'}
  # provider/vault_credential_resource.go, vaultCredentialFromAPI: a reply without expires_at leaves
  # the prior state's value.
  - fault: A credential's expiry that was removed elsewhere goes unnoticed, if null removes it, which is assumed.
    tool_version: v1.2.0
    cases:
      cases/transitions/vault-credential-oauth:
        - {step: 3, check: remote, resource: expiry-later, kind: vault_credential, path: auth.expires_at, expected: '"2098-01-02T03:04:05Z"', actual: absent}
  # provider/helpers.go, agentFromAPI: a null system is stored as null, whatever was planned.
  - fault: An empty prompt fails the apply if the server reads it back as null, which is assumed.
    tool_version: v1.2.0
    cases:
      cases/agents/empty-text:
        - {step: 2, check: apply, resource: writer, kind: agent, path: system, expected: success, actual: 'Provider produced inconsistent result after apply: .system: was cty.StringVal(""), but now null.'}
  # provider/agent_nested_helpers.go, toolsListFromAPI: the reply's bytes go into a plain string,
  # and jsonencode escapes those three characters.
  - fault: 'An input schema that holds <, > or & fails the apply if the server does not escape them, which is assumed.'
    tool_version: v1.2.0
    cases:
      cases/agents/markup-in-schema:
        - {step: 1, check: apply, resource: clerk, kind: agent, path: 'tools[0].input_schema', expected: success, actual: 'Provider produced inconsistent result after apply: .tools[0].input_schema: was cty.StringVal("{\"properties\":{\"summary\":{\"description\":\"Plain text, with no \\u003cb\\u003e \\u0026 no \\u003ci\\u003e.\",\"type\":\"string\"}},\"type\":\"object\"}"), but now cty.StringVal("{\"properties\":{\"summary\":{\"description\":\"Plain text, with no <b> & no <i>.\",\"type\":\"string\"}},\"type\":\"object\"}").'}
  # provider/environment_helpers.go, networkingToObject: the reply's hosts replace the planned ones.
  - fault: A host in mixed case fails the apply if the server lower-cases it, which is disputed.
    tool_version: v1.2.0
    cases:
      cases/environments/host-case:
        - {step: 1, check: apply, resource: sandbox, kind: environment, path: 'config.networking.allowed_hosts[0]', expected: success, actual: 'Provider produced inconsistent result after apply: .config.networking.allowed_hosts[0]: was cty.StringVal("*.CDN.example.com"), but now cty.StringVal("*.cdn.example.com").'}
        - {step: 1, check: apply, resource: sandbox, kind: environment, path: 'config.networking.allowed_hosts[1]', expected: success, actual: 'Provider produced inconsistent result after apply: .config.networking.allowed_hosts[1]: was cty.StringVal("Git.Example.com"), but now cty.StringVal("git.example.com").'}
  # provider/deployment_resource.go, Create returns the pause's error before it stores the id.
  - fault: A deployment whose pause fails just after its create is forgotten, so the next apply makes another and the first leaks.
    tool_version: v1.2.0
    cases:
      cases/each_request/paused-deployment:
        - {variation: 'step 1, update of deployment in apply, refused', step: 1, check: tracking, resource: report, kind: deployment, expected: tracked, actual: untracked}
  # provider/vault_credential_resource.go: expires_at is optional and computed, and an empty one is
  # never sent.
  - fault: A credential's expiry that leaves the configuration is not cleared.
    tool_version: v1.2.0
    cases:
      cases/transitions/vault-credential-oauth:
        - {variation: 'the rest', step: 4, check: remote, resource: expiry, kind: vault_credential, path: auth.expires_at, expected: '{"$unset": true}', actual: '"2099-12-31T23:59:59Z"'}
        - {variation: 'the rest', step: 5, check: remote, resource: expiry-later, kind: vault_credential, path: auth.expires_at, expected: '{"$unset": true}', actual: '"2099-12-31T23:59:59Z"'}
  # provider/agent_nested_helpers.go and deployment_nested_helpers.go store input_schema and content
  # as the provider encodes them. Both are plain strings, with no semantic equality.
  - fault: JSON in another spacing or key order than `jsonencode` gives fails the apply.
    tool_version: v1.2.0
    cases:
      cases/spellings/agent:
        - {variation: 'spelling literal-json', step: 1, check: apply, resource: custom-tools, kind: agent, path: 'tools[0].input_schema', expected: success, actual: 'Provider produced inconsistent result after apply: .tools[0].input_schema: was cty.StringVal("{\n  \"type\": \"object\",\n  \"required\": [\n    \"zone\",\n    \"Amount\"\n  ],\n  \"properties\": {\n    \"zone\": {\n      \"type\": \"string\",\n      \"pattern\": \"^\\\\w*$\",\n      \"enum\": [\n        \"west\",\n        \"East\",\n        \"\",\n        \"central\"\n      ]\n    },\n    \"options\": {\n      \"type\": \"object\",\n      \"required\": [],\n      \"properties\": {},\n      \"default\": {}\n    },\n    \"note\": {\n      \"type\": [\n        \"string\",\n        \"null\"\n      ],\n      \"description\": \" Größe, \\\"東京\\\"\\n\",\n      \"default\": null\n    },\n    \"id\": {\n      \"type\": \"integer\",\n      \"maximum\": 9007199254740991,\n      \"examples\": [\n        7,\n        3,\n        7\n      ]\n    },\n    \"Amount\": {\n      \"type\": \"number\",\n      \"multipleOf\": 0.01,\n      \"minimum\": 0,\n      \"default\": 1234567.891\n    }\n  },\n  \"additionalProperties\": false\n}\n"), but now cty.StringVal("{\"additionalProperties\":false,\"properties\":{\"Amount\":{\"default\":1234567.891,\"minimum\":0,\"multipleOf\":0.01,\"type\":\"number\"},\"id\":{\"examples\":[7,3,7],\"maximum\":9007199254740991,\"type\":\"integer\"},\"note\":{\"default\":null,\"description\":\" Größe, \\\"東京\\\"\\n\",\"type\":[\"string\",\"null\"]},\"options\":{\"default\":{},\"properties\":{},\"required\":[],\"type\":\"object\"},\"zone\":{\"enum\":[\"west\",\"East\",\"\",\"central\"],\"pattern\":\"^\\\\w*$\",\"type\":\"string\"}},\"required\":[\"zone\",\"Amount\"],\"type\":\"object\"}").'}
        - {variation: 'spelling literal-json', step: 1, check: apply, resource: custom-tools, kind: agent, path: 'tools[1].input_schema', expected: success, actual: 'Provider produced inconsistent result after apply: .tools[1].input_schema: was cty.StringVal("{\n  \"type\": \"object\",\n  \"required\": [\n    \"zone\",\n    \"Amount\"\n  ],\n  \"properties\": {\n    \"zone\": {\n      \"type\": \"string\",\n      \"pattern\": \"^\\\\w*$\",\n      \"enum\": [\n        \"west\",\n        \"East\",\n        \"\",\n        \"central\"\n      ]\n    },\n    \"options\": {\n      \"type\": \"object\",\n      \"required\": [],\n      \"properties\": {},\n      \"default\": {}\n    },\n    \"note\": {\n      \"type\": [\n        \"string\",\n        \"null\"\n      ],\n      \"description\": \" Größe, \\\"東京\\\"\\n\",\n      \"default\": null\n    },\n    \"id\": {\n      \"type\": \"integer\",\n      \"maximum\": 9007199254740991,\n      \"examples\": [\n        7,\n        3,\n        7\n      ]\n    },\n    \"Amount\": {\n      \"type\": \"number\",\n      \"multipleOf\": 0.01,\n      \"minimum\": 0,\n      \"default\": 1234567.891\n    }\n  },\n  \"additionalProperties\": false\n}\n"), but now cty.StringVal("{\"additionalProperties\":false,\"properties\":{\"Amount\":{\"default\":1234567.891,\"minimum\":0,\"multipleOf\":0.01,\"type\":\"number\"},\"id\":{\"examples\":[7,3,7],\"maximum\":9007199254740991,\"type\":\"integer\"},\"note\":{\"default\":null,\"description\":\" Größe, \\\"東京\\\"\\n\",\"type\":[\"string\",\"null\"]},\"options\":{\"default\":{},\"properties\":{},\"required\":[],\"type\":\"object\"},\"zone\":{\"enum\":[\"west\",\"East\",\"\",\"central\"],\"pattern\":\"^\\\\w*$\",\"type\":\"string\"}},\"required\":[\"zone\",\"Amount\"],\"type\":\"object\"}").'}
        - {variation: 'spelling literal-json', step: 1, check: apply, resource: custom-tools, kind: agent, path: 'tools[2].input_schema', expected: success, actual: 'Provider produced inconsistent result after apply: .tools[2].input_schema: was cty.StringVal("{\n  \"type\": \"object\",\n  \"required\": [\n    \"zone\",\n    \"Amount\"\n  ],\n  \"properties\": {\n    \"zone\": {\n      \"type\": \"string\",\n      \"pattern\": \"^\\\\w*$\",\n      \"enum\": [\n        \"west\",\n        \"East\",\n        \"\",\n        \"central\"\n      ]\n    },\n    \"options\": {\n      \"type\": \"object\",\n      \"required\": [],\n      \"properties\": {},\n      \"default\": {}\n    },\n    \"note\": {\n      \"type\": [\n        \"string\",\n        \"null\"\n      ],\n      \"description\": \" Größe, \\\"東京\\\"\\n\",\n      \"default\": null\n    },\n    \"id\": {\n      \"type\": \"integer\",\n      \"maximum\": 9007199254740991,\n      \"examples\": [\n        7,\n        3,\n        7\n      ]\n    },\n    \"Amount\": {\n      \"type\": \"number\",\n      \"multipleOf\": 0.01,\n      \"minimum\": 0,\n      \"default\": 1234567.891\n    }\n  },\n  \"additionalProperties\": false\n}\n"), but now cty.StringVal("{\"additionalProperties\":false,\"properties\":{\"Amount\":{\"default\":1234567.891,\"minimum\":0,\"multipleOf\":0.01,\"type\":\"number\"},\"id\":{\"examples\":[7,3,7],\"maximum\":9007199254740991,\"type\":\"integer\"},\"note\":{\"default\":null,\"description\":\" Größe, \\\"東京\\\"\\n\",\"type\":[\"string\",\"null\"]},\"options\":{\"default\":{},\"properties\":{},\"required\":[],\"type\":\"object\"},\"zone\":{\"enum\":[\"west\",\"East\",\"\",\"central\"],\"pattern\":\"^\\\\w*$\",\"type\":\"string\"}},\"required\":[\"zone\",\"Amount\"],\"type\":\"object\"}").'}
      cases/spellings/deployment:
        - {variation: 'spelling literal-json', step: 1, check: apply, resource: attachments-context, kind: deployment, path: 'initial_events[0].content', expected: success, actual: 'Provider produced inconsistent result after apply: .initial_events[0].content: was cty.StringVal("[\n  {\n    \"type\": \"document\",\n    \"source\": {\n      \"type\": \"text\",\n      \"media_type\": \"text/plain\",\n      \"data\": \" Be BRIEF:\\tGröße İstanbul 東京 ﬁ\u00a0🚀 <b>R&D</b> &amp; \\\"Q3\\\" it''s \\u0024{HOME} \\u0024\\u0024{x} \\u0025{ if } {{ y }} %s 100% C:\\\\new\\\\table\\r\\n\\n\"\n    },\n    \"context\": \" Be BRIEF:\\tGröße İstanbul 東京 ﬁ\u00a0🚀 <b>R&D</b> &amp; \\\"Q3\\\" it''s \\u0024{HOME} \\u0024\\u0024{x} \\u0025{ if } {{ y }} %s 100% C:\\\\new\\\\table\\r\\n\\n\"\n  }\n]\n"), but now cty.StringVal("[{\"context\":\" Be BRIEF:\\tGröße İstanbul 東京 ﬁ\u00a0🚀 \\u003cb\\u003eR\\u0026D\\u003c/b\\u003e \\u0026amp; \\\"Q3\\\" it''s ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\\\new\\\\table\\r\\n\\n\",\"source\":{\"data\":\" Be BRIEF:\\tGröße İstanbul 東京 ﬁ\u00a0🚀 \\u003cb\\u003eR\\u0026D\\u003c/b\\u003e \\u0026amp; \\\"Q3\\\" it''s ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\\\new\\\\table\\r\\n\\n\",\"media_type\":\"text/plain\",\"type\":\"text\"},\"type\":\"document\"}]").'}
        - {variation: 'spelling literal-json', step: 1, check: apply, resource: attachments-link, kind: deployment, path: 'initial_events[0].content', expected: success, actual: 'Provider produced inconsistent result after apply: .initial_events[0].content: was cty.StringVal("[\n  {\n    \"type\": \"image\",\n    \"source\": {\n      \"url\": \"https://example.com/Charts/Q3%20EU.png?b=2&a=1\",\n      \"type\": \"url\"\n    }\n  }\n]\n"), but now cty.StringVal("[{\"source\":{\"type\":\"url\",\"url\":\"https://example.com/Charts/Q3%20EU.png?b=2\\u0026a=1\"},\"type\":\"image\"}]").'}
        - {variation: 'spelling literal-json', step: 1, check: apply, resource: attachments-title, kind: deployment, path: 'initial_events[0].content', expected: success, actual: 'Provider produced inconsistent result after apply: .initial_events[0].content: was cty.StringVal("[\n  {\n    \"type\": \"document\",\n    \"title\": \"Mixed  Case, Größe İstanbul 東京 ﬁ\u00a0🚀 <R&D> ''a'' \\\"b\\\"\",\n    \"source\": {\n      \"type\": \"text\",\n      \"media_type\": \"text/plain\",\n      \"data\": \" Be BRIEF:\\tGröße İstanbul 東京 ﬁ\u00a0🚀 <b>R&D</b> &amp; \\\"Q3\\\" it''s \\u0024{HOME} \\u0024\\u0024{x} \\u0025{ if } {{ y }} %s 100% C:\\\\new\\\\table\\r\\n\\n\"\n    }\n  }\n]\n"), but now cty.StringVal("[{\"source\":{\"data\":\" Be BRIEF:\\tGröße İstanbul 東京 ﬁ\u00a0🚀 \\u003cb\\u003eR\\u0026D\\u003c/b\\u003e \\u0026amp; \\\"Q3\\\" it''s ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\\\new\\\\table\\r\\n\\n\",\"media_type\":\"text/plain\",\"type\":\"text\"},\"title\":\"Mixed  Case, Größe İstanbul 東京 ﬁ\u00a0🚀 \\u003cR\\u0026D\\u003e ''a'' \\\"b\\\"\",\"type\":\"document\"}]").'}
        - {variation: 'spelling literal-json', step: 1, check: apply, resource: files-files, kind: deployment, path: 'initial_events[0].content', expected: success, actual: 'Provider produced inconsistent result after apply: .initial_events[0].content: was cty.StringVal("[\n  {\n    \"type\": \"text\",\n    \"text\": \"Begin.\"\n  }\n]\n"), but now cty.StringVal("[{\"text\":\"Begin.\",\"type\":\"text\"}]").'}
        - {variation: 'spelling literal-json', step: 1, check: apply, resource: labels-description, kind: deployment, path: 'initial_events[0].content', expected: success, actual: 'Provider produced inconsistent result after apply: .initial_events[0].content: was cty.StringVal("[\n  {\n    \"type\": \"text\",\n    \"text\": \"Begin.\"\n  }\n]\n"), but now cty.StringVal("[{\"text\":\"Begin.\",\"type\":\"text\"}]").'}
        - {variation: 'spelling literal-json', step: 1, check: apply, resource: labels-metadata, kind: deployment, path: 'initial_events[0].content', expected: success, actual: 'Provider produced inconsistent result after apply: .initial_events[0].content: was cty.StringVal("[\n  {\n    \"type\": \"text\",\n    \"text\": \"Begin.\"\n  }\n]\n"), but now cty.StringVal("[{\"text\":\"Begin.\",\"type\":\"text\"}]").'}
        - {variation: 'spelling literal-json', step: 1, check: apply, resource: labels-schedule, kind: deployment, path: 'initial_events[0].content', expected: success, actual: 'Provider produced inconsistent result after apply: .initial_events[0].content: was cty.StringVal("[\n  {\n    \"type\": \"text\",\n    \"text\": \"Begin.\"\n  }\n]\n"), but now cty.StringVal("[{\"text\":\"Begin.\",\"type\":\"text\"}]").'}
        - {variation: 'spelling literal-json', step: 1, check: apply, resource: pausing-status, kind: deployment, path: 'initial_events[0].content', expected: success, actual: 'Provider produced inconsistent result after apply: .initial_events[0].content: was cty.StringVal("[\n  {\n    \"type\": \"text\",\n    \"text\": \"Begin.\"\n  }\n]\n"), but now cty.StringVal("[{\"text\":\"Begin.\",\"type\":\"text\"}]").'}
        - {variation: 'spelling literal-json', step: 1, check: apply, resource: repositories-branch, kind: deployment, path: 'initial_events[0].content', expected: success, actual: 'Provider produced inconsistent result after apply: .initial_events[0].content: was cty.StringVal("[\n  {\n    \"type\": \"text\",\n    \"text\": \"Begin.\"\n  }\n]\n"), but now cty.StringVal("[{\"text\":\"Begin.\",\"type\":\"text\"}]").'}
        - {variation: 'spelling literal-json', step: 1, check: apply, resource: repositories-commit, kind: deployment, path: 'initial_events[0].content', expected: success, actual: 'Provider produced inconsistent result after apply: .initial_events[0].content: was cty.StringVal("[\n  {\n    \"type\": \"text\",\n    \"text\": \"Begin.\"\n  }\n]\n"), but now cty.StringVal("[{\"text\":\"Begin.\",\"type\":\"text\"}]").'}
        - {variation: 'spelling literal-json', step: 1, check: apply, resource: repositories-mount, kind: deployment, path: 'initial_events[0].content', expected: success, actual: 'Provider produced inconsistent result after apply: .initial_events[0].content: was cty.StringVal("[\n  {\n    \"type\": \"text\",\n    \"text\": \"Begin.\"\n  }\n]\n"), but now cty.StringVal("[{\"text\":\"Begin.\",\"type\":\"text\"}]").'}
        - {variation: 'spelling literal-json', step: 1, check: apply, resource: stores-access, kind: deployment, path: 'initial_events[0].content', expected: success, actual: 'Provider produced inconsistent result after apply: .initial_events[0].content: was cty.StringVal("[\n  {\n    \"type\": \"text\",\n    \"text\": \"Begin.\"\n  }\n]\n"), but now cty.StringVal("[{\"text\":\"Begin.\",\"type\":\"text\"}]").'}
        - {variation: 'spelling literal-json', step: 1, check: apply, resource: stores-instructions, kind: deployment, path: 'initial_events[0].content', expected: success, actual: 'Provider produced inconsistent result after apply: .initial_events[0].content: was cty.StringVal("[\n  {\n    \"type\": \"text\",\n    \"text\": \"Begin.\"\n  }\n]\n"), but now cty.StringVal("[{\"text\":\"Begin.\",\"type\":\"text\"}]").'}
        - {variation: 'spelling literal-json', step: 1, check: apply, resource: stores-stores, kind: deployment, path: 'initial_events[0].content', expected: success, actual: 'Provider produced inconsistent result after apply: .initial_events[0].content: was cty.StringVal("[\n  {\n    \"type\": \"text\",\n    \"text\": \"Begin.\"\n  }\n]\n"), but now cty.StringVal("[{\"text\":\"Begin.\",\"type\":\"text\"}]").'}
        - {variation: 'spelling literal-json', step: 1, check: apply, resource: vaults-vaults, kind: deployment, path: 'initial_events[0].content', expected: success, actual: 'Provider produced inconsistent result after apply: .initial_events[0].content: was cty.StringVal("[\n  {\n    \"type\": \"text\",\n    \"text\": \"Begin.\"\n  }\n]\n"), but now cty.StringVal("[{\"text\":\"Begin.\",\"type\":\"text\"}]").'}
  # provider/agent_nested_helpers.go, toolsListFromAPI takes default_config and configs from the
  # prior state alone, and a data source has none.
  - fault: An agent's data source gives null for the options and policies of its tools.
    tool_version: v1.2.0
    cases:
      cases/agents/swap-mcp-server:
        - {step: 2, check: lookup, resource: clerk, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": false, "name": "purge", "permission_policy": {"type": "always_ask"}}]', actual: 'null'}
      cases/agents/toolset-options:
        - {step: 1, check: lookup, resource: writer, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": true, "name": "read", "permission_policy": {"type": "always_allow"}, "type": "read"}]', actual: 'null'}
        - {step: 1, check: lookup, resource: writer, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "always_ask"}}', actual: 'null'}
        - {step: 2, check: lookup, resource: writer, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": false, "name": "bash", "permission_policy": {"type": "always_ask"}, "type": "bash"}]', actual: 'null'}
      cases/imports/agent-fields:
        - {step: 1, check: lookup, resource: toolset-configs, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": false, "name": "write", "permission_policy": {"type": "always_ask"}, "type": "write"}, {"enabled": false, "name": "bash", "permission_policy": {"type": "always_allow"}, "type": "bash"}, {"enabled": true, "name": "grep", "permission_policy": {"type": "always_allow"}, "type": "grep"}]', actual: 'null'}
        - {step: 1, check: lookup, resource: toolset-defaults, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": false, "permission_policy": {"type": "always_ask"}}', actual: 'null'}
      cases/imports/agents:
        - {step: 1, check: lookup, resource: clerk, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": false, "name": "bash", "permission_policy": {"type": "always_allow"}, "type": "bash"}]', actual: 'null'}
      cases/spellings/agent:
        - {step: 1, check: lookup, resource: toolset-configs, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": false, "name": "write", "permission_policy": {"type": "always_ask"}, "type": "write"}, {"enabled": false, "name": "bash", "permission_policy": {"type": "always_allow"}, "type": "bash"}, {"enabled": true, "name": "grep", "permission_policy": {"type": "always_allow"}, "type": "grep"}]', actual: 'null'}
        - {step: 1, check: lookup, resource: toolset-defaults, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": false, "permission_policy": {"type": "always_ask"}}', actual: 'null'}
        - {step: 2, check: lookup, resource: toolset-configs, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": false, "name": "write", "permission_policy": {"type": "always_ask"}, "type": "write"}, {"enabled": false, "name": "bash", "permission_policy": {"type": "always_allow"}, "type": "bash"}]', actual: 'null'}
        - {step: 2, check: lookup, resource: toolset-defaults, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "auto"}}', actual: 'null'}
      cases/transitions/agent-mcp-servers:
        - {step: 1, check: lookup, resource: all-enabled, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": false, "permission_policy": {"type": "always_allow"}}', actual: 'null'}
        - {step: 1, check: lookup, resource: all-enabled-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "always_allow"}}', actual: 'null'}
        - {step: 1, check: lookup, resource: all-policy, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "always_allow"}}', actual: 'null'}
        - {step: 1, check: lookup, resource: all-policy-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "always_ask"}}', actual: 'null'}
        - {step: 1, check: lookup, resource: configs, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": false, "name": "searchDocs", "permission_policy": {"type": "always_allow"}}, {"enabled": false, "name": "delete_page", "permission_policy": {"type": "always_ask"}}, {"enabled": true, "name": "Get-2", "permission_policy": {"type": "always_ask"}}]', actual: 'null'}
        - {step: 1, check: lookup, resource: defaults, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": false, "permission_policy": {"type": "always_allow"}}', actual: 'null'}
        - {step: 1, check: lookup, resource: one-enabled, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": false, "name": "searchDocs", "permission_policy": {"type": "always_ask"}}]', actual: 'null'}
        - {step: 1, check: lookup, resource: one-enabled-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": true, "name": "searchDocs", "permission_policy": {"type": "always_ask"}}]', actual: 'null'}
        - {step: 1, check: lookup, resource: one-name, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": false, "name": "searchDocs", "permission_policy": {"type": "always_allow"}}]', actual: 'null'}
        - {step: 1, check: lookup, resource: one-policy, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": true, "name": "searchDocs", "permission_policy": {"type": "always_allow"}}]', actual: 'null'}
        - {step: 1, check: lookup, resource: one-policy-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": true, "name": "searchDocs", "permission_policy": {"type": "always_ask"}}]', actual: 'null'}
        - {step: 2, check: lookup, resource: all-enabled, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "always_allow"}}', actual: 'null'}
        - {step: 2, check: lookup, resource: all-enabled-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": false, "permission_policy": {"type": "always_allow"}}', actual: 'null'}
        - {step: 2, check: lookup, resource: all-policy, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "auto"}}', actual: 'null'}
        - {step: 2, check: lookup, resource: all-policy-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "always_allow"}}', actual: 'null'}
        - {step: 2, check: lookup, resource: configs, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": false, "name": "searchDocs", "permission_policy": {"type": "always_allow"}}, {"enabled": false, "name": "delete_page", "permission_policy": {"type": "always_ask"}}]', actual: 'null'}
        - {step: 2, check: lookup, resource: configs-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": false, "name": "searchDocs", "permission_policy": {"type": "always_allow"}}, {"enabled": false, "name": "delete_page", "permission_policy": {"type": "always_ask"}}, {"enabled": true, "name": "Get-2", "permission_policy": {"type": "always_ask"}}]', actual: 'null'}
        - {step: 2, check: lookup, resource: defaults, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "auto"}}', actual: 'null'}
        - {step: 2, check: lookup, resource: defaults-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": false, "permission_policy": {"type": "always_allow"}}', actual: 'null'}
        - {step: 2, check: lookup, resource: one-enabled, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": true, "name": "searchDocs", "permission_policy": {"type": "always_ask"}}]', actual: 'null'}
        - {step: 2, check: lookup, resource: one-enabled-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": false, "name": "searchDocs", "permission_policy": {"type": "always_ask"}}]', actual: 'null'}
        - {step: 2, check: lookup, resource: one-name, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": false, "name": "delete_page", "permission_policy": {"type": "always_allow"}}]', actual: 'null'}
        - {step: 2, check: lookup, resource: one-policy, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": true, "name": "searchDocs", "permission_policy": {"type": "auto"}}]', actual: 'null'}
        - {step: 2, check: lookup, resource: one-policy-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": true, "name": "searchDocs", "permission_policy": {"type": "always_allow"}}]', actual: 'null'}
        - {step: 3, check: lookup, resource: defaults-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "always_ask"}}', actual: 'null'}
        - {step: 4, check: lookup, resource: all-policy, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "always_ask"}}', actual: 'null'}
        - {step: 4, check: lookup, resource: one-policy, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": true, "name": "searchDocs", "permission_policy": {"type": "always_ask"}}]', actual: 'null'}
        - {step: 5, check: lookup, resource: all-policy-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "auto"}}', actual: 'null'}
        - {step: 5, check: lookup, resource: one-policy-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": true, "name": "searchDocs", "permission_policy": {"type": "auto"}}]', actual: 'null'}
      cases/transitions/agent-toolset:
        - {step: 1, check: lookup, resource: all-enabled, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": false, "permission_policy": {"type": "always_ask"}}', actual: 'null'}
        - {step: 1, check: lookup, resource: all-enabled-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "always_ask"}}', actual: 'null'}
        - {step: 1, check: lookup, resource: all-policy, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "always_ask"}}', actual: 'null'}
        - {step: 1, check: lookup, resource: all-policy-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "always_allow"}}', actual: 'null'}
        - {step: 1, check: lookup, resource: configs, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": false, "name": "write", "permission_policy": {"type": "always_ask"}, "type": "write"}, {"enabled": false, "name": "bash", "permission_policy": {"type": "always_allow"}, "type": "bash"}, {"enabled": true, "name": "grep", "permission_policy": {"type": "always_allow"}, "type": "grep"}]', actual: 'null'}
        - {step: 1, check: lookup, resource: defaults, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": false, "permission_policy": {"type": "always_ask"}}', actual: 'null'}
        - {step: 1, check: lookup, resource: one-enabled, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": false, "name": "write", "permission_policy": {"type": "always_allow"}, "type": "write"}]', actual: 'null'}
        - {step: 1, check: lookup, resource: one-enabled-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": true, "name": "write", "permission_policy": {"type": "always_allow"}, "type": "write"}]', actual: 'null'}
        - {step: 1, check: lookup, resource: one-name, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": false, "name": "write", "permission_policy": {"type": "always_ask"}, "type": "write"}]', actual: 'null'}
        - {step: 1, check: lookup, resource: one-policy, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": true, "name": "write", "permission_policy": {"type": "always_ask"}, "type": "write"}]', actual: 'null'}
        - {step: 1, check: lookup, resource: one-policy-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": true, "name": "write", "permission_policy": {"type": "always_allow"}, "type": "write"}]', actual: 'null'}
        - {step: 2, check: lookup, resource: all-enabled, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "always_ask"}}', actual: 'null'}
        - {step: 2, check: lookup, resource: all-enabled-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": false, "permission_policy": {"type": "always_ask"}}', actual: 'null'}
        - {step: 2, check: lookup, resource: all-policy, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "auto"}}', actual: 'null'}
        - {step: 2, check: lookup, resource: all-policy-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "always_ask"}}', actual: 'null'}
        - {step: 2, check: lookup, resource: configs, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": false, "name": "write", "permission_policy": {"type": "always_ask"}, "type": "write"}, {"enabled": false, "name": "bash", "permission_policy": {"type": "always_allow"}, "type": "bash"}]', actual: 'null'}
        - {step: 2, check: lookup, resource: configs-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": false, "name": "write", "permission_policy": {"type": "always_ask"}, "type": "write"}, {"enabled": false, "name": "bash", "permission_policy": {"type": "always_allow"}, "type": "bash"}, {"enabled": true, "name": "grep", "permission_policy": {"type": "always_allow"}, "type": "grep"}]', actual: 'null'}
        - {step: 2, check: lookup, resource: defaults, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "auto"}}', actual: 'null'}
        - {step: 2, check: lookup, resource: defaults-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": false, "permission_policy": {"type": "always_ask"}}', actual: 'null'}
        - {step: 2, check: lookup, resource: one-enabled, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": true, "name": "write", "permission_policy": {"type": "always_allow"}, "type": "write"}]', actual: 'null'}
        - {step: 2, check: lookup, resource: one-enabled-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": false, "name": "write", "permission_policy": {"type": "always_allow"}, "type": "write"}]', actual: 'null'}
        - {step: 2, check: lookup, resource: one-name, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": false, "name": "bash", "permission_policy": {"type": "always_ask"}, "type": "bash"}]', actual: 'null'}
        - {step: 2, check: lookup, resource: one-policy, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": true, "name": "write", "permission_policy": {"type": "auto"}, "type": "write"}]', actual: 'null'}
        - {step: 2, check: lookup, resource: one-policy-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": true, "name": "write", "permission_policy": {"type": "always_ask"}, "type": "write"}]', actual: 'null'}
        - {step: 3, check: lookup, resource: defaults-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "always_allow"}}', actual: 'null'}
        - {step: 4, check: lookup, resource: all-policy, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "always_allow"}}', actual: 'null'}
        - {step: 4, check: lookup, resource: one-policy, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": true, "name": "write", "permission_policy": {"type": "always_allow"}, "type": "write"}]', actual: 'null'}
        - {step: 5, check: lookup, resource: all-policy-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].default_config', expected: '{"enabled": true, "permission_policy": {"type": "auto"}}', actual: 'null'}
        - {step: 5, check: lookup, resource: one-policy-later, kind: agent, path: 'data.claude-managed-agents_agent.tools[0].configs', expected: '[{"enabled": true, "name": "write", "permission_policy": {"type": "auto"}, "type": "write"}]', actual: 'null'}
  # Read in each provider/*_resource.go believes the first reply, even a 404 or one that is older
  # than the state.
  - fault: 'Hardening: A read that lags a write is taken for drift or for loss.'
    tool_version: v1.2.0
    cases:
      cases/faults/read-lags-create:
        - {step: 1, check: replan, resource: keys, kind: vault, expected: noop, actual: replace}
        - {step: 1, check: replan, resource: notes, kind: memory_store, expected: noop, actual: replace}
        - {step: 1, check: replan, resource: sandbox, kind: environment, expected: noop, actual: replace}
        - {step: 1, check: replan, resource: worker, kind: agent, expected: noop, actual: replace}
      cases/faults/stale-read-after-update:
        - {step: 2, check: replan, resource: keys, kind: vault, path: display_name, expected: noop, actual: 'update [display_name]'}
  # provider/skill_resource.go, Read: latest_version is refreshed, but only the hash of the local
  # files plans an upload. The manual says so.
  - fault: 'Hardening: A skill version that was published elsewhere is not replaced.'
    tool_version: v1.2.0
    cases:
      cases/skills/published-elsewhere:
        - {step: 2, check: files, resource: style, kind: skill, path: 'files["SKILL.md"]', expected: '{"$match": "Keep sentences short"}', actual: '"---\nname: cf-{run}-style\ndescription: Explains the house style.\n---\nRamble freely.\n"'}
        - {step: 2, check: files, resource: style, kind: skill, path: 'files["extra.md"]', expected: '{"$unset": true}', actual: '"Not ours."'}
        - {step: 2, check: plan, resource: style, kind: skill, expected: update, actual: noop}
  # provider/deployment_resource.go acts on desired_status only when it changes. Its schema says
  # that this is meant, so as not to undo a pause for an error.
  - fault: 'Hardening: A pause or a resumption that was made elsewhere stays.'
    tool_version: v1.2.0
    cases:
      cases/deployments/pause:
        - {step: 4, check: remote, resource: report, kind: deployment, path: status, expected: '"active"', actual: '"paused"'}
        - {step: 5, check: import, resource: report, kind: deployment, expected: none, actual: 'POST /v1/deployments/{id of report}/unpause', only_with: [import]}
        - {step: 5, check: import, resource: report, kind: deployment, path: status, expected: noop, actual: 'update [status]', only_with: [import]}
      cases/transitions/deployment-pausing:
        - {step: 3, check: remote, resource: status, kind: deployment, path: status, expected: '"active"', actual: '"paused"'}
        - {step: 3, check: remote, resource: status-later, kind: deployment, path: status, expected: '"paused"', actual: '"active"'}
        - {step: 4, check: remote, resource: status, kind: deployment, path: status, expected: '"active"', actual: '"paused"'}
measured:
  cases/agents: [awkward-text, built-in-skill, clear-text, create-and-remove, custom-tool-schema,
    drift-in-declared-fields, edit-in-place, explicit-empties, key-order, metadata,
    toolset-defaults]
  cases/deployments: [clear-schedule, create-and-remove, drift, drift-in-schedule, initial-events,
    labels, resources, schedule, token-arrives, vault-ids, write-only-token]
  cases/environments: [clear-config, create-and-remove, drift-in-networking, packages,
    switch-networking, switch-off-flags]
  cases/faults: [failed-read, failed-removal, failed-update, failure-midway, overloaded-create,
    rate-limit, slow-create, version-conflict]
  cases/imports: [credential, credentials-made-elsewhere, deployment, deployment-fields,
    environment-fields, environments, equal-names, memory-store-fields, skill, vault-and-store,
    vault-credential-fields, vault-fields]
  cases/lifecycle: [deleted-elsewhere, equal-names, past-one-page, remove-what-is-gone, rename,
    rename-and-edit]
  cases/memory_stores: [create-and-remove, drift, edit-and-clear]
  cases/references: [detached-elsewhere, floating-skill, retarget-and-prune, self-in-roster,
    store-detached-elsewhere, store-with-options]
  cases/requests: [no-needless-writes, no-rejected-writes]
  cases/skills: [add-and-delete-files, awkward-files, binary-files, create-and-remove,
    deleted-elsewhere, from-a-folder, move-a-file, nested-folders, new-display-name,
    new-logical-name, same-length-edit]
  cases/spellings: [environment, memory-store, skill, vault, vault-credential]
  cases/transitions: [agent-text, deployment-attachments, deployment-files,
    deployment-labels-and-schedule, deployment-outcomes, deployment-repositories,
    deployment-required-fields, deployment-stores, deployment-vaults, environment-packages,
    memory-store-text, vault-labels]
  cases/vault_credentials: [bearer-token, fixed-fields, oauth-secrets, secret-is-not-resent]
  cases/vaults: [create-and-remove, drift, metadata, past-one-page]
