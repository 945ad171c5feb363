# What this provider gets wrong on the simulator. None of it was seen on the real service.
# `conformance report RESULTS --known-failures FILE` refreshes this list.
schema: 1
failures:
  - fault: &bug1 An object that was archived elsewhere stays in the state, and plans nothing.
    tool_version: v1.2.0
    check: plan
    cause: "plan: the plan for NAME: expected replace, got noop"
    cases:
      - {case: cases/agents/archived-elsewhere, step: 2, digest: f23eb55c}
      - {case: cases/deployments/archived-elsewhere, step: 2, digest: "312b3720"}
      - {case: cases/environments/archived-elsewhere, step: 2, digest: acf9871a}
      - {case: cases/memory_stores/archived-elsewhere, step: 2, digest: "8a0f8975"}
      - {case: cases/references/archive-cascade, step: 2, digest: dcf6bbb7}
      - {case: cases/vaults/archived-elsewhere, step: 2, digest: ef6c522d}
  - fault: *bug1
    tool_version: v1.2.0
    check: apply
    cause: "apply: NAME after the apply: expected an active vault, got the tool tracks ID, which is archived"
    cases:
      - {case: cases/requests/plan-writes-nothing, step: 2, digest: ec0b2523}
  - fault: *bug1
    tool_version: v1.2.0
    check: remote
    cause: "remote: the vault_credential on the server has the wrong archived_at"
    cases:
      - {case: cases/vault_credentials/create-and-remove, step: 2, digest: c5bf3377}
  - fault: &bug2 A list or roster that the configuration leaves out keeps whatever the server holds.
    tool_version: v1.2.0
    check: plan
    cause: "plan: the plan for NAME: no update of tools"
    cases:
      - {case: cases/agents/tool-list, step: 4, digest: c2c25b5f}
  - fault: *bug2
    tool_version: v1.2.0
    check: plan
    cause: "plan: the plan for NAME: no update of mcp_servers"
    cases:
      - {case: cases/agents/drift-in-undeclared-fields, step: 2, digest: "3ef209ca"}
  - fault: *bug2
    tool_version: v1.2.0
    check: plan
    cause: "plan: the plan for NAME: no update of skills"
    cases:
      - {case: cases/references/attach-and-detach-skill, step: 4, digest: af877e5a}
  - fault: *bug2
    tool_version: v1.2.0
    check: plan
    cause: "plan: the plan for NAME: no update of multiagent"
    cases:
      - {case: cases/references/roster-edits, step: 4, digest: "6e8a83ce"}
  - fault: *bug2
    tool_version: v1.2.0
    check: replan
    cause: "replan: NAME has not converged: the plan after the apply: expected noop, got update"
    cases:
      - {case: cases/transitions/agent-custom-tools, step: 4, digest: "7a3601f9"}
      - {case: cases/transitions/agent-roster, step: 4, digest: e2ff8c19}
      - {case: cases/transitions/agent-skills, step: 4, digest: "42c2f483"}
  - fault: &bug3 A tool's options are never read back, so a policy that was loosened elsewhere stays.
    tool_version: v1.2.0
    check: plan
    cause: "plan: the plan for NAME: no update of tools"
    cases:
      - {case: cases/agents/drift-in-default-policy, step: 2, digest: b42035a9}
  - fault: *bug3
    tool_version: v1.2.0
    check: remote
    cause: "remote: the agent on the server has the wrong tools"
    cases:
      - {case: cases/transitions/agent-mcp-servers, step: 3, digest: "0ce4056e"}
      - {case: cases/transitions/agent-toolset, step: 3, digest: "7d54e41a"}
  - fault: A networking flag that the configuration leaves out stays on, also when it was switched on elsewhere.
    tool_version: v1.2.0
    check: remote
    cause: "remote: the environment on the server has the wrong config"
    cases:
      - {case: cases/environments/clear-nested-keys, step: 3, digest: "977faff5"}
      - {case: cases/environments/drift-in-undeclared-fields, step: 2, digest: "977faff5"}
      - {case: cases/transitions/environment-networking, step: 4, digest: "0440f9ee"}
  - fault: An empty text or map reads back as null, so the apply fails or never converges.
    tool_version: v1.2.0
    check: apply
    cause: "apply: the tool's apply failed: Provider produced inconsistent result after apply: .system"
    cases:
      - {case: cases/agents/empty-text, step: 2, digest: a1f5bfde}
  - fault: A host in mixed case, which the server lower-cases, fails the apply or never converges.
    tool_version: v1.2.0
    check: apply
    cause: "apply: the tool's apply failed: Provider produced inconsistent result after apply: .config"
    cases:
      - {case: cases/environments/host-case, step: 1, digest: "062441f5"}
  - fault: "An input schema is compared byte for byte, so the apply fails when it holds <, > or &."
    tool_version: v1.2.0
    check: apply
    cause: "apply: the tool's apply failed: Provider produced inconsistent result after apply: .tools"
    cases:
      - {case: cases/agents/markup-in-schema, step: 1, digest: "144fa5f3"}
  - fault: &bug4 A create whose reply was lost or was a 5xx is sent again, which leaks the first object.
    tool_version: v1.2.0
    check: requests
    cause: "requests: the requests that match the action create: expected 1, got 2"
    cases:
      - {case: cases/faults/create-lands-then-fails, step: 1, digest: "5acefcac", leaks: true}
      - {case: cases/faults/create-reply-lost, step: 1, digest: "2a109f1e", leaks: true}
      - {case: cases/faults/dependencies-land-then-fail, step: 1, digest: ecfd8d42, leaks: true}
  - fault: *bug4
    tool_version: v1.2.0
    check: apply
    cause: "apply: the tool's apply failed: Failed to create skill: anthropic api: status=400 type=invalid_request_error request_id=ID message=Skill cannot reuse an existing display_title: NAME"
    cases:
      - {case: cases/faults/skill-upload-lands-then-fails, step: 1, digest: d32c9d03, leaks: true}
  - fault: &bug5 A read that lags a write is taken for drift or for loss.
    tool_version: v1.2.0
    check: replan
    cause: "replan: NAME has not converged: the plan after the apply: expected noop, got replace"
    cases:
      - {case: cases/faults/read-lags-create, step: 1, digest: "859e35d3"}
  - fault: *bug5
    tool_version: v1.2.0
    check: replan
    cause: "replan: NAME has not converged: the plan after the apply: a needless update of display_name"
    cases:
      - {case: cases/faults/stale-read-after-update, step: 2, digest: "350579a9"}
  - fault: &bug6 A deployment is not re-pinned when its agent gets a new version.
    tool_version: v1.2.0
    check: remote
    cause: "remote: the deployment on the server has the wrong agent"
    cases:
      - {case: cases/faults/stale-read-before-repin, step: 2, digest: "63907895"}
      - {case: cases/faults/update-lands-then-fails, step: 2, digest: "63907895"}
  - fault: *bug6
    tool_version: v1.2.0
    check: plan
    cause: "plan: the plan for NAME: no update of agent"
    cases:
      - {case: cases/references/chain-repins, step: 2, digest: "91d4e64d"}
      - {case: cases/references/repin-after-repair, step: 2, digest: "312b3720"}
  - fault: A 404 for the whole workspace is taken for deleted objects, so they are made again and the old ones leak.
    tool_version: v1.2.0
    check: error
    cause: "error: the plan and the apply succeeded"
    cases:
      - {case: cases/faults/workspace-not-found, step: 2, digest: da65c832, leaks: true}
  - fault: An import loses the tools' options, so the next plan updates them.
    tool_version: v1.2.0
    check: import
    cause: "import: the plan for NAME after the import: a needless update of tools"
    cases:
      - {case: cases/imports/agents, step: 2, digest: "5f436f79"}
  - fault: Only the first page of a skill's versions is deleted, so a skill with more than 20 cannot be destroyed.
    tool_version: v1.2.0
    check: apply
    cause: "apply: the tool's apply failed: Failed to delete skill: anthropic api: status=400 type=invalid_request_error request_id=ID message=Cannot delete skill with existing versions. Delete all versions first."
    cases:
      - {case: cases/skills/many-versions, step: 2, digest: "42439fb0"}
  - fault: A skill version that was published elsewhere goes unnoticed.
    tool_version: v1.2.0
    check: plan
    cause: "plan: the plan for NAME: expected update, got noop"
    cases:
      - {case: cases/skills/published-elsewhere, step: 2, digest: c5fba255}
  - fault: A credential's expiry that was removed elsewhere goes unnoticed.
    tool_version: v1.2.0
    check: remote
    cause: "remote: the vault_credential on the server has the wrong auth"
    cases:
      - {case: cases/transitions/vault-credential-oauth, step: 3, digest: "651b3a38"}
