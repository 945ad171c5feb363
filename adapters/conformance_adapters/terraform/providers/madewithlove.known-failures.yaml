# What this provider gets wrong on the simulator. None of it was seen on the real service.
# `conformance report RESULTS --known-failures FILE` refreshes this list.
schema: 1
failures:
  - fault: An object that was archived elsewhere stays in the state, and plans nothing.
    tool_version: v0.3.1
    check: plan
    cause: "plan: the plan for NAME: expected replace, got noop"
    cases:
      - {case: cases/agents/archived-elsewhere, step: 2, digest: f23eb55c}
      - {case: cases/deployments/archived-elsewhere, step: 2, digest: "312b3720"}
      - {case: cases/environments/archived-elsewhere, step: 2, digest: acf9871a}
      - {case: cases/memory_stores/archived-elsewhere, step: 2, digest: "8a0f8975"}
      - {case: cases/references/archive-cascade, step: 2, digest: dcf6bbb7}
      - {case: cases/vaults/archived-elsewhere, step: 2, digest: ef6c522d}
  - fault: &bug1 A list or roster that the configuration leaves out keeps whatever the server holds.
    tool_version: v0.3.1
    check: plan
    cause: "plan: the plan for NAME: no update of tools"
    cases:
      - {case: cases/agents/tool-list, step: 4, digest: b42035a9}
  - fault: *bug1
    tool_version: v0.3.1
    check: plan
    cause: "plan: the plan for NAME: no update of mcp_servers"
    cases:
      - {case: cases/agents/drift-in-undeclared-fields, step: 2, digest: "3ef209ca"}
  - fault: *bug1
    tool_version: v0.3.1
    check: plan
    cause: "plan: the plan for NAME: no update of skills"
    cases:
      - {case: cases/references/attach-and-detach-skill, step: 4, digest: f23eb55c, leaks: true}
  - fault: *bug1
    tool_version: v0.3.1
    check: plan
    cause: "plan: the plan for NAME: no update of multiagent"
    cases:
      - {case: cases/references/roster-edits, step: 4, digest: "60d267e6"}
  - fault: *bug1
    tool_version: v0.3.1
    check: remote
    cause: "remote: the agent on the server has the wrong tools"
    cases:
      - {case: cases/transitions/agent-custom-tools, step: 4, digest: "45caa746"}
  - fault: *bug1
    tool_version: v0.3.1
    check: remote
    cause: "remote: the agent on the server has the wrong multiagent"
    cases:
      - {case: cases/transitions/agent-roster, step: 4, digest: "49ff0ebd"}
  - fault: *bug1
    tool_version: v0.3.1
    check: remote
    cause: "remote: the agent on the server has the wrong skills"
    cases:
      - {case: cases/transitions/agent-skills, step: 4, digest: "3f4b2b5e", leaks: true}
  - fault: &bug2 A configuration that is a subset of the server's value plans nothing, so an option that was removed, or added elsewhere, stays.
    tool_version: v0.3.1
    check: plan
    cause: "plan: the plan for NAME: no update of tools"
    cases:
      - {case: cases/agents/drift-in-default-policy, step: 2, digest: b42035a9}
      - {case: cases/agents/toolset-options, step: 3, digest: f23eb55c}
  - fault: *bug2
    tool_version: v0.3.1
    check: plan
    cause: "plan: the plan for NAME: no update of config"
    cases:
      - {case: cases/environments/clear-config, step: 2, digest: adbf4d75}
  - fault: *bug2
    tool_version: v0.3.1
    check: remote
    cause: "remote: the environment on the server has the wrong config"
    cases:
      - {case: cases/environments/clear-nested-keys, step: 2, digest: af1e77b1}
      - {case: cases/environments/drift-in-undeclared-fields, step: 2, digest: "977faff5"}
      - {case: cases/environments/packages, step: 3, digest: "4e78ec59"}
      - {case: cases/transitions/environment-networking, step: 4, digest: "13743d9a"}
      - {case: cases/transitions/environment-packages, step: 4, digest: "9198bacf"}
  - fault: *bug2
    tool_version: v0.3.1
    check: plan
    cause: "plan: the plan for NAME: no update of multiagent"
    cases:
      - {case: cases/references/clear-multiagent-members, step: 2, digest: "60d267e6"}
  - fault: *bug2
    tool_version: v0.3.1
    check: remote
    cause: "remote: the agent on the server has the wrong tools"
    cases:
      - {case: cases/transitions/agent-mcp-servers, step: 4, digest: "3dc01c92"}
      - {case: cases/transitions/agent-toolset, step: 4, digest: a7616dda}
      - {case: cases/transitions/agent-web-fetch, step: 4, digest: d3d56a0a}
      - {case: cases/transitions/agent-web-search-and-tool-policy, step: 4, digest: "0803da35"}
  - fault: &bug3 An empty text or map reads back as null, so the apply fails or never converges.
    tool_version: v0.3.1
    check: replan
    cause: "replan: NAME has not converged: the plan after the apply: a needless update of system"
    cases:
      - {case: cases/agents/empty-text, step: 2, digest: e622691b}
  - fault: *bug3
    tool_version: v0.3.1
    check: replan
    cause: "replan: NAME has not converged: the plan after the apply: a needless update of metadata"
    cases:
      - {case: cases/agents/explicit-empties, step: 1, digest: "9eaf5a34"}
  - fault: A host in mixed case, which the server lower-cases, fails the apply or never converges.
    tool_version: v0.3.1
    check: replan
    cause: "replan: NAME has not converged: the plan after the apply: expected noop, got replace"
    cases:
      - {case: cases/environments/host-case, step: 1, digest: "2ffd6e53"}
  - fault: &bug4 A create whose reply was lost or was a 5xx is sent again, which leaks the first object.
    tool_version: v0.3.1
    check: requests
    cause: "requests: the requests that match the action create: expected 1, got 2"
    cases:
      - {case: cases/faults/create-lands-then-fails, step: 1, digest: "5acefcac", leaks: true}
      - {case: cases/faults/create-reply-lost, step: 1, digest: "2a109f1e", leaks: true}
      - {case: cases/faults/dependencies-land-then-fail, step: 1, digest: ecfd8d42, leaks: true}
  - fault: *bug4
    tool_version: v0.3.1
    check: apply
    cause: "apply: the tool's apply failed: Error creating skill: claude api error (400 invalid_request_error): Skill cannot reuse an existing display_title: NAME"
    cases:
      - {case: cases/faults/skill-upload-lands-then-fails, step: 1, digest: "85a95842", leaks: true}
  - fault: &bug5 A read that lags a write is taken for drift or for loss.
    tool_version: v0.3.1
    check: replan
    cause: "replan: NAME has not converged: the plan after the apply: expected noop, got replace"
    cases:
      - {case: cases/faults/read-lags-create, step: 1, digest: "859e35d3"}
  - fault: *bug5
    tool_version: v0.3.1
    check: replan
    cause: "replan: NAME has not converged: the plan after the apply: a needless update of display_name"
    cases:
      - {case: cases/faults/stale-read-after-update, step: 2, digest: "350579a9"}
  - fault: &bug6 A deployment is not re-pinned when its agent gets a new version.
    tool_version: v0.3.1
    check: remote
    cause: "remote: the deployment on the server has the wrong agent"
    cases:
      - {case: cases/faults/update-lands-then-fails, step: 2, digest: "63907895"}
  - fault: *bug6
    tool_version: v0.3.1
    check: plan
    cause: "plan: the plan for NAME: no update of agent"
    cases:
      - {case: cases/references/chain-repins, step: 2, digest: ac03403e, leaks: true}
      - {case: cases/references/repin-after-repair, step: 2, digest: "312b3720"}
  - fault: A 404 for the whole workspace is taken for deleted objects, so they are made again and the old ones leak.
    tool_version: v0.3.1
    check: error
    cause: "error: the plan and the apply succeeded"
    cases:
      - {case: cases/faults/workspace-not-found, step: 2, digest: da65c832, leaks: true}
  - fault: A skill version that was published elsewhere goes unnoticed.
    tool_version: v0.3.1
    check: plan
    cause: "plan: the plan for NAME: expected update, got noop"
    cases:
      - {case: cases/skills/published-elsewhere, step: 2, digest: c5fba255, leaks: true}
  - fault: &bug7 A value that the server rewrites, such as a roster's `self`, is an inconsistent result.
    tool_version: v0.3.1
    check: apply
    cause: "apply: the tool's apply failed: Provider produced inconsistent result after apply: .tools"
    cases:
      - {case: cases/agents/web-tool-options, step: 1, digest: "144fa5f3"}
  - fault: *bug7
    tool_version: v0.3.1
    check: apply
    cause: "apply: the tool's apply failed: Provider produced inconsistent result after apply: .multiagent"
    cases:
      - {case: cases/references/advisor-moves-last, step: 1, digest: c42a2e48}
      - {case: cases/references/null-in-a-slot, step: 1, digest: c42a2e48}
      - {case: cases/references/self-in-roster, step: 1, digest: c42a2e48}
      - {case: cases/transitions/agent-teams, step: 1, digest: c42a2e48}
  - fault: &bug8 A vault, store or repository that is added to a deployment which had none is never attached.
    tool_version: v0.3.1
    check: requests
    cause: "requests: the requests that match the action write: expected 1, got 0"
    cases:
      - {case: cases/deployments/token-arrives, step: 2, digest: dfa02be2}
  - fault: *bug8
    tool_version: v0.3.1
    check: remote
    cause: "remote: the deployment on the server has the wrong resources"
    cases:
      - {case: cases/transitions/deployment-repositories, step: 2, digest: "618773b2"}
      - {case: cases/transitions/deployment-stores, step: 2, digest: "02962e1a"}
  - fault: *bug8
    tool_version: v0.3.1
    check: remote
    cause: "remote: the deployment on the server has the wrong vault_ids"
    cases:
      - {case: cases/transitions/deployment-vaults, step: 2, digest: b7b9a49b}
  - fault: A skill's update stores the version's id as the skill's, which fails the apply and loses the skill.
    tool_version: v0.3.1
    check: apply
    cause: "apply: the tool's apply failed: Provider produced inconsistent result after apply: .created_at"
    cases:
      - {case: cases/faults/failed-update, step: 3, digest: "8c265562", leaks: true}
      - {case: cases/faults/stale-read-before-repin, step: 2, digest: "8c265562", leaks: true}
      - {case: cases/references/floating-skill, step: 2, digest: "8c265562", leaks: true}
      - {case: cases/requests/plan-writes-nothing, step: 2, digest: "8c265562", leaks: true}
      - {case: cases/skills/add-and-delete-files, step: 2, digest: "8c265562", leaks: true}
      - {case: cases/skills/binary-files, step: 2, digest: "8c265562", leaks: true}
      - {case: cases/skills/create-and-remove, step: 2, digest: "8c265562", leaks: true}
      - {case: cases/skills/from-a-folder, step: 2, digest: "8c265562", leaks: true}
      - {case: cases/skills/move-a-file, step: 2, digest: "8c265562", leaks: true}
      - {case: cases/skills/same-length-edit, step: 2, digest: "8c265562", leaks: true}
  - fault: A 429 is not retried.
    tool_version: v0.3.1
    check: apply
    cause: "apply: the tool's apply failed: Error creating vault: claude api error (429 rate_limit_error): The request could not be completed."
    cases:
      - {case: cases/faults/rate-limit, step: 1, digest: "6dfae793"}
  - fault: A credential that leaves out `networking` or `injection_location` cannot be created.
    tool_version: v0.3.1
    check: apply
    cause: "apply: the tool's apply failed: Value Conversion Error: An unexpected error was encountered trying to build a value. This is always an error in the provider. Please report the following to the provider developer: Received unknown value, however the target type cannot handle unknown values. Use the corresponding `types` package ..."
    cases:
      - {case: cases/imports/credential, step: 1, digest: faefde87}
      - {case: cases/transitions/vault-credential-oauth, step: 1, digest: faefde87}
      - {case: cases/transitions/vault-credential-variables, step: 1, digest: faefde87}
      - {case: cases/vault_credentials/bearer-token, step: 1, digest: faefde87}
      - {case: cases/vault_credentials/create-and-remove, step: 1, digest: faefde87}
      - {case: cases/vault_credentials/oauth-secrets, step: 1, digest: faefde87}
      - {case: cases/vault_credentials/secret-is-not-resent, step: 1, digest: faefde87}
      - {case: cases/vault_credentials/variable-secret, step: 1, digest: faefde87}
  - fault: &bug9 A deployment's events, resources and vaults are never read back, so drift stays and an import plans an update.
    tool_version: v0.3.1
    check: import
    cause: "import: the plan for NAME after the import: a needless update of initial_events"
    cases:
      - {case: cases/deployments/initial-events, step: 2, digest: d19c4f77}
      - {case: cases/deployments/resources, step: 3, digest: d19c4f77}
      - {case: cases/deployments/schedule, step: 2, digest: d19c4f77}
      - {case: cases/deployments/vault-ids, step: 3, digest: d19c4f77}
      - {case: cases/deployments/write-only-token, step: 2, digest: "64f3b75e"}
      - {case: cases/faults/failure-midway, step: 2, digest: d19c4f77}
      - {case: cases/imports/deployment, step: 2, digest: f7dbacdb}
      - {case: cases/lifecycle/rename, step: 3, digest: "12962030"}
      - {case: cases/references/retarget-and-prune, step: 2, digest: d19c4f77}
      - {case: cases/references/store-with-options, step: 2, digest: "64f3b75e"}
      - {case: cases/requests/no-needless-writes, step: 2, digest: "51a81b1d"}
  - fault: *bug9
    tool_version: v0.3.1
    check: plan
    cause: "plan: the plan for NAME: no update of resources"
    cases:
      - {case: cases/references/detached-elsewhere, step: 2, digest: "312b3720", leaks: true}
  - fault: *bug9
    tool_version: v0.3.1
    check: remote
    cause: "remote: the deployment on the server has the wrong initial_events"
    cases:
      - {case: cases/transitions/deployment-attachments, step: 3, digest: "19e4179e"}
      - {case: cases/transitions/deployment-outcomes, step: 3, digest: cdb94920}
      - {case: cases/transitions/deployment-required-fields, step: 3, digest: "5a36f506"}
  - fault: An import leaves a skill's title or name empty, so the next plan replaces the skill.
    tool_version: v0.3.1
    check: import
    cause: "import: the plan for NAME after the import: expected noop, got replace"
    cases:
      - {case: cases/imports/skill, step: 2, digest: acafe1ce, leaks: true}
      - {case: cases/skills/awkward-files, step: 1, digest: acafe1ce}
      - {case: cases/skills/deleted-elsewhere, step: 2, digest: "7a1cfd34"}
      - {case: cases/skills/nested-folders, step: 1, digest: acafe1ce}
      - {case: cases/skills/new-logical-name, step: 2, digest: b84e91a9}
  - fault: &bug10 No skill can be destroyed, since its versions are not deleted first.
    tool_version: v0.3.1
    check: teardown
    cause: "teardown: the tool's destroy failed: Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first."
    cases:
      - {case: cases/requests/no-needless-writes, digest: "2821985e"}
      - {case: cases/skills/awkward-files, digest: "2821985e"}
      - {case: cases/skills/deleted-elsewhere, digest: "2821985e"}
      - {case: cases/skills/nested-folders, digest: "2821985e"}
      - {case: cases/skills/new-logical-name, digest: "2821985e"}
  - fault: *bug10
    tool_version: v0.3.1
    check: apply
    cause: "apply: the tool's apply failed: Error deleting skill: claude api error (400 invalid_request_error): Cannot delete skill with existing versions. Delete all versions first."
    cases:
      - {case: cases/skills/many-versions, step: 2, digest: "21f221c2", leaks: true}
  - fault: A model's `speed` that leaves the configuration stays on the server.
    tool_version: v0.3.1
    check: remote
    cause: "remote: the agent on the server has the wrong model"
    cases:
      - {case: cases/transitions/agent-speed, step: 4, digest: "2d93331e"}
measured:
  cases/agents: [awkward-text, built-in-skill, clear-text, create-and-remove, custom-tool-schema,
    drift-in-declared-fields, edit-in-place, key-order, markup-in-schema, metadata, swap-mcp-server,
    toolset-defaults]
  cases/deployments: [create-and-remove]
  cases/environments: [create-and-remove, drift-in-networking, switch-networking, switch-off-flags]
  cases/faults: [failed-read, failed-removal, overloaded-create, slow-create, version-conflict]
  cases/imports: [agents, environments, equal-names, vault-and-store]
  cases/lifecycle: [deleted-elsewhere, equal-names, past-one-page, remove-what-is-gone,
    rename-and-edit]
  cases/memory_stores: [create-and-remove, drift, drift-in-metadata, edit-and-clear, metadata]
  cases/references: [predefined-agents, switch-multiagent-form]
  cases/transitions: [agent-text, memory-store-metadata, memory-store-text, vault-labels]
  cases/vaults: [create-and-remove, drift, metadata, past-one-page]
