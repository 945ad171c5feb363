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
      cases/spellings/environment:
        - {step: 2, check: apply, resource: labels-metadata, kind: environment, expected: success, actual: 'Client Error: Unable to update environment, got status code 400: {"type":"error","error":{"type":"invalid_request_error","message":"metadata: At most 16 pairs are allowed"},"request_id":"{request}"}'}
      cases/transitions/environment-labels:
        - {step: 2, check: apply, resource: metadata, kind: environment, expected: success, actual: 'Client Error: Unable to update environment, got status code 400: {"type":"error","error":{"type":"invalid_request_error","message":"metadata: At most 16 pairs are allowed"},"request_id":"{request}"}'}
        - {variation: 'the rest', step: 4, check: apply, resource: metadata-later, kind: environment, path: metadata, expected: success, actual: 'Provider produced inconsistent result after apply: .metadata: was null, but now cty.MapVal(map[string]cty.Value{"Longest_Key_01234567890123456789012345678901234567890123456789_Z":cty.StringVal("x"), "Team":cty.StringVal("Search"), "app.example.com/Cost-Centre":cty.StringVal("007"), "decimal":cty.StringVal("1.10"), "digits":cty.StringVal("12345678901234567890"), "flag":cty.StringVal("false"), "json":cty.StringVal("{\"b\": 1.50,  \"a\": [true]}"), "key with spaces":cty.StringVal(" padded "), "lines":cty.StringVal("one\ntwo\n"), "list":cty.StringVal("b,a,b"), "longest-value":cty.StringVal("Rule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4: Check It twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice. Rule 8: Check It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check It twice. Rule 12: Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule 15: Check It twice. Rule 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It twice. Rule 19: Check It twice. Rule 20: Check It twice. Rule 21: Che The End."), "markup":cty.StringVal("<b>R&D</b> &amp; \"Q3\" it''s ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table"), "note":cty.StringVal("-"), "nothing":cty.StringVal("null"), "región":cty.StringVal("Größe İstanbul 東京 ﬁ\u00a0🚀"), "team":cty.StringVal("Search")}).'}
  # provider/resource_environment.go, Schema: both allow_ flags are optional and computed with no
  # default. The table does not declare them kept, since they grant access.
  - fault: A networking flag that the configuration leaves out stays on when it was switched on elsewhere.
    tool_version: v0.5.0
    cases:
      cases/environments/drift-in-undeclared-fields:
        - {step: 2, check: remote, resource: sandbox, kind: environment, path: config.networking.allow_mcp_servers, expected: 'false', actual: 'true'}
      cases/transitions/environment-networking:
        - {variation: 'the rest', step: 4, check: remote, resource: managers-later, kind: environment, path: config.networking.allow_package_managers, expected: 'false', actual: 'true'}
        - {variation: 'the rest', step: 4, check: remote, resource: mcp-later, kind: environment, path: config.networking.allow_mcp_servers, expected: 'false', actual: 'true'}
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
      cases/each_request/environment:
        - {variation: 'step 1, create of environment in apply, landed', step: 1, check: tracking, resource: sandbox, kind: environment, expected: tracked, actual: untracked}
        - {variation: 'step 1, create of environment in apply, landed', check: teardown, resource: sandbox, kind: environment, expected: gone, actual: active}
      cases/each_request/skill:
        - {variation: 'step 1, create of skill in apply, landed', step: 1, check: apply, resource: style, kind: skill, expected: success, actual: 'Client Error: Unable to create skill: unexpected status 400: {"type":"error","error":{"type":"invalid_request_error","message":"Skill cannot reuse an existing display_title: cf-{run}-style"},"request_id":"{request}"}'}
        - {variation: 'step 1, create of skill in apply, landed', check: teardown, resource: style, kind: skill, expected: gone, actual: active}
      cases/faults/create-lands-then-fails:
        - {step: 1, check: requests, expected: '{"action": "create", "count": 1, "kind": "environment", "outcome": "accepted"}', actual: '2'}
        - {step: 1, check: tracking, resource: writer, kind: environment, expected: tracked, actual: untracked}
        - {check: teardown, resource: writer, kind: environment, expected: gone, actual: active}
      cases/faults/create-reply-lost:
        - {step: 1, check: requests, expected: '{"action": "create", "count": 1, "outcome": "accepted"}', actual: '2'}
        - {step: 1, check: tracking, resource: notes, kind: environment, expected: tracked, actual: untracked}
        - {check: teardown, resource: notes, kind: environment, expected: gone, actual: active}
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
      cases/faults/failed-update:
        - {step: 6, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}', only_with: [import]}
        - {step: 6, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}/versions/{version 1 of style}', only_with: [import]}
        - {step: 6, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}/versions/{version 2 of style}', only_with: [import]}
        - {step: 6, check: import, resource: style, kind: skill, expected: none, actual: 'POST /v1/skills', only_with: [import]}
        - {step: 6, check: import, resource: style, kind: skill, path: skill_name, expected: noop, actual: replace, only_with: [import]}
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
      cases/requests/no-needless-writes:
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}/versions/{version 1 of style}', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'POST /v1/skills', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, path: skill_name, expected: noop, actual: replace, only_with: [import]}
      cases/requests/no-rejected-writes:
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}/versions/{version 1 of style}', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}/versions/{version 2 of style}', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'POST /v1/skills', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, path: skill_name, expected: noop, actual: replace, only_with: [import]}
      cases/requests/plan-writes-nothing:
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}/versions/{version 1 of style}', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}/versions/{version 2 of style}', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, expected: none, actual: 'POST /v1/skills', only_with: [import]}
        - {step: 3, check: import, resource: style, kind: skill, path: skill_name, expected: noop, actual: replace, only_with: [import]}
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
      cases/skills/new-display-name:
        - {step: 2, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}'}
        - {step: 2, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id of style}/versions/{version 1 of style}'}
        - {step: 2, check: import, resource: style, kind: skill, expected: none, actual: 'POST /v1/skills'}
        - {step: 2, check: import, resource: style, kind: skill, path: skill_name, expected: noop, actual: replace}
        - {step: 5, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id 4 of style}', only_with: [import]}
        - {step: 5, check: import, resource: style, kind: skill, expected: none, actual: 'DELETE /v1/skills/{id 4 of style}/versions/{version 1 of style}', only_with: [import]}
        - {step: 5, check: import, resource: style, kind: skill, expected: none, actual: 'POST /v1/skills', only_with: [import]}
        - {step: 5, check: import, resource: style, kind: skill, path: skill_name, expected: noop, actual: replace, only_with: [import]}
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
      cases/spellings/skill:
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
  # provider/resource_environment.go, Update leaves a null description out of the request.
  - fault: A description that leaves the configuration is not cleared, which fails the apply.
    tool_version: v0.5.0
    cases:
      cases/transitions/environment-labels:
        - {variation: 'the rest', step: 4, check: apply, resource: description, kind: environment, path: description, expected: success, actual: 'Provider produced inconsistent result after apply: .description: was null, but now cty.StringVal(" Be BRIEF:\tGröße İstanbul 東京 ﬁ\u00a0🚀 <b>R&D</b> &amp; \"Q3\" it''s ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table\r\n\n").'}
        - {variation: 'the rest', step: 4, check: apply, resource: description-later, kind: environment, path: description, expected: success, actual: 'Provider produced inconsistent result after apply: .description: was null, but now cty.StringVal("  # Notes\r\n\n\n---\n\tGröße İstanbul 東京 ﬁ\u00a0🚀\u2028<b>R&D</b> &amp; \"Q3\" it''s ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table  \n!\"#$%&''()*+,-./:;<=>?@[\\]^_`{|}~\nEOT\nRule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4: Check It twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice. Rule 8: Check It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check It twice. Rule 12: Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule 15: Check It twice. Rule 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It twice. Rule 19: Check It twice. Rule 20: Check It twice. Rule 21: Check It twice. Rule 22: Check It twice. Rule 23: Check It twice. Rule 24: Check It twice. Rule 25: Check It twice. Rule 26: Check It twice. Rule 27: Check It twice. Rule 28: Check It twice. Rule 29: Check It twice. Rule 30: Check It twice. Rule 31: Check It twice. Rule 32: Check It twice. Rule 33: Check It twice. Rule 34: Check It twice.  The End. \n").'}
  # provider/resource_environment.go and resource_skill.go, Delete report a 404 like any other
  # error.
  - fault: A removal fails if the object has just gone.
    tool_version: v0.5.0
    cases:
      cases/each_request/environment:
        - {variation: 'step 3, remove of environment in apply, gone', step: 3, check: apply, resource: sandbox, kind: environment, expected: success, actual: 'Client Error: Unable to delete environment, got status code 404: {"type":"error","error":{"type":"not_found_error","message":"Environment {id of sandbox} not found."},"request_id":"{request}"}'}
      cases/each_request/skill:
        - {variation: 'step 3, read of skill in apply, gone', step: 3, check: apply, resource: style, kind: skill, expected: success, actual: 'Client Error: Unable to delete skill: listing versions: unexpected status 404: {"type":"error","error":{"type":"not_found_error","message":"Skill {id of style} not found."},"request_id":"{request}"}'}
        - {variation: 'step 3, remove 2 of skill in apply, gone', step: 3, check: apply, resource: style, kind: skill, expected: success, actual: 'Client Error: Unable to delete skill: deleting version {version 2 of style}: unexpected status 404: {"type":"error","error":{"type":"not_found_error","message":"Skill {id of style} not found."},"request_id":"{request}"}'}
        - {variation: 'step 3, remove 3 of skill in apply, gone', step: 3, check: apply, resource: style, kind: skill, expected: success, actual: 'Client Error: Unable to delete skill: unexpected status 404: {"type":"error","error":{"type":"not_found_error","message":"Skill {id of style} not found."},"request_id":"{request}"}'}
        - {variation: 'step 3, remove of skill in apply, gone', step: 3, check: apply, resource: style, kind: skill, expected: success, actual: 'Client Error: Unable to delete skill: deleting version {version 1 of style}: unexpected status 404: {"type":"error","error":{"type":"not_found_error","message":"Skill {id of style} not found."},"request_id":"{request}"}'}
  # provider/resource_environment.go, Read drops its object on any 404.
  - fault: A 404 for the whole workspace is taken for deleted objects, so they are made again and the old ones leak.
    tool_version: v0.5.0
    cases:
      cases/faults/workspace-not-found:
        - {step: 2, check: error, expected: '{"$match": "(?i)404|not found"}', actual: success}
        - {step: 2, check: requests, expected: '{"action": "write", "count": 0}', actual: '1'}
        - {step: 2, check: tracking, resource: keys, kind: environment, expected: tracked, actual: untracked}
        - {check: teardown, resource: keys, kind: environment, expected: gone, actual: active}
  # provider/resource_skill.go, ModifyPlan counts only known values when it asks for one of content and
  # source_dir.
  - fault: A `source_dir` that is unknown while the plan is made is taken for none.
    tool_version: v0.5.0
    cases:
      cases/spellings/skill:
        - variations:
            - spelling unknown
            - spelling unknown-parts
          records:
            - {step: 1, check: plan, resource: style, kind: skill, expected: success, actual: 'Invalid skill configuration: Exactly one of `content` or `source_dir` must be set.'}
  # provider/resource_skill.go, Read refreshes latest_version, but ModifyPlan compares only the hash
  # of the local files.
  - fault: 'Hardening: A skill version that was published elsewhere is not replaced.'
    tool_version: v0.5.0
    cases:
      cases/skills/published-elsewhere:
        - {step: 2, check: files, resource: style, kind: skill, path: 'files["SKILL.md"]', expected: '{"$match": "Keep sentences short"}', actual: '"---\nname: cf-{run}-style\ndescription: Explains the house style.\n---\nRamble freely.\n"'}
        - {step: 2, check: files, resource: style, kind: skill, path: 'files["extra.md"]', expected: '{"$unset": true}', actual: '"Not ours."'}
        - {step: 2, check: plan, resource: style, kind: skill, expected: update, actual: noop}
  # provider/resource_environment.go, Read believes the first reply.
  - fault: 'Hardening: A read that lags a write is taken for drift or for loss.'
    tool_version: v0.5.0
    cases:
      cases/faults/read-lags-create:
        - {step: 1, check: replan, resource: sandbox, kind: environment, expected: noop, actual: replace}
      cases/faults/stale-read-after-update:
        - {step: 2, check: replan, resource: keys, kind: environment, path: name, expected: noop, actual: 'update [name]'}
measured:
  cases/environments: [create-and-remove, drift-in-networking, switch-networking, switch-off-flags]
  cases/faults: [failed-read, failed-removal, overloaded-create, rate-limit, slow-create]
  cases/imports: [environment-fields, environments, equal-names]
  cases/lifecycle: [deleted-elsewhere, equal-names, past-one-page, remove-what-is-gone,
    rename-and-edit]
  cases/skills: [create-and-remove]