measured:
  cases/agents: [awkward-text, built-in-skill, clear-text, create-and-remove, custom-tool-schema,
    drift-in-declared-fields, edit-in-place, explicit-empties, key-order, metadata, swap-mcp-server,
    toolset-defaults, toolset-options]
  cases/deployments: [clear-schedule, create-and-remove, drift, drift-in-schedule, initial-events,
    labels, resources, schedule, token-arrives, vault-ids, write-only-token]
  cases/environments: [clear-config, create-and-remove, drift-in-networking, packages,
    switch-networking, switch-off-flags]
  cases/faults: [failed-read, failed-removal, failed-update, failure-midway, overloaded-create,
    rate-limit, slow-create, version-conflict]
  cases/imports: [credential, deployment, environments, equal-names, skill, vault-and-store]
  cases/lifecycle: [deleted-elsewhere, equal-names, past-one-page, remove-what-is-gone, rename,
    rename-and-edit]
  cases/memory_stores: [create-and-remove, drift, edit-and-clear]
  cases/references: [detached-elsewhere, floating-skill, retarget-and-prune, self-in-roster,
    store-with-options]
  cases/requests: [no-needless-writes, no-rejected-writes]
  cases/skills: [add-and-delete-files, awkward-files, binary-files, create-and-remove,
    deleted-elsewhere, from-a-folder, move-a-file, nested-folders, new-logical-name,
    same-length-edit]
  cases/transitions: [agent-text, deployment-attachments, deployment-files,
    deployment-labels-and-schedule, deployment-outcomes, deployment-repositories,
    deployment-required-fields, deployment-stores, deployment-vaults, environment-packages,
    memory-store-text, vault-labels]
  cases/vault_credentials: [bearer-token, oauth-secrets, secret-is-not-resent]
  cases/vaults: [create-and-remove, drift, metadata, past-one-page]
