# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: each field of an agent means the same in every spelling
tags: [spellings]
vary: [spellings]
incidental: resources
resources:
  style:
    kind: skill
    files:
      SKILL.md: "---\nname: cf-{run}-style\ndescription: Explains style.\n---\nBe brief.\n"
  terms:
    kind: skill
    files:
      SKILL.md: "---\nname: cf-{run}-terms\ndescription: Explains terms.\n---\nBe brief.\n"
  writer:
    kind: agent
    body: {name: 'cf-{run}-writer', model: claude-sonnet-4-6}
  checker:
    kind: agent
    body: {name: 'cf-{run}-checker', model: claude-sonnet-4-6}
  text-description:
    kind: agent
    body:
      name: cf-{run}-text-description
      model: claude-sonnet-4-6
      description: &id003 "  # Notes\r\n\n\n---\n\tGröße İstanbul 東京 ﬁ \U0001F680\L<b>R&D</b> &amp; \"\
        Q3\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table  \n!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~\n\
        EOT\nRule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4: Check It\
        \ twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice. Rule 8: Check\
        \ It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check It twice. Rule 12:\
        \ Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule 15: Check It twice. Rule\
        \ 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It twice. Rule 19: Check It twice.\
        \ Rule 20: Check It twice. Rule 21: Check It twice. Rule 22: Check It twice. Rule 23: Check It\
        \ twice. Rule 24: Check It twice. Rule 25: Check It twice. Rule 26: Check It twice. Rule 27: Check\
        \ It twice. Rule 28: Check It twice. Rule 29: Check It twice. Rule 30: Check It twice. Rule 31:\
        \ Check It twice. Rule 32: Check It twice. Rule 33: Check It twice. Rule 34: Check It twice. Rule\
        \ 35: Check It twice. Rule 36: Check It twice. Rule 37: Check It twice. Rule 38: Check It twice.\
        \ Rule 39: Check It twice. Rule 40: Check It twice. Rule 41: Check It twice. Rule 42: Check It\
        \ twice. Rule 43: Check It twice. Rule 44: Check It twice. Rule 45: Check It twice. Rule 46: Check\
        \ It twice. Rule 47: Check It twice. Rule 48: Check It twice. Rule 49: Check It twice. Rule 50:\
        \ Check It twice. Rule 51: Check It twice. Rule 52: Check It twice. Rule 53: Check It twice. Rule\
        \ 54: Check It twice. Rule 55: Check It twice. Rule 56: Check It twice. Rule 57: Check It twice.\
        \ Rule 58: Check It twice. Rule 59: Check It twice. Rule 60: Check It twice. Rule 61: Check It\
        \ twice. Rule 62: Check It twice. Rule 63: Check It twice. Rule 64: Check It twice. Rule 65: Check\
        \ It twice. Rule 66: Check It twice. Rule 67: Check It twice. Rule 68: Check It twice. Rule 69:\
        \ Check It twice. Rule 70: Check It twice. Rule 71: Check It twice. Rule 72: Check It twice. Rule\
        \ 73: Check It twice. Rule 74: Check It twice. Rule 75: Check It twice. The End. \n"
  text-system:
    kind: agent
    body:
      name: cf-{run}-text-system
      model: claude-sonnet-4-6
      system: &id004 "  # Notes\r\n\n\n---\n\tGröße İstanbul 東京 ﬁ \U0001F680\L<b>R&D</b> &amp; \"Q3\"\
        \ it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table  \n!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~\n\
        EOT\nRule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4: Check It\
        \ twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice. Rule 8: Check\
        \ It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check It twice. Rule 12:\
        \ Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule 15: Check It twice. Rule\
        \ 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It twice. Rule 19: Check It twice.\
        \ Rule 20: Check It twice. Rule 21: Check It twice. Rule 22: Check It twice. Rule 23: Check It\
        \ twice. Rule 24: Check It twice. Rule 25: Check It twice. Rule 26: Check It twice. Rule 27: Check\
        \ It twice. Rule 28: Check It twice. Rule 29: Check It twice. Rule 30: Check It twice. Rule 31:\
        \ Check It twice. Rule 32: Check It twice. Rule 33: Check It twice. Rule 34: Check It twice. Rule\
        \ 35: Check It twice. Rule 36: Check It twice. Rule 37: Check It twice. Rule 38: Check It twice.\
        \ Rule 39: Check It twice. Rule 40: Check It twice. Rule 41: Check It twice. Rule 42: Check It\
        \ twice. Rule 43: Check It twice. Rule 44: Check It twice. Rule 45: Check It twice. Rule 46: Check\
        \ It twice. Rule 47: Check It twice. Rule 48: Check It twice. Rule 49: Check It twice. Rule 50:\
        \ Check It twice. Rule 51: Check It twice. Rule 52: Check It twice. Rule 53: Check It twice. Rule\
        \ 54: Check It twice. Rule 55: Check It twice. Rule 56: Check It twice. Rule 57: Check It twice.\
        \ Rule 58: Check It twice. Rule 59: Check It twice. Rule 60: Check It twice. Rule 61: Check It\
        \ twice. Rule 62: Check It twice. Rule 63: Check It twice. Rule 64: Check It twice. Rule 65: Check\
        \ It twice. Rule 66: Check It twice. Rule 67: Check It twice. Rule 68: Check It twice. Rule 69:\
        \ Check It twice. Rule 70: Check It twice. Rule 71: Check It twice. Rule 72: Check It twice. Rule\
        \ 73: Check It twice. Rule 74: Check It twice. Rule 75: Check It twice. Rule 76: Check It twice.\
        \ Rule 77: Check It twice. Rule 78: Check It twice. Rule 79: Check It twice. Rule 80: Check It\
        \ twice. Rule 81: Check It twice. Rule 82: Check It twice. Rule 83: Check It twice. Rule 84: Check\
        \ It twice. Rule 85: Check It twice. Rule 86: Check It twice. Rule 87: Check It twice. Rule 88:\
        \ Check It twice. Rule 89: Check It twice. Rule 90: Check It twice. Rule 91: Check It twice. Rule\
        \ 92: Check It twice. Rule 93: Check It twice. Rule 94: Check It twice. Rule 95: Check It twice.\
        \ Rule 96: Check It twice. Rule 97: Check It twice. Rule 98: Check It twice. Rule 99: Check It\
        \ twice. Rule 100: Check It twice. Rule 101: Check It twice. Rule 102: Check It twice. Rule 103:\
        \ Check It twice. Rule 104: Check It twice. Rule 105: Check It twice. Rule 106: Check It twice.\
        \ Rule 107: Check It twice. Rule 108: Check It twice. Rule 109: Check It twice. Rule 110: Check\
        \ It twice. Rule 111: Check It twice. Rule 112: Check It twice. Rule 113: Check It twice. Rule\
        \ 114: Check It twice. Rule 115: Check It twice. Rule 116: Check It twice. Rule 117: Check It\
        \ twice. Rule 118: Check It twice. Rule 119: Check It twice. Rule 120: Check It twice. Rule 121:\
        \ Check It twice. Rule 122: Check It twice. Rule 123: Check It twice. Rule 124: Check It twice.\
        \ Rule 125: Check It twice. Rule 126: Check It twice. Rule 127: Check It twice. Rule 128: Check\
        \ It twice. Rule 129: Check It twice. Rule 130: Check It twice. Rule 131: Check It twice. Rule\
        \ 132: Check It twice. Rule 133: Check It twice. Rule 134: Check It twice. Rule 135: Check It\
        \ twice. Rule 136: Check It twice. Rule 137: Check It twice. Rule 138: Check It twice. Rule 139:\
        \ Check It twice. Rule 140: Check It twice. Rule 141: Check It twice. Rule 142: Check It twice.\
        \ Rule 143: Check It twice. Rule 144: Check It twice. Rule 145: Check It twice. Rule 146: Check\
        \ It twice. Rule 147: Check It twice. Rule 148: Check It twice. Rule 149: Check It twice. Rule\
        \ 150: Check It twice. Rule 151: Check It twice. Rule 152: Check It twice. Rule 153: Check It\
        \ twice. Rule 154: Check It twice. Rule 155: Check It twice. Rule 156: Check It twice. Rule 157:\
        \ Check It twice. Rule 158: Check It twice. Rule 159: Check It twice. Rule 160: Check It twice.\
        \ Rule 161: Check It twice. Rule 162: Check It twice. Rule 163: Check It twice. Rule 164: Check\
        \ It twice. Rule 165: Check It twice. Rule 166: Check It twice. Rule 167: Check It twice. Rule\
        \ 168: Check It twice. Rule 169: Check It twice. Rule 170: Check It twice. Rule 171: Check It\
        \ twice. Rule 172: Check It twice. Rule 173: Check It twice. Rule 174: Check It twice. Rule 175:\
        \ Check It twice. Rule 176: Check It twice. Rule 177: Check It twice. Rule 178: Check It twice.\
        \ Rule 179: Check It twice. Rule 180: Check It twice. Rule 181: Check It twice. Rule 182: Check\
        \ It twice. Rule 183: Check It twice. Rule 184: Check It twice. Rule 185: Check It twice. Rule\
        \ 186: Check It twice. Rule 187: Check It twice. Rule 188: Check It twice. Rule 189: Check It\
        \ twice. Rule 190: C The End. \n"
  text-metadata:
    kind: agent
    body:
      name: cf-{run}-text-metadata
      model: claude-sonnet-4-6
      metadata:
        team: Search
        Team: Search
        app.example.com/Cost-Centre: "007"
        key with spaces: " padded "
        "región": "Größe İstanbul 東京 ﬁ \U0001F680"
        Longest_Key_01234567890123456789012345678901234567890123456789_Z: x
        longest-value: &id005 "Rule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice.\
          \ Rule 4: Check It twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice.\
          \ Rule 8: Check It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check It\
          \ twice. Rule 12: Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule 15:\
          \ Check It twice. Rule 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It twice.\
          \ Rule 19: Check It twice. Rule 20: Check It twice. Rule 21: Che The End."
        markup: "<b>R&D</b> &amp; \"Q3\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table"
        lines: "one\ntwo\n"
        json: "{\"b\": 1.50,  \"a\": [true]}"
        list: "b,a,b"
        decimal: "1.10"
        digits: "12345678901234567890"
        flag: 'false'
        nothing: 'null'
        note: ""
  speed-speed:
    kind: agent
    assumes: the organization may use fast mode
    body:
      name: cf-{run}-speed-speed
      model: {id: claude-opus-5-5, speed: fast}
  effort-effort:
    kind: agent
    assumes: claude-sonnet-4-6 accepts the regions us and global
    body:
      name: cf-{run}-effort-effort
      model: {id: claude-sonnet-4-6, effort: {type: low}}
  effort-region:
    kind: agent
    assumes: claude-sonnet-4-6 accepts the regions us and global
    body:
      name: cf-{run}-effort-region
      model: {id: claude-sonnet-4-6, inference_geo: us}
  custom-tools:
    kind: agent
    body:
      name: cf-{run}-custom-tools
      model: claude-sonnet-4-6
      tools:
        - type: custom
          name: zip
          description: Finds.
          input_schema: &id001
            type: object
            required: [zone, Amount]
            additionalProperties: false
            properties:
              zone:
                type: string
                enum: [west, East, "", central]
                pattern: "^\\w*$"
              Amount:
                type: number
                minimum: 0
                multipleOf: 0.01
                default: 1234567.891
              id: {type: integer, maximum: 9007199254740991, examples: [7, 3, 7]}
              note:
                type: [string, 'null']
                default: null
                description: " Größe, \"東京\"\n"
              options: {type: object, properties: {}, required: [], default: {}}
        - type: custom
          name: Add
          description: Finds.
          input_schema: *id001
        - type: custom
          name: get_2-x
          description: Finds.
          input_schema: *id001
  toolset-configs:
    kind: agent
    body:
      name: cf-{run}-toolset-configs
      model: claude-sonnet-4-6
      tools:
        - type: agent_toolset_20260401
          configs:
            - name: write
              enabled: false
              permission_policy: {type: always_ask}
            - {name: bash, enabled: false}
            - name: grep
              enabled: true
              permission_policy: {type: always_allow}
  toolset-defaults:
    kind: agent
    body:
      name: cf-{run}-toolset-defaults
      model: claude-sonnet-4-6
      tools:
        - type: agent_toolset_20260401
          default_config: {enabled: false, permission_policy: {type: always_ask}}
  mcp-servers:
    kind: agent
    body:
      name: cf-{run}-mcp-servers
      model: claude-sonnet-4-6
      mcp_servers:
        - {type: url, name: Wiki, url: "https://wiki.example.com/MCP"}
        - {type: url, name: bank, url: "https://bank.example.com/MCP"}
        - type: url
          name: Docs_EU-2
          url: "https://docs.example.com/mcp/"
      tools:
        - {type: mcp_toolset, mcp_server_name: Wiki}
        - {type: mcp_toolset, mcp_server_name: bank}
        - {type: mcp_toolset, mcp_server_name: Docs_EU-2}
  web-allowed:
    kind: agent
    assumes: a source of URLs that is left out reads back as null
    body:
      name: cf-{run}-web-allowed
      model: claude-sonnet-4-6
      tools:
        - type: agent_toolset_20260401
          configs:
            - name: web_fetch
              allowed_domains: [api.example.com, docs.example.org, www.example.net]
  web-blocked:
    kind: agent
    assumes: a source of URLs that is left out reads back as null
    body:
      name: cf-{run}-web-blocked
      model: claude-sonnet-4-6
      tools:
        - type: agent_toolset_20260401
          configs:
            - name: web_fetch
              blocked_domains: [api.example.com, docs.example.org, www.example.net]
  web-tokens:
    kind: agent
    assumes: a source of URLs that is left out reads back as null
    body:
      name: cf-{run}-web-tokens
      model: claude-sonnet-4-6
      tools:
        - type: agent_toolset_20260401
          configs: [{name: web_fetch, max_content_tokens: 100001}]
  web-sources:
    kind: agent
    assumes: a source of URLs that is left out reads back as null
    body:
      name: cf-{run}-web-sources
      model: claude-sonnet-4-6
      tools:
        - type: agent_toolset_20260401
          configs: [{name: web_fetch, url_sources: {user_input: {type: none}}}]
  web-tool-policy:
    kind: agent
    assumes: "a custom tool's policy reads back as it was sent, and is absent if none was"
    body:
      name: cf-{run}-web-tool-policy
      model: claude-sonnet-4-6
      tools:
        - type: custom
          name: lookUp
          description: Finds.
          input_schema: {type: object}
          permission_policy: {type: always_ask}
  web-location:
    kind: agent
    assumes: "a custom tool's policy reads back as it was sent, and is absent if none was"
    body:
      name: cf-{run}-web-location
      model: claude-sonnet-4-6
      tools:
        - type: agent_toolset_20260401
          configs:
            - name: web_search
              user_location: {type: approximate, city: "Köln"}
  skills-built-in:
    kind: agent
    body:
      name: cf-{run}-skills-built-in
      model: claude-sonnet-4-6
      skills:
        - {type: anthropic, skill_id: xlsx, version: latest}
        - {type: anthropic, skill_id: pdf, version: latest}
  skills-custom:
    kind: agent
    body:
      name: cf-{run}-skills-custom
      model: claude-sonnet-4-6
      skills: [{$ref: style}, {$ref: terms}]
  roster-roster:
    kind: agent
    body:
      name: cf-{run}-roster-roster
      model: claude-sonnet-4-6
      multiagent:
        type: coordinator
        agents: [{$ref: writer}, {$ref: checker}]
  teams-subagents:
    kind: agent
    body:
      name: cf-{run}-teams-subagents
      model: claude-sonnet-4-6
      multiagent:
        type: multiagent_20261001
        subagents: &id002
          type: enabled
          inline_agents: {type: disabled}
          predefined_agents: [{$ref: writer}, {$ref: checker}]
  teams-workflows:
    kind: agent
    body:
      name: cf-{run}-teams-workflows
      model: claude-sonnet-4-6
      multiagent:
        type: multiagent_20261001
        workflows: *id002
  advisor-advisor:
    kind: agent
    assumes: "the organization may give an agent any well-formed AWS role, and either advisor"
    body:
      name: cf-{run}-advisor-advisor
      model: claude-sonnet-4-6
      multiagent:
        type: multiagent_20261001
        advisor: {type: enabled, model: claude-opus-4-6}
  advisor-roster-advisor:
    kind: agent
    assumes: "the organization may give an agent any well-formed AWS role, and either advisor"
    body:
      name: cf-{run}-advisor-roster-advisor
      model: claude-sonnet-4-6
      multiagent:
        type: coordinator
        agents: [{type: self}, {type: advisor, model: claude-opus-4-6}]
  advisor-identity:
    kind: agent
    assumes: "the organization may give an agent any well-formed AWS role, and either advisor"
    body:
      name: cf-{run}-advisor-identity
      model: claude-sonnet-4-6
      execution_identity:
        type: aws_role
        role_arn: "arn:aws:iam::012345678901:role/Team/Docs+Writer=1,a@b"
