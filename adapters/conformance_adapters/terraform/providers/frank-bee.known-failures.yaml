# What this provider gets wrong on the simulator. None of it was seen on the real service.
# `conformance report RESULTS --known-failures FILE` refreshes this list.
schema: 1
failures:
  - fault: A networking flag that the configuration leaves out stays on, also when it was switched on elsewhere.
    tool_version: v0.5.0
    check: remote
    cause: "remote: the environment on the server has the wrong config"
    cases:
      - {case: cases/environments/drift-in-undeclared-fields, step: 2, digest: "977faff5"}
  - fault: &bug1 An empty text or map reads back as null, so the apply fails or never converges.
    tool_version: v0.5.0
    check: apply
    cause: "apply: the tool's apply failed: Provider produced inconsistent result after apply: .description"
    cases:
      - {case: cases/environments/empty-description, step: 3, digest: "2ba8a2d6"}
  - fault: *bug1
    tool_version: v0.5.0
    check: apply
    cause: "apply: the tool's apply failed: Provider produced inconsistent result after apply: .metadata"
    cases:
      - {case: cases/environments/empty-metadata-value, step: 2, digest: "4e5544e4"}
  - fault: A host in mixed case, which the server lower-cases, fails the apply or never converges.
    tool_version: v0.5.0
    check: apply
    cause: "apply: the tool's apply failed: Provider produced inconsistent result after apply: .allowed_hosts"
    cases:
      - {case: cases/environments/host-case, step: 1, digest: "8e1c826f"}
  - fault: A create whose reply was lost or was a 5xx is sent again, which leaks the first object.
    tool_version: v0.5.0
    check: apply
    cause: "apply: the tool's apply failed: Client Error: Unable to create skill: unexpected status 400: {\"type\":\"error\",\"error\":{\"type\":\"invalid_request_error\",\"message\":\"Skill cannot reuse an existing display_title: NAME\"},\"request_id\":\"ID\"}"
    cases:
      - {case: cases/faults/skill-upload-lands-then-fails, step: 1, digest: "63a9b510", leaks: true}
  - fault: Only the first page of a skill's versions is deleted, so a skill with more than 20 cannot be destroyed.
    tool_version: v0.5.0
    check: apply
    cause: "apply: the tool's apply failed: Client Error: Unable to delete skill: unexpected status 400: {\"type\":\"error\",\"error\":{\"type\":\"invalid_request_error\",\"message\":\"Cannot delete skill with existing versions. Delete all versions first.\"},\"request_id\":\"ID\"}"
    cases:
      - {case: cases/skills/many-versions, step: 2, digest: "51b4d67b"}
  - fault: A skill version that was published elsewhere goes unnoticed.
    tool_version: v0.5.0
    check: plan
    cause: "plan: the plan for NAME: expected update, got noop"
    cases:
      - {case: cases/skills/published-elsewhere, step: 2, digest: c5fba255}
  - fault: An import leaves a skill's title or name empty, so the next plan replaces the skill.
    tool_version: v0.5.0
    check: import
    cause: "import: the plan for NAME after the import: expected noop, got replace"
    cases:
      - {case: cases/imports/skill, step: 2, digest: acafe1ce}
      - {case: cases/skills/add-and-delete-files, step: 3, digest: acafe1ce}
      - {case: cases/skills/awkward-files, step: 1, digest: acafe1ce}
      - {case: cases/skills/binary-files, step: 2, digest: "0bcde306"}
      - {case: cases/skills/from-a-folder, step: 2, digest: "1e281020"}
      - {case: cases/skills/move-a-file, step: 2, digest: acafe1ce}
      - {case: cases/skills/nested-folders, step: 1, digest: acafe1ce}
      - {case: cases/skills/new-logical-name, step: 2, digest: b84e91a9}
      - {case: cases/skills/same-length-edit, step: 2, digest: acafe1ce}
  - fault: &bug2 A host list, package list or metadata key that leaves the configuration is not cleared, which fails the apply.
    tool_version: v0.5.0
    check: apply
    cause: "apply: the tool's apply failed: Provider produced inconsistent result after apply: .pip_packages"
    cases:
      - {case: cases/environments/clear-config, step: 2, digest: e11ae95f}
  - fault: *bug2
    tool_version: v0.5.0
    check: apply
    cause: "apply: the tool's apply failed: Provider produced inconsistent result after apply: .allowed_hosts"
    cases:
      - {case: cases/environments/clear-nested-keys, step: 2, digest: "8e1c826f"}
      - {case: cases/transitions/environment-networking, step: 4, digest: "8e1c826f"}
  - fault: *bug2
    tool_version: v0.5.0
    check: apply
    cause: "apply: the tool's apply failed: Provider produced inconsistent result after apply: .metadata"
    cases:
      - {case: cases/environments/metadata, step: 2, digest: "4e5544e4"}
  - fault: *bug2
    tool_version: v0.5.0
    check: apply
    cause: "apply: the tool's apply failed: Provider produced inconsistent result after apply: .npm_packages"
    cases:
      - {case: cases/environments/packages, step: 2, digest: e948a3f1}
  - fault: *bug2
    tool_version: v0.5.0
    check: apply
    cause: "apply: the tool's apply failed: Client Error: Unable to update environment, got status code 400: {\"type\":\"error\",\"error\":{\"type\":\"invalid_request_error\",\"message\":\"metadata: At most 16 pairs are allowed\"},\"request_id\":\"ID\"}"
    cases:
      - {case: cases/transitions/environment-labels, step: 2, digest: cb039037}
  - fault: *bug2
    tool_version: v0.5.0
    check: apply
    cause: "apply: the tool's apply failed: Provider produced inconsistent result after apply: .apt_packages"
    cases:
      - {case: cases/transitions/environment-packages, step: 4, digest: "84d40aff"}
measured:
  cases/environments: [create-and-remove, drift-in-networking, switch-networking, switch-off-flags]
  cases/faults: [overloaded-create]
  cases/imports: [environments]
  cases/skills: [create-and-remove]
