# What this provider gets wrong on the simulator. None of it was seen on the real service.
# A comment names the cause in the provider's folder internal/. That tracing is model-labelled.
# `conformance report RESULTS --known-failures FILE` refreshes this list.
schema: 2
failures:
  # provider/resource_environment.go, buildConfig leaves a null list out of the update, and the
  # server merges config.
  - fault: A list of hosts or packages that leaves the configuration is not cleared, which fails the apply.
    tool_version: v0.5.0
    cases:
      cases/environments/clear-config:
        - {step: 2, check: apply, resource: sandbox, kind: environment, path: pip_packages, expected: success, actual: 'Provider produced inconsistent result after apply: .pip_packages: was null, but now cty.ListVal([]cty.Value{cty.StringVal("httpx")}).'}
      cases/environments/clear-nested-keys:
        - {step: 2, check: apply, resource: sandbox, kind: environment, path: allowed_hosts, expected: success, actual: 'Provider produced inconsistent result after apply: .allowed_hosts: was null, but now cty.ListVal([]cty.Value{cty.StringVal("git.example.com")}).'}
      cases/environments/packages:
        - {step: 2, check: apply, resource: sandbox, kind: environment, path: npm_packages, expected: success, actual: 'Provider produced inconsistent result after apply: .npm_packages: was null, but now cty.ListVal([]cty.Value{cty.StringVal("prettier")}).'}
      cases/transitions/environment-networking:
        - {step: 4, check: apply, resource: hosts, kind: environment, path: allowed_hosts, expected: success, actual: 'Provider produced inconsistent result after apply: .allowed_hosts: was null, but now cty.ListVal([]cty.Value{cty.StringVal("host-00.example.com"), cty.StringVal("host-01.example.com"), cty.StringVal("host-02.example.com"), cty.StringVal("host-03.example.com"), cty.StringVal("host-04.example.com"), cty.StringVal("host-05.example.com"), cty.StringVal("host-06.example.com"), cty.StringVal("host-07.example.com"), cty.StringVal("host-08.example.com"), cty.StringVal("host-09.example.com"), cty.StringVal("host-10.example.com"), cty.StringVal("host-11.example.com"), cty.StringVal("host-12.example.com"), cty.StringVal("host-13.example.com"), cty.StringVal("host-14.example.com"), cty.StringVal("host-15.example.com"), cty.StringVal("host-16.example.com"), cty.StringVal("host-17.example.com"), cty.StringVal("host-18.example.com"), cty.StringVal("host-19.example.com"), cty.StringVal("host-20.example.com"), cty.StringVal("host-21.example.com"), cty.StringVal("host-22.example.com"), cty.StringVal("host-23.example.com"), cty.StringVal("host-24.example.com")}).'}
        - {step: 4, check: apply, resource: hosts-later, kind: environment, path: allowed_hosts, expected: success, actual: 'Provider produced inconsistent result after apply: .allowed_hosts: was null, but now cty.ListVal([]cty.Value{cty.StringVal("*.cdn.example.com"), cty.StringVal("api-2.example.org"), cty.StringVal("example.com")}).'}
      cases/transitions/environment-packages:
        - {step: 4, check: apply, resource: apt, kind: environment, path: apt_packages, expected: success, actual: 'Provider produced inconsistent result after apply: .apt_packages: was null, but now cty.ListVal([]cty.Value{cty.StringVal("curl"), cty.StringVal("jq=1.6-2.1"), cty.StringVal("libstdc++6")}).'}
        - {step: 4, check: apply, resource: apt-later, kind: environment, path: apt_packages, expected: success, actual: 'Provider produced inconsistent result after apply: .apt_packages: was null, but now cty.ListVal([]cty.Value{cty.StringVal("libstdc++6"), cty.StringVal("jq=1.6-2.1"), cty.StringVal("curl")}).'}
        - {step: 4, check: apply, resource: cargo, kind: environment, path: cargo_packages, expected: success, actual: 'Provider produced inconsistent result after apply: .cargo_packages: was null, but now cty.ListVal([]cty.Value{cty.StringVal("bat"), cty.StringVal("Inflector"), cty.StringVal("ripgrep@14.1.0")}).'}
        - {step: 4, check: apply, resource: cargo-later, kind: environment, path: cargo_packages, expected: success, actual: 'Provider produced inconsistent result after apply: .cargo_packages: was null, but now cty.ListVal([]cty.Value{cty.StringVal("ripgrep@14.1.0"), cty.StringVal("Inflector"), cty.StringVal("bat")}).'}
        - {step: 4, check: apply, resource: gem, kind: environment, path: gem_packages, expected: success, actual: 'Provider produced inconsistent result after apply: .gem_packages: was null, but now cty.ListVal([]cty.Value{cty.StringVal("bundler"), cty.StringVal("RedCloth"), cty.StringVal("rails:7.1.0")}).'}
        - {step: 4, check: apply, resource: gem-later, kind: environment, path: gem_packages, expected: success, actual: 'Provider produced inconsistent result after apply: .gem_packages: was null, but now cty.ListVal([]cty.Value{cty.StringVal("rails:7.1.0"), cty.StringVal("RedCloth"), cty.StringVal("bundler")}).'}
        - {step: 4, check: apply, resource: go, kind: environment, path: go_packages, expected: success, actual: 'Provider produced inconsistent result after apply: .go_packages: was null, but now cty.ListVal([]cty.Value{cty.StringVal("github.com/BurntSushi/toml@latest"), cty.StringVal("golang.org/x/tools/gopls@v0.15.0")}).'}
        - {step: 4, check: apply, resource: go-later, kind: environment, path: go_packages, expected: success, actual: 'Provider produced inconsistent result after apply: .go_packages: was null, but now cty.ListVal([]cty.Value{cty.StringVal("golang.org/x/tools/gopls@v0.15.0"), cty.StringVal("github.com/BurntSushi/toml@latest")}).'}
        - {step: 4, check: apply, resource: npm, kind: environment, path: npm_packages, expected: success, actual: 'Provider produced inconsistent result after apply: .npm_packages: was null, but now cty.ListVal([]cty.Value{cty.StringVal("JSONStream"), cty.StringVal("@types/node@20"), cty.StringVal("typescript@^5.4")}).'}
        - {step: 4, check: apply, resource: npm-later, kind: environment, path: npm_packages, expected: success, actual: 'Provider produced inconsistent result after apply: .npm_packages: was null, but now cty.ListVal([]cty.Value{cty.StringVal("typescript@^5.4"), cty.StringVal("@types/node@20"), cty.StringVal("JSONStream")}).'}
        - {step: 4, check: apply, resource: packages, kind: environment, path: pip_packages, expected: success, actual: 'Provider produced inconsistent result after apply: .pip_packages: was null, but now cty.ListVal([]cty.Value{cty.StringVal("six"), cty.StringVal("six"), cty.StringVal("attrs"), cty.StringVal("attrs")}).'}
        - {step: 4, check: apply, resource: packages-later, kind: environment, path: pip_packages, expected: success, actual: 'Provider produced inconsistent result after apply: .pip_packages: was null, but now cty.ListVal([]cty.Value{cty.StringVal("six"), cty.StringVal("attrs"), cty.StringVal("six")}).'}
        - {step: 4, check: apply, resource: pip, kind: environment, path: pip_packages, expected: success, actual: 'Provider produced inconsistent result after apply: .pip_packages: was null, but now cty.ListVal([]cty.Value{cty.StringVal("Django~=5.0"), cty.StringVal("PyYAML==6.0.1"), cty.StringVal("requests[socks]>=2.31,<3")}).'}
        - {step: 4, check: apply, resource: pip-later, kind: environment, path: pip_packages, expected: success, actual: 'Provider produced inconsistent result after apply: .pip_packages: was null, but now cty.ListVal([]cty.Value{cty.StringVal("requests[socks]>=2.31,<3"), cty.StringVal("PyYAML==6.0.1"), cty.StringVal("Django~=5.0")}).'}
  # provider/resource_environment.go, buildTopLevelFields sends only the planned keys, and the
  # server keeps the others. Together they can pass the limit of 16.
  - fault: A metadata key that leaves the configuration is not removed, which fails the apply.
    tool_version: v0.5.0
    cases:
      cases/environments/metadata:
        - {step: 2, check: apply, resource: sandbox, kind: environment, path: metadata, expected: success, actual: 'Provider produced inconsistent result after apply: .metadata: new element "team" has appeared.'}
      cases/transitions/environment-labels:
        - {step: 2, check: apply, resource: metadata, kind: environment, expected: success, actual: 'Client Error: Unable to update environment, got status code 400: {"type":"error","error":{"type":"invalid_request_error","message":"metadata: At most 16 pairs are allowed"},"request_id":"{request}"}'}
  # provider/resource_environment.go, Schema: both allow_ flags are optional and computed with no
  # default. The table does not declare them kept, since they grant access.
  - fault: A networking flag that the configuration leaves out stays on when it was switched on elsewhere.
    tool_version: v0.5.0
    cases:
      cases/environments/drift-in-undeclared-fields:
        - {step: 2, check: remote, resource: sandbox, kind: environment, path: config.networking.allow_mcp_servers, expected: 'false', actual: 'true'}
  # provider/model_environment.go, Fill turns an empty description into null, whatever was planned.
  - fault: An empty description is stored as null, which fails the apply.
    tool_version: v0.5.0
    cases:
      cases/environments/empty-description:
        - {step: 3, check: apply, resource: sandbox, kind: environment, path: description, expected: success, actual: 'Provider produced inconsistent result after apply: .description: was cty.StringVal(""), but now null.'}
  # provider/model_environment.go, Fill: the reply's metadata replaces the planned map, and Schema
  # accepts an empty value.
  - fault: An empty metadata value, which removes its key, fails the apply.
    tool_version: v0.5.0
    cases:
      cases/environments/empty-metadata-value:
        - {step: 2, check: apply, resource: sandbox, kind: environment, path: metadata, expected: success, actual: 'Provider produced inconsistent result after apply: .metadata: element "note" has vanished.'}
  # provider/provider.go, Configure: the default policy of retryablehttp repeats every method, POST
  # included. A skill's second upload is refused for its title.
  - fault: A create whose reply was lost or was a 5xx is sent again, and the first object leaks.
    tool_version: v0.5.0
    cases:
      cases/faults/skill-upload-lands-then-fails:
        - {step: 1, check: apply, resource: style, kind: skill, expected: success, actual: 'Client Error: Unable to create skill: unexpected status 400: {"type":"error","error":{"type":"invalid_request_error","message":"Skill cannot reuse an existing display_title: cf-{run}-style"},"request_id":"{request}"}'}
        - {check: teardown, resource: style, kind: skill, expected: gone, actual: active}
  # apiclient/skills.go, DeleteSkillWithVersions calls ListSkillVersions once, which asks for one
  # page.
  - fault: Only the first page of a skill's versions is deleted, so destroying a skill with more than 20 fails.
    tool_version: v0.5.0
    cases:
      cases/skills/many-versions:
        - {step: 2, check: apply, resource: style, kind: skill, expected: success, actual: 'Client Error: Unable to delete skill: unexpected status 400: {"type":"error","error":{"type":"invalid_request_error","message":"Cannot delete skill with existing versions. Delete all versions first."},"request_id":"{request}"}'}
  # provider/resource_skill.go, Read does not set skill_name, whose change forces a replacement.
  - fault: An import leaves a skill's name empty, so the next plan replaces the skill.
    tool_version: v0.5.0
    cases:
      cases/imports/skill:
        - {step: 2, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}'}
        - {step: 2, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}/versions/{version 1 of style}'}
        - {step: 2, check: import, resource: style, kind: skill, expected: none, actual: 'POST /v1/skills'}
        - {step: 2, check: import, resource: style, kind: skill, path: skill_name, expected: noop, actual: replace}
        - {step: 4, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id 2 of style}', only_with: [import]}
        - {step: 4, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id 2 of style}/versions/{version 1 of style}', only_with: [import]}
        - {step: 4, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id 2 of style}/versions/{version 2 of style}', only_with: [import]}
        - {step: 4, check: import, resource: style, kind: skill, expected: none, actual: 'POST /v1/skills', only_with: [import]}
        - {step: 4, check: import, resource: style, kind: skill, path: skill_name, expected: noop, actual: replace, only_with: [import]}
      cases/skills/add-and-delete-files:
        - {step: 4, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}', only_with: [import]}
        - {step: 4, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}/versions/{version 1 of style}', only_with: [import]}
        - {step: 4, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}/versions/{version 2 of style}', only_with: [import]}
        - {step: 4, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}/versions/{version 3 of style}', only_with: [import]}
        - {step: 4, check: import, resource: style, kind: skill, expected: none, actual: 'POST /v1/skills', only_with: [import]}
        - {step: 4, check: import, resource: style, kind: skill, path: skill_name, expected: noop, actual: replace, only_with: [import]}
      cases/skills/awkward-files:
        - {step: 2, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}', only_with: [import]}
        - {step: 2, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}/versions/{version 1 of style}', only_with: [import]}
        - {step: 2, check: import, resource: style, kind: skill, expected: none, actual: 'POST /v1/skills', only_with: [import]}
        - {step: 2, check: import, resource: style, kind: skill, path: skill_name, expected: noop, actual: replace, only_with: [import]}
      cases/skills/binary-files:
        - {step: 3, check: import, resource: brand, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of brand}', only_with: [import]}
        - {step: 3, check: import, resource: brand, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of brand}/versions/{version 1 of brand}', only_with: [import]}
        - {step: 3, check: import, resource: brand, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of brand}/versions/{version 2 of brand}', only_with: [import]}
        - {step: 3, check: import, resource: brand, kind: skill, expected: none, actual: 'POST /v1/skills', only_with: [import]}
        - {step: 3, check: import, resource: brand, kind: skill, path: skill_name, expected: noop, actual: replace, only_with: [import]}
      cases/skills/from-a-folder:
        - {step: 3, check: import, resource: report, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of report}', only_with: [import]}
        - {step: 3, check: import, resource: report, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of report}/versions/{version 1 of report}', only_with: [import]}
        - {step: 3, check: import, resource: report, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of report}/versions/{version 2 of report}', only_with: [import]}
        - {step: 3, check: import, resource: report, kind: skill, expected: none, actual: 'POST /v1/skills', only_with: [import]}
        - {step: 3, check: import, resource: report, kind: skill, path: skill_name, expected: noop, actual: replace, only_with: [import]}
      cases/skills/move-a-file:
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}/versions/{version 1 of style}', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}/versions/{version 2 of style}', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'POST /v1/skills', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, path: skill_name, expected: noop, actual: replace, only_with: [import]}
      cases/skills/nested-folders:
        - {step: 2, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}', only_with: [import]}
        - {step: 2, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}/versions/{version 1 of style}', only_with: [import]}
        - {step: 2, check: import, resource: style, kind: skill, expected: none, actual: 'POST /v1/skills', only_with: [import]}
        - {step: 2, check: import, resource: style, kind: skill, path: skill_name, expected: noop, actual: replace, only_with: [import]}
      cases/skills/new-logical-name:
        - {step: 3, check: import, resource: house-style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of house-style}', only_with: [import]}
        - {step: 3, check: import, resource: house-style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of house-style}/versions/{version 1 of house-style}', only_with: [import]}
        - {step: 3, check: import, resource: house-style, kind: skill, expected: none, actual: 'POST /v1/skills', only_with: [import]}
        - {step: 3, check: import, resource: house-style, kind: skill, path: skill_name, expected: noop, actual: replace, only_with: [import]}
      cases/skills/published-elsewhere:
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}/versions/{version 1 of style}', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}/versions/{version 2 of style}', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'POST /v1/skills', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, path: skill_name, expected: noop, actual: replace, only_with: [import]}
      cases/skills/same-length-edit:
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}/versions/{version 1 of style}', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}/versions/{version 2 of style}', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'POST /v1/skills', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, path: skill_name, expected: noop, actual: replace, only_with: [import]}
  # provider/model_environment.go, Fill: the reply's hosts replace the planned ones.
  - fault: A host in mixed case fails the apply if the server lower-cases it, which is disputed.
    tool_version: v0.5.0
    cases:
      cases/environments/host-case:
        - {step: 1, check: apply, resource: sandbox, kind: environment, path: 'allowed_hosts[0]', expected: success, actual: 'Provider produced inconsistent result after apply: .allowed_hosts[0]: was cty.StringVal("*.CDN.example.com"), but now cty.StringVal("*.cdn.example.com").'}
        - {step: 1, check: apply, resource: sandbox, kind: environment, path: 'allowed_hosts[1]', expected: success, actual: 'Provider produced inconsistent result after apply: .allowed_hosts[1]: was cty.StringVal("Git.Example.com"), but now cty.StringVal("git.example.com").'}
  # provider/resource_skill.go, Read refreshes latest_version, but ModifyPlan compares only the hash
  # of the local files.
  - fault: 'Hardening: A skill version that was published elsewhere is not replaced.'
    tool_version: v0.5.0
    cases:
      cases/skills/published-elsewhere:
        - {step: 2, check: files, resource: style, kind: skill, path: 'files["SKILL.md"]', expected: '{"$match": "Keep sentences short"}', actual: '"---\nname: cf-{run}-style\ndescription: Explains the house style.\n---\nRamble freely.\n"'}
        - {step: 2, check: files, resource: style, kind: skill, path: 'files["extra.md"]', expected: '{"$unset": true}', actual: '"Not ours."'}
        - {step: 2, check: plan, resource: style, kind: skill, expected: update, actual: noop}
measured:
  cases/environments: [create-and-remove, drift-in-networking, switch-networking, switch-off-flags]
  cases/faults: [overloaded-create]
  cases/imports: [environments]
  cases/skills: [create-and-remove]