steps:
  - description: each field is given at create
    expect:
      remote:
        text-description:
          description: *id003
        text-system:
          system: *id004
        text-metadata:
          metadata: {$len: 16}
          metadata.team: Search
          metadata.Team: Search
          "metadata[\"app.example.com/Cost-Centre\"]": "007"
          "metadata[\"key with spaces\"]": " padded "
          "metadata.región": "Größe İstanbul 東京 ﬁ \U0001F680"
          metadata.Longest_Key_01234567890123456789012345678901234567890123456789_Z: x
          metadata.longest-value: *id005
          metadata.markup: "<b>R&D</b> &amp; \"Q3\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\\
            table"
          metadata.lines: "one\ntwo\n"
          metadata.json: "{\"b\": 1.50,  \"a\": [true]}"
          metadata.list: "b,a,b"
          metadata.decimal: "1.10"
          metadata.digits: "12345678901234567890"
          metadata.flag: 'false'
          metadata.nothing: 'null'
          metadata.note: ""
        speed-speed: {model.id: claude-opus-5-5, model.speed: fast}
        effort-effort: {model.id: claude-sonnet-4-6, model.effort.type: low}
        effort-region: {model.id: claude-sonnet-4-6, model.inference_geo: us}
        custom-tools:
          tools: {$len: 3}
          tools[name=zip].type: custom
          tools[name=zip].name: zip
          tools[name=zip].description: Finds.
          tools[name=zip].input_schema: &id006
            $eq: *id001
          tools[name=Add].type: custom
          tools[name=Add].name: Add
          tools[name=Add].description: Finds.
          tools[name=Add].input_schema: *id006
          tools[name=get_2-x].type: custom
          tools[name=get_2-x].name: get_2-x
          tools[name=get_2-x].description: Finds.
          tools[name=get_2-x].input_schema: *id006
        toolset-configs:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 3}
          tools[0].configs[name=write].name: write
          tools[0].configs[name=write].enabled: false
          tools[0].configs[name=write].permission_policy.type: always_ask
          tools[0].configs[name=bash].name: bash
          tools[0].configs[name=bash].enabled: false
          tools[0].configs[name=grep].name: grep
          tools[0].configs[name=grep].enabled: true
          tools[0].configs[name=grep].permission_policy.type: always_allow
        toolset-defaults:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].default_config.enabled: false
          tools[0].default_config.permission_policy.type: always_ask
        mcp-servers:
          mcp_servers: {$len: 3}
          mcp_servers[name=Wiki].type: url
          mcp_servers[name=Wiki].name: Wiki
          mcp_servers[name=Wiki].url: "https://wiki.example.com/MCP"
          mcp_servers[name=bank].type: url
          mcp_servers[name=bank].name: bank
          mcp_servers[name=bank].url: "https://bank.example.com/MCP"
          mcp_servers[name=Docs_EU-2].type: url
          mcp_servers[name=Docs_EU-2].name: Docs_EU-2
          mcp_servers[name=Docs_EU-2].url: "https://docs.example.com/mcp/"
          tools: {$len: 3}
          tools[mcp_server_name=Wiki].type: mcp_toolset
          tools[mcp_server_name=Wiki].mcp_server_name: Wiki
          tools[mcp_server_name=bank].type: mcp_toolset
          tools[mcp_server_name=bank].mcp_server_name: bank
          tools[mcp_server_name=Docs_EU-2].type: mcp_toolset
          tools[mcp_server_name=Docs_EU-2].mcp_server_name: Docs_EU-2
        web-allowed:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].allowed_domains: {$len: 3}
          tools[0].configs[0].allowed_domains[0]: api.example.com
          tools[0].configs[0].allowed_domains[1]: docs.example.org
          tools[0].configs[0].allowed_domains[2]: www.example.net
        web-blocked:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].blocked_domains: {$len: 3}
          tools[0].configs[0].blocked_domains[0]: api.example.com
          tools[0].configs[0].blocked_domains[1]: docs.example.org
          tools[0].configs[0].blocked_domains[2]: www.example.net
        web-tokens:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].max_content_tokens: 100001
        web-sources:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.user_input.type: none
        web-tool-policy:
          tools: {$len: 1}
          tools[0].type: custom
          tools[0].name: lookUp
          tools[0].description: Finds.
          tools[0].input_schema: {$eq: {type: object}}
          tools[0].permission_policy.type: always_ask
        web-location:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_search
          tools[0].configs[0].user_location.type: approximate
          tools[0].configs[0].user_location.city: "Köln"
        skills-built-in:
          skills: {$len: 2}
          skills[0].type: anthropic
          skills[0].skill_id: xlsx
          skills[0].version: latest
          skills[1].type: anthropic
          skills[1].skill_id: pdf
          skills[1].version: latest
        skills-custom:
          skills: {$len: 2}
          skills[0].skill_id: {$id: style}
          skills[0].version: {$version: style}
          skills[1].skill_id: {$id: terms}
          skills[1].version: {$version: terms}
        roster-roster:
          multiagent.type: coordinator
          multiagent.agents: {$len: 2}
          multiagent.agents[0].id: {$id: writer}
          multiagent.agents[0].version: {$version: writer}
          multiagent.agents[1].id: {$id: checker}
          multiagent.agents[1].version: {$version: checker}
        teams-subagents:
          multiagent.type: multiagent_20261001
          multiagent.subagents.type: enabled
          multiagent.subagents.inline_agents.type: disabled
          multiagent.subagents.predefined_agents: {$len: 2}
          multiagent.subagents.predefined_agents[0].id: {$id: writer}
          multiagent.subagents.predefined_agents[0].version: {$version: writer}
          multiagent.subagents.predefined_agents[1].id: {$id: checker}
          multiagent.subagents.predefined_agents[1].version: {$version: checker}
        teams-workflows:
          multiagent.type: multiagent_20261001
          multiagent.workflows.type: enabled
          multiagent.workflows.inline_agents.type: disabled
          multiagent.workflows.predefined_agents: {$len: 2}
          multiagent.workflows.predefined_agents[0].id: {$id: writer}
          multiagent.workflows.predefined_agents[0].version: {$version: writer}
          multiagent.workflows.predefined_agents[1].id: {$id: checker}
          multiagent.workflows.predefined_agents[1].version: {$version: checker}
        advisor-advisor:
          multiagent.type: multiagent_20261001
          multiagent.advisor.type: enabled
          multiagent.advisor.model: claude-opus-4-6
        advisor-roster-advisor:
          multiagent.type: coordinator
          multiagent.agents: {$len: 2}
          multiagent.agents[0].id: {$id: advisor-roster-advisor}
          multiagent.agents[0].version: {$version: advisor-roster-advisor}
          multiagent.agents[1].type: advisor
          multiagent.agents[1].model: claude-opus-4-6
        advisor-identity:
          execution_identity.type: aws_role
          execution_identity.role_arn: "arn:aws:iam::012345678901:role/Team/Docs+Writer=1,a@b"
  - description: each field is changed
    change:
      text-description:
        body: &id008
          description: &id007 " Be BRIEF:\tGröße İstanbul 東京 ﬁ \U0001F680 <b>R&D</b> &amp; \"Q3\" it's\
            \ ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table\r\n\n"
      text-system:
        body: &id009
          system: *id007
      text-metadata:
        body:
          metadata:
            Team: null
            app.example.com/Cost-Centre: null
            key with spaces: null
            "región": null
            Longest_Key_01234567890123456789012345678901234567890123456789_Z: null
            longest-value: null
            markup: null
            lines: null
            json: null
            list: null
            digits: null
            flag: null
            nothing: null
            note: null
            team: search
            Owner: "Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\""
            decimal: "1.1"
      speed-speed: {body: {model: {speed: standard}}}
      effort-effort: {body: {model: {effort: {type: medium}}}}
      effort-region: {body: {model: {inference_geo: global}}}
      custom-tools:
        body:
          tools:
            - type: custom
              name: tool_0
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_1
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_2
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_3
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_4
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_5
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_6
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_7
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_8
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_9
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_10
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_11
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_12
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_13
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_14
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_15
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_16
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_17
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_18
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_19
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_20
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_21
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_22
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: tool_23
              description: Finds.
              input_schema: {type: object}
      toolset-configs:
        body:
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: write
                  enabled: false
                  permission_policy: {type: always_ask}
                - {name: bash, enabled: false}
      toolset-defaults:
        body:
          tools:
            - type: agent_toolset_20260401
              default_config: {enabled: true, permission_policy: {type: auto}}
      mcp-servers:
        body:
          mcp_servers:
            - {type: url, name: s0, url: "https://s0.example.com/MCP"}
            - {type: url, name: s1, url: "https://s1.example.com/MCP"}
            - {type: url, name: s2, url: "https://s2.example.com/MCP"}
            - {type: url, name: s3, url: "https://s3.example.com/MCP"}
            - {type: url, name: s4, url: "https://s4.example.com/MCP"}
            - {type: url, name: s5, url: "https://s5.example.com/MCP"}
            - {type: url, name: s6, url: "https://s6.example.com/MCP"}
            - {type: url, name: s7, url: "https://s7.example.com/MCP"}
            - {type: url, name: s8, url: "https://s8.example.com/MCP"}
            - {type: url, name: s9, url: "https://s9.example.com/MCP"}
            - {type: url, name: s10, url: "https://s10.example.com/MCP"}
            - {type: url, name: s11, url: "https://s11.example.com/MCP"}
            - {type: url, name: s12, url: "https://s12.example.com/MCP"}
            - {type: url, name: s13, url: "https://s13.example.com/MCP"}
            - {type: url, name: s14, url: "https://s14.example.com/MCP"}
            - {type: url, name: s15, url: "https://s15.example.com/MCP"}
            - {type: url, name: s16, url: "https://s16.example.com/MCP"}
            - {type: url, name: s17, url: "https://s17.example.com/MCP"}
            - {type: url, name: s18, url: "https://s18.example.com/MCP"}
            - {type: url, name: s19, url: "https://s19.example.com/MCP"}
          tools:
            - {type: mcp_toolset, mcp_server_name: s0}
            - {type: mcp_toolset, mcp_server_name: s1}
            - {type: mcp_toolset, mcp_server_name: s2}
            - {type: mcp_toolset, mcp_server_name: s3}
            - {type: mcp_toolset, mcp_server_name: s4}
            - {type: mcp_toolset, mcp_server_name: s5}
            - {type: mcp_toolset, mcp_server_name: s6}
            - {type: mcp_toolset, mcp_server_name: s7}
            - {type: mcp_toolset, mcp_server_name: s8}
            - {type: mcp_toolset, mcp_server_name: s9}
            - {type: mcp_toolset, mcp_server_name: s10}
            - {type: mcp_toolset, mcp_server_name: s11}
            - {type: mcp_toolset, mcp_server_name: s12}
            - {type: mcp_toolset, mcp_server_name: s13}
            - {type: mcp_toolset, mcp_server_name: s14}
            - {type: mcp_toolset, mcp_server_name: s15}
            - {type: mcp_toolset, mcp_server_name: s16}
            - {type: mcp_toolset, mcp_server_name: s17}
            - {type: mcp_toolset, mcp_server_name: s18}
            - {type: mcp_toolset, mcp_server_name: s19}
      web-allowed:
        body:
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_fetch
                  allowed_domains: [api.example.com, docs.example.org]
      web-blocked:
        body:
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_fetch
                  blocked_domains: [docs.example.org, www.example.net]
      web-tokens:
        body:
          tools:
            - type: agent_toolset_20260401
              configs: [{name: web_fetch, max_content_tokens: 999}]
      web-sources:
        body:
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_fetch
                  url_sources: {user_input: {type: all}, client_tool_results: {type: none}}
      web-tool-policy:
        body:
          tools:
            - type: custom
              name: lookUp
              description: Finds.
              input_schema: {type: object}
              permission_policy: {type: always_allow}
      web-location:
        body:
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_search
                  user_location: {type: approximate, country: DE}
      skills-built-in:
        body:
          skills: [{type: anthropic, skill_id: pdf, version: latest}]
      skills-custom: {body: {skills: [{$ref: terms}, {$ref: style}]}}
      roster-roster:
        body: {multiagent: {agents: [{$ref: checker}, {$ref: writer}]}}
      teams-subagents:
        body:
          multiagent:
            subagents: {inline_agents: null, predefined_agents: null, type: disabled}
      teams-workflows:
        body:
          multiagent:
            workflows: {inline_agents: null, predefined_agents: null, type: disabled}
      advisor-advisor: {body: {multiagent: {advisor: {model: claude-opus-5-5}}}}
      advisor-roster-advisor:
        body:
          multiagent:
            agents: [{type: self}, {type: advisor, model: claude-opus-5-5}]
      advisor-identity:
        body:
          execution_identity: {role_arn: "arn:aws:iam::012345678901:role/Reader"}
    expect:
      remote:
        text-description: *id008
        text-system: *id009
        text-metadata:
          metadata: {$len: 3}
          metadata.team: search
          metadata.Owner: "Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\""
          metadata.decimal: "1.1"
        speed-speed: {model.id: claude-opus-5-5, model.speed: standard}
        effort-effort: {model.id: claude-sonnet-4-6, model.effort.type: medium}
        effort-region: {model.id: claude-sonnet-4-6, model.inference_geo: global}
        custom-tools:
          tools: {$len: 24}
          tools[name=tool_0].type: custom
          tools[name=tool_0].name: tool_0
          tools[name=tool_0].description: Finds.
          tools[name=tool_0].input_schema: {$eq: {type: object}}
          tools[name=tool_1].type: custom
          tools[name=tool_1].name: tool_1
          tools[name=tool_1].description: Finds.
          tools[name=tool_1].input_schema: {$eq: {type: object}}
          tools[name=tool_2].type: custom
          tools[name=tool_2].name: tool_2
          tools[name=tool_2].description: Finds.
          tools[name=tool_2].input_schema: {$eq: {type: object}}
          tools[name=tool_3].type: custom
          tools[name=tool_3].name: tool_3
          tools[name=tool_3].description: Finds.
          tools[name=tool_3].input_schema: {$eq: {type: object}}
          tools[name=tool_4].type: custom
          tools[name=tool_4].name: tool_4
          tools[name=tool_4].description: Finds.
          tools[name=tool_4].input_schema: {$eq: {type: object}}
          tools[name=tool_5].type: custom
          tools[name=tool_5].name: tool_5
          tools[name=tool_5].description: Finds.
          tools[name=tool_5].input_schema: {$eq: {type: object}}
          tools[name=tool_6].type: custom
          tools[name=tool_6].name: tool_6
          tools[name=tool_6].description: Finds.
          tools[name=tool_6].input_schema: {$eq: {type: object}}
          tools[name=tool_7].type: custom
          tools[name=tool_7].name: tool_7
          tools[name=tool_7].description: Finds.
          tools[name=tool_7].input_schema: {$eq: {type: object}}
          tools[name=tool_8].type: custom
          tools[name=tool_8].name: tool_8
          tools[name=tool_8].description: Finds.
          tools[name=tool_8].input_schema: {$eq: {type: object}}
          tools[name=tool_9].type: custom
          tools[name=tool_9].name: tool_9
          tools[name=tool_9].description: Finds.
          tools[name=tool_9].input_schema: {$eq: {type: object}}
          tools[name=tool_10].type: custom
          tools[name=tool_10].name: tool_10
          tools[name=tool_10].description: Finds.
          tools[name=tool_10].input_schema: {$eq: {type: object}}
          tools[name=tool_11].type: custom
          tools[name=tool_11].name: tool_11
          tools[name=tool_11].description: Finds.
          tools[name=tool_11].input_schema: {$eq: {type: object}}
          tools[name=tool_12].type: custom
          tools[name=tool_12].name: tool_12
          tools[name=tool_12].description: Finds.
          tools[name=tool_12].input_schema: {$eq: {type: object}}
          tools[name=tool_13].type: custom
          tools[name=tool_13].name: tool_13
          tools[name=tool_13].description: Finds.
          tools[name=tool_13].input_schema: {$eq: {type: object}}
          tools[name=tool_14].type: custom
          tools[name=tool_14].name: tool_14
          tools[name=tool_14].description: Finds.
          tools[name=tool_14].input_schema: {$eq: {type: object}}
          tools[name=tool_15].type: custom
          tools[name=tool_15].name: tool_15
          tools[name=tool_15].description: Finds.
          tools[name=tool_15].input_schema: {$eq: {type: object}}
          tools[name=tool_16].type: custom
          tools[name=tool_16].name: tool_16
          tools[name=tool_16].description: Finds.
          tools[name=tool_16].input_schema: {$eq: {type: object}}
          tools[name=tool_17].type: custom
          tools[name=tool_17].name: tool_17
          tools[name=tool_17].description: Finds.
          tools[name=tool_17].input_schema: {$eq: {type: object}}
          tools[name=tool_18].type: custom
          tools[name=tool_18].name: tool_18
          tools[name=tool_18].description: Finds.
          tools[name=tool_18].input_schema: {$eq: {type: object}}
          tools[name=tool_19].type: custom
          tools[name=tool_19].name: tool_19
          tools[name=tool_19].description: Finds.
          tools[name=tool_19].input_schema: {$eq: {type: object}}
          tools[name=tool_20].type: custom
          tools[name=tool_20].name: tool_20
          tools[name=tool_20].description: Finds.
          tools[name=tool_20].input_schema: {$eq: {type: object}}
          tools[name=tool_21].type: custom
          tools[name=tool_21].name: tool_21
          tools[name=tool_21].description: Finds.
          tools[name=tool_21].input_schema: {$eq: {type: object}}
          tools[name=tool_22].type: custom
          tools[name=tool_22].name: tool_22
          tools[name=tool_22].description: Finds.
          tools[name=tool_22].input_schema: {$eq: {type: object}}
          tools[name=tool_23].type: custom
          tools[name=tool_23].name: tool_23
          tools[name=tool_23].description: Finds.
          tools[name=tool_23].input_schema: {$eq: {type: object}}
        toolset-configs:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 2}
          tools[0].configs[name=write].name: write
          tools[0].configs[name=write].enabled: false
          tools[0].configs[name=write].permission_policy.type: always_ask
          tools[0].configs[name=bash].name: bash
          tools[0].configs[name=bash].enabled: false
        toolset-defaults:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].default_config.enabled: true
          tools[0].default_config.permission_policy.type: auto
        mcp-servers:
          mcp_servers: {$len: 20}
          mcp_servers[name=s0].type: url
          mcp_servers[name=s0].name: s0
          mcp_servers[name=s0].url: "https://s0.example.com/MCP"
          mcp_servers[name=s1].type: url
          mcp_servers[name=s1].name: s1
          mcp_servers[name=s1].url: "https://s1.example.com/MCP"
          mcp_servers[name=s2].type: url
          mcp_servers[name=s2].name: s2
          mcp_servers[name=s2].url: "https://s2.example.com/MCP"
          mcp_servers[name=s3].type: url
          mcp_servers[name=s3].name: s3
          mcp_servers[name=s3].url: "https://s3.example.com/MCP"
          mcp_servers[name=s4].type: url
          mcp_servers[name=s4].name: s4
          mcp_servers[name=s4].url: "https://s4.example.com/MCP"
          mcp_servers[name=s5].type: url
          mcp_servers[name=s5].name: s5
          mcp_servers[name=s5].url: "https://s5.example.com/MCP"
          mcp_servers[name=s6].type: url
          mcp_servers[name=s6].name: s6
          mcp_servers[name=s6].url: "https://s6.example.com/MCP"
          mcp_servers[name=s7].type: url
          mcp_servers[name=s7].name: s7
          mcp_servers[name=s7].url: "https://s7.example.com/MCP"
          mcp_servers[name=s8].type: url
          mcp_servers[name=s8].name: s8
          mcp_servers[name=s8].url: "https://s8.example.com/MCP"
          mcp_servers[name=s9].type: url
          mcp_servers[name=s9].name: s9
          mcp_servers[name=s9].url: "https://s9.example.com/MCP"
          mcp_servers[name=s10].type: url
          mcp_servers[name=s10].name: s10
          mcp_servers[name=s10].url: "https://s10.example.com/MCP"
          mcp_servers[name=s11].type: url
          mcp_servers[name=s11].name: s11
          mcp_servers[name=s11].url: "https://s11.example.com/MCP"
          mcp_servers[name=s12].type: url
          mcp_servers[name=s12].name: s12
          mcp_servers[name=s12].url: "https://s12.example.com/MCP"
          mcp_servers[name=s13].type: url
          mcp_servers[name=s13].name: s13
          mcp_servers[name=s13].url: "https://s13.example.com/MCP"
          mcp_servers[name=s14].type: url
          mcp_servers[name=s14].name: s14
          mcp_servers[name=s14].url: "https://s14.example.com/MCP"
          mcp_servers[name=s15].type: url
          mcp_servers[name=s15].name: s15
          mcp_servers[name=s15].url: "https://s15.example.com/MCP"
          mcp_servers[name=s16].type: url
          mcp_servers[name=s16].name: s16
          mcp_servers[name=s16].url: "https://s16.example.com/MCP"
          mcp_servers[name=s17].type: url
          mcp_servers[name=s17].name: s17
          mcp_servers[name=s17].url: "https://s17.example.com/MCP"
          mcp_servers[name=s18].type: url
          mcp_servers[name=s18].name: s18
          mcp_servers[name=s18].url: "https://s18.example.com/MCP"
          mcp_servers[name=s19].type: url
          mcp_servers[name=s19].name: s19
          mcp_servers[name=s19].url: "https://s19.example.com/MCP"
          tools: {$len: 20}
          tools[mcp_server_name=s0].type: mcp_toolset
          tools[mcp_server_name=s0].mcp_server_name: s0
          tools[mcp_server_name=s1].type: mcp_toolset
          tools[mcp_server_name=s1].mcp_server_name: s1
          tools[mcp_server_name=s2].type: mcp_toolset
          tools[mcp_server_name=s2].mcp_server_name: s2
          tools[mcp_server_name=s3].type: mcp_toolset
          tools[mcp_server_name=s3].mcp_server_name: s3
          tools[mcp_server_name=s4].type: mcp_toolset
          tools[mcp_server_name=s4].mcp_server_name: s4
          tools[mcp_server_name=s5].type: mcp_toolset
          tools[mcp_server_name=s5].mcp_server_name: s5
          tools[mcp_server_name=s6].type: mcp_toolset
          tools[mcp_server_name=s6].mcp_server_name: s6
          tools[mcp_server_name=s7].type: mcp_toolset
          tools[mcp_server_name=s7].mcp_server_name: s7
          tools[mcp_server_name=s8].type: mcp_toolset
          tools[mcp_server_name=s8].mcp_server_name: s8
          tools[mcp_server_name=s9].type: mcp_toolset
          tools[mcp_server_name=s9].mcp_server_name: s9
          tools[mcp_server_name=s10].type: mcp_toolset
          tools[mcp_server_name=s10].mcp_server_name: s10
          tools[mcp_server_name=s11].type: mcp_toolset
          tools[mcp_server_name=s11].mcp_server_name: s11
          tools[mcp_server_name=s12].type: mcp_toolset
          tools[mcp_server_name=s12].mcp_server_name: s12
          tools[mcp_server_name=s13].type: mcp_toolset
          tools[mcp_server_name=s13].mcp_server_name: s13
          tools[mcp_server_name=s14].type: mcp_toolset
          tools[mcp_server_name=s14].mcp_server_name: s14
          tools[mcp_server_name=s15].type: mcp_toolset
          tools[mcp_server_name=s15].mcp_server_name: s15
          tools[mcp_server_name=s16].type: mcp_toolset
          tools[mcp_server_name=s16].mcp_server_name: s16
          tools[mcp_server_name=s17].type: mcp_toolset
          tools[mcp_server_name=s17].mcp_server_name: s17
          tools[mcp_server_name=s18].type: mcp_toolset
          tools[mcp_server_name=s18].mcp_server_name: s18
          tools[mcp_server_name=s19].type: mcp_toolset
          tools[mcp_server_name=s19].mcp_server_name: s19
        web-allowed:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].allowed_domains: {$len: 2}
          tools[0].configs[0].allowed_domains[0]: api.example.com
          tools[0].configs[0].allowed_domains[1]: docs.example.org
        web-blocked:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].blocked_domains: {$len: 2}
          tools[0].configs[0].blocked_domains[0]: docs.example.org
          tools[0].configs[0].blocked_domains[1]: www.example.net
        web-tokens:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].max_content_tokens: 999
        web-sources:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.user_input.type: all
          tools[0].configs[0].url_sources.client_tool_results.type: none
        web-tool-policy:
          tools: {$len: 1}
          tools[0].type: custom
          tools[0].name: lookUp
          tools[0].description: Finds.
          tools[0].input_schema: {$eq: {type: object}}
          tools[0].permission_policy.type: always_allow
        web-location:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_search
          tools[0].configs[0].user_location.type: approximate
          tools[0].configs[0].user_location.country: DE
        skills-built-in:
          skills: {$len: 1}
          skills[0].type: anthropic
          skills[0].skill_id: pdf
          skills[0].version: latest
        skills-custom:
          skills: {$len: 2}
          skills[0].skill_id: {$id: terms}
          skills[0].version: {$version: terms}
          skills[1].skill_id: {$id: style}
          skills[1].version: {$version: style}
        roster-roster:
          multiagent.type: coordinator
          multiagent.agents: {$len: 2}
          multiagent.agents[0].id: {$id: checker}
          multiagent.agents[0].version: {$version: checker}
          multiagent.agents[1].id: {$id: writer}
          multiagent.agents[1].version: {$version: writer}
        teams-subagents:
          multiagent.type: multiagent_20261001
          multiagent.subagents.type: disabled
        teams-workflows:
          multiagent.type: multiagent_20261001
          multiagent.workflows.type: disabled
        advisor-advisor:
          multiagent.type: multiagent_20261001
          multiagent.advisor.type: enabled
          multiagent.advisor.model: claude-opus-5-5
        advisor-roster-advisor:
          multiagent.type: coordinator
          multiagent.agents: {$len: 2}
          multiagent.agents[0].id: {$id: advisor-roster-advisor}
          multiagent.agents[0].version: {$version: advisor-roster-advisor}
          multiagent.agents[1].type: advisor
          multiagent.agents[1].model: claude-opus-5-5
        advisor-identity:
          execution_identity.type: aws_role
          execution_identity.role_arn: "arn:aws:iam::012345678901:role/Reader"
