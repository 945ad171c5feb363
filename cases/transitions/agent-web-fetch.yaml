# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "agent web fetch: every transition takes effect"
assumes: a source of URLs that is left out reads back as null
tags: [transitions]
incidental: resources
resources:
  allowed:
    kind: agent
    body:
      name: cf-{run}-allowed
      model: claude-sonnet-4-6
      tools: &id003
        - type: agent_toolset_20260401
          configs:
            - name: web_fetch
              allowed_domains: [api.example.com, docs.example.org, www.example.net]
  allowed-later:
    kind: agent
    body:
      name: cf-{run}-allowed-later
      model: claude-sonnet-4-6
      tools: [{type: agent_toolset_20260401, configs: [{name: web_fetch}]}]
  blocked:
    kind: agent
    body:
      name: cf-{run}-blocked
      model: claude-sonnet-4-6
      tools: &id004
        - type: agent_toolset_20260401
          configs:
            - name: web_fetch
              blocked_domains: [api.example.com, docs.example.org, www.example.net]
  blocked-later:
    kind: agent
    body:
      name: cf-{run}-blocked-later
      model: claude-sonnet-4-6
      tools: [{type: agent_toolset_20260401, configs: [{name: web_fetch}]}]
  tokens:
    kind: agent
    body:
      name: cf-{run}-tokens
      model: claude-sonnet-4-6
      tools:
        - type: agent_toolset_20260401
          configs: [{name: web_fetch, max_content_tokens: 100001}]
  tokens-later:
    kind: agent
    body:
      name: cf-{run}-tokens-later
      model: claude-sonnet-4-6
      tools: [{type: agent_toolset_20260401, configs: [{name: web_fetch}]}]
  sources:
    kind: agent
    body:
      name: cf-{run}-sources
      model: claude-sonnet-4-6
      tools: &id006
        - type: agent_toolset_20260401
          configs: [{name: web_fetch, url_sources: {user_input: {type: none}}}]
  sources-later:
    kind: agent
    body:
      name: cf-{run}-sources-later
      model: claude-sonnet-4-6
      tools: [{type: agent_toolset_20260401, configs: [{name: web_fetch}]}]
  from-user:
    kind: agent
    body:
      name: cf-{run}-from-user
      model: claude-sonnet-4-6
      tools: &id007
        - type: agent_toolset_20260401
          configs:
            - name: web_fetch
              url_sources: {server_tool_results: {type: all}, user_input: {type: none}}
  from-user-later:
    kind: agent
    body:
      name: cf-{run}-from-user-later
      model: claude-sonnet-4-6
      tools: &id026
        - type: agent_toolset_20260401
          configs:
            - name: web_fetch
              url_sources: {server_tool_results: {type: all}}
  from-client:
    kind: agent
    body:
      name: cf-{run}-from-client
      model: claude-sonnet-4-6
      tools: &id005
        - type: agent_toolset_20260401
          configs:
            - name: web_fetch
              url_sources: {user_input: {type: all}, client_tool_results: {type: none}}
  from-client-later:
    kind: agent
    body:
      name: cf-{run}-from-client-later
      model: claude-sonnet-4-6
      tools: &id001
        - type: agent_toolset_20260401
          configs: [{name: web_fetch, url_sources: {user_input: {type: all}}}]
  from-server:
    kind: agent
    body:
      name: cf-{run}-from-server
      model: claude-sonnet-4-6
      tools: &id009
        - type: agent_toolset_20260401
          configs:
            - name: web_fetch
              url_sources:
                user_input: {type: all}
                server_tool_results:
                  type: only
                  tools:
                    - {type: tool_reference, name: web_search}
                    - {type: tool_reference, name: web_fetch}
  from-server-later:
    kind: agent
    body:
      name: cf-{run}-from-server-later
      model: claude-sonnet-4-6
      tools: *id001
  server-tools:
    kind: agent
    body:
      name: cf-{run}-server-tools
      model: claude-sonnet-4-6
      tools: &id011
        - type: agent_toolset_20260401
          configs:
            - name: web_fetch
              url_sources:
                user_input: {type: all}
                server_tool_results:
                  type: except
                  tools: [{type: tool_reference, name: web_fetch}]
  server-tools-later:
    kind: agent
    body:
      name: cf-{run}-server-tools-later
      model: claude-sonnet-4-6
      tools: *id001
  client-tools:
    kind: agent
    body:
      name: cf-{run}-client-tools
      model: claude-sonnet-4-6
      tools: &id012
        - type: agent_toolset_20260401
          configs:
            - name: web_fetch
              url_sources:
                client_tool_results:
                  type: only
                  tools:
                    - {type: tool_reference, name: lookUp}
                    - {type: tool_reference, name: Browse}
        - type: custom
          name: lookUp
          description: Finds.
          input_schema: {type: object}
        - type: custom
          name: Browse
          description: Finds.
          input_schema: {type: object}
  client-tools-later:
    kind: agent
    body: {name: 'cf-{run}-client-tools-later', model: claude-sonnet-4-6}
steps:
  - description: "each field is given at create, or left out"
    expect: &id058
      remote:
        allowed: &id013
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].allowed_domains: {$len: 3}
          tools[0].configs[0].allowed_domains[0]: api.example.com
          tools[0].configs[0].allowed_domains[1]: docs.example.org
          tools[0].configs[0].allowed_domains[2]: www.example.net
        allowed-later: &id037
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].allowed_domains: {$unset: true}
        blocked: &id014
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].blocked_domains: {$len: 3}
          tools[0].configs[0].blocked_domains[0]: api.example.com
          tools[0].configs[0].blocked_domains[1]: docs.example.org
          tools[0].configs[0].blocked_domains[2]: www.example.net
        blocked-later: &id038
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].blocked_domains: {$unset: true}
        tokens: &id015
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].max_content_tokens: 100001
        tokens-later: &id039
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].max_content_tokens: {$unset: true}
        sources: &id017
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.user_input.type: none
        sources-later: &id040
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources: {$unset: true}
        from-user: &id018
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.server_tool_results.type: all
          tools[0].configs[0].url_sources.user_input.type: none
        from-user-later: &id041
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.server_tool_results.type: all
          tools[0].configs[0].url_sources.user_input: {$unset: true}
        from-client: &id016
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.user_input.type: all
          tools[0].configs[0].url_sources.client_tool_results.type: none
        from-client-later: &id042
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.user_input.type: all
          tools[0].configs[0].url_sources.client_tool_results: {$unset: true}
        from-server: &id019
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.user_input.type: all
          tools[0].configs[0].url_sources.server_tool_results.type: only
          tools[0].configs[0].url_sources.server_tool_results.tools: {$len: 2}
          tools[0].configs[0].url_sources.server_tool_results.tools[0].type: tool_reference
          tools[0].configs[0].url_sources.server_tool_results.tools[0].name: web_search
          tools[0].configs[0].url_sources.server_tool_results.tools[1].type: tool_reference
          tools[0].configs[0].url_sources.server_tool_results.tools[1].name: web_fetch
        from-server-later: &id002
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.user_input.type: all
          tools[0].configs[0].url_sources.server_tool_results: {$unset: true}
        server-tools: &id020
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.user_input.type: all
          tools[0].configs[0].url_sources.server_tool_results.type: except
          tools[0].configs[0].url_sources.server_tool_results.tools: {$len: 1}
          tools[0].configs[0].url_sources.server_tool_results.tools[0].type: tool_reference
          tools[0].configs[0].url_sources.server_tool_results.tools[0].name: web_fetch
        server-tools-later: *id002
        client-tools: &id021
          tools: {$len: 3}
          tools[type=agent_toolset_20260401].type: agent_toolset_20260401
          tools[type=agent_toolset_20260401].configs: {$len: 1}
          tools[type=agent_toolset_20260401].configs[0].name: web_fetch
          tools[type=agent_toolset_20260401].configs[0].url_sources.client_tool_results.type: only
          tools[type=agent_toolset_20260401].configs[0].url_sources.client_tool_results.tools: {$len: 2}
          tools[type=agent_toolset_20260401].configs[0].url_sources.client_tool_results.tools[0].type: tool_reference
          tools[type=agent_toolset_20260401].configs[0].url_sources.client_tool_results.tools[0].name: lookUp
          tools[type=agent_toolset_20260401].configs[0].url_sources.client_tool_results.tools[1].type: tool_reference
          tools[type=agent_toolset_20260401].configs[0].url_sources.client_tool_results.tools[1].name: Browse
          tools[name=lookUp].type: custom
          tools[name=lookUp].name: lookUp
          tools[name=lookUp].description: Finds.
          tools[name=lookUp].input_schema: {$eq: {type: object}}
          tools[name=Browse].type: custom
          tools[name=Browse].name: Browse
          tools[name=Browse].description: Finds.
          tools[name=Browse].input_schema: {$eq: {type: object}}
        client-tools-later: {tools: {$len: 0}}
  - description: "each field is changed, or set for the first time"
    change:
      allowed:
        body: &id043
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_fetch
                  allowed_domains: [api.example.com, docs.example.org]
      allowed-later: &id051
        body: &id022
          tools: *id003
      blocked:
        body: &id044
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_fetch
                  blocked_domains: [docs.example.org, www.example.net]
      blocked-later: &id052
        body: &id023
          tools: *id004
      tokens:
        body:
          tools:
            - type: agent_toolset_20260401
              configs: [{name: web_fetch, max_content_tokens: 999}]
      tokens-later: &id053
        body:
          tools:
            - type: agent_toolset_20260401
              configs: [{name: web_fetch, max_content_tokens: 100001}]
      sources: &id008
        body: &id027
          tools: *id005
      sources-later: &id054
        body: &id024
          tools: *id006
      from-user:
        body: &id046
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_fetch
                  url_sources: {server_tool_results: {type: all}, user_input: {type: all}}
      from-user-later: &id055
        body: &id025
          tools: *id007
      from-client:
        body: &id047
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_fetch
                  url_sources: {user_input: {type: all}, client_tool_results: {type: all}}
      from-client-later: *id008
      from-server:
        body: &id048
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_fetch
                  url_sources: {user_input: {type: all}, server_tool_results: {type: none}}
      from-server-later: &id010
        body: &id028
          tools: *id009
      server-tools: *id010
      server-tools-later: &id056
        body: &id030
          tools: *id011
      client-tools:
        body: &id050
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_fetch
                  url_sources:
                    client_tool_results:
                      type: only
                      tools:
                        - {type: tool_reference, name: Browse}
                        - {type: tool_reference, name: lookUp}
            - type: custom
              name: lookUp
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: Browse
              description: Finds.
              input_schema: {type: object}
      client-tools-later: &id057
        body: &id031
          tools: *id012
    expect: &id032
      remote:
        allowed:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].allowed_domains: {$len: 2}
          tools[0].configs[0].allowed_domains[0]: api.example.com
          tools[0].configs[0].allowed_domains[1]: docs.example.org
        allowed-later: *id013
        blocked:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].blocked_domains: {$len: 2}
          tools[0].configs[0].blocked_domains[0]: docs.example.org
          tools[0].configs[0].blocked_domains[1]: www.example.net
        blocked-later: *id014
        tokens:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].max_content_tokens: 999
        tokens-later: *id015
        sources: *id016
        sources-later: *id017
        from-user:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.server_tool_results.type: all
          tools[0].configs[0].url_sources.user_input.type: all
        from-user-later: *id018
        from-client:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.user_input.type: all
          tools[0].configs[0].url_sources.client_tool_results.type: all
        from-client-later: *id016
        from-server:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.user_input.type: all
          tools[0].configs[0].url_sources.server_tool_results.type: none
        from-server-later: *id019
        server-tools: *id019
        server-tools-later: *id020
        client-tools:
          tools: {$len: 3}
          tools[type=agent_toolset_20260401].type: agent_toolset_20260401
          tools[type=agent_toolset_20260401].configs: {$len: 1}
          tools[type=agent_toolset_20260401].configs[0].name: web_fetch
          tools[type=agent_toolset_20260401].configs[0].url_sources.client_tool_results.type: only
          tools[type=agent_toolset_20260401].configs[0].url_sources.client_tool_results.tools: {$len: 2}
          tools[type=agent_toolset_20260401].configs[0].url_sources.client_tool_results.tools[0].type: tool_reference
          tools[type=agent_toolset_20260401].configs[0].url_sources.client_tool_results.tools[0].name: Browse
          tools[type=agent_toolset_20260401].configs[0].url_sources.client_tool_results.tools[1].type: tool_reference
          tools[type=agent_toolset_20260401].configs[0].url_sources.client_tool_results.tools[1].name: lookUp
          tools[name=lookUp].type: custom
          tools[name=lookUp].name: lookUp
          tools[name=lookUp].description: Finds.
          tools[name=lookUp].input_schema: {$eq: {type: object}}
          tools[name=Browse].type: custom
          tools[name=Browse].name: Browse
          tools[name=Browse].description: Finds.
          tools[name=Browse].input_schema: {$eq: {type: object}}
        client-tools-later: *id021
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      allowed:
        patch: *id022
      allowed-later:
        patch:
          tools: [{type: agent_toolset_20260401, configs: [{name: web_fetch}]}]
      blocked:
        patch: *id023
      blocked-later:
        patch:
          tools: [{type: agent_toolset_20260401, configs: [{name: web_fetch}]}]
      tokens:
        patch:
          tools:
            - type: agent_toolset_20260401
              configs: [{name: web_fetch, max_content_tokens: 100001}]
      tokens-later:
        patch:
          tools: [{type: agent_toolset_20260401, configs: [{name: web_fetch}]}]
      sources:
        patch: *id024
      sources-later:
        patch:
          tools: [{type: agent_toolset_20260401, configs: [{name: web_fetch}]}]
      from-user:
        patch: *id025
      from-user-later:
        patch: &id033
          tools: *id026
      from-client: &id045
        patch: *id027
      from-client-later: &id029
        patch: &id035
          tools: *id001
      from-server: &id049
        patch: *id028
      from-server-later: *id029
      server-tools:
        patch: *id030
      server-tools-later: *id029
      client-tools:
        patch: *id031
      client-tools-later: {patch: {tools: []}}
    flags: [force]
    expect: *id032
  - description: each field is cleared
    change:
      allowed:
        body:
          tools: [{type: agent_toolset_20260401, configs: [{name: web_fetch}]}]
      allowed-later:
        body:
          tools: [{type: agent_toolset_20260401, configs: [{name: web_fetch}]}]
      blocked:
        body:
          tools: [{type: agent_toolset_20260401, configs: [{name: web_fetch}]}]
      blocked-later:
        body:
          tools: [{type: agent_toolset_20260401, configs: [{name: web_fetch}]}]
      tokens:
        body:
          tools: [{type: agent_toolset_20260401, configs: [{name: web_fetch}]}]
      tokens-later:
        body:
          tools: [{type: agent_toolset_20260401, configs: [{name: web_fetch}]}]
      sources:
        body:
          tools: [{type: agent_toolset_20260401, configs: [{name: web_fetch}]}]
      sources-later:
        body:
          tools: [{type: agent_toolset_20260401, configs: [{name: web_fetch}]}]
      from-user: &id034
        body: *id033
      from-user-later: *id034
      from-client: &id036
        body: *id035
      from-client-later: *id036
      from-server: *id036
      from-server-later: *id036
      server-tools: *id036
      server-tools-later: *id036
      client-tools: {body: {tools: null}}
      client-tools-later: {body: {tools: null}}
    expect:
      remote:
        allowed: *id037
        allowed-later: *id037
        blocked: *id038
        blocked-later: *id038
        tokens: *id039
        tokens-later: *id039
        sources: *id040
        sources-later: *id040
        from-user: *id041
        from-user-later: *id041
        from-client: *id042
        from-client-later: *id042
        from-server: *id002
        from-server-later: *id002
        server-tools: *id002
        server-tools-later: *id002
        client-tools: {tools: {$len: 0}}
        client-tools-later: {tools: {$len: 0}}
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      allowed-later:
        patch: *id043
      blocked-later:
        patch: *id044
      tokens-later:
        patch:
          tools:
            - type: agent_toolset_20260401
              configs: [{name: web_fetch, max_content_tokens: 999}]
      sources-later: *id045
      from-user-later:
        patch: *id046
      from-client-later:
        patch: *id047
      from-server-later:
        patch: *id048
      server-tools-later: *id049
      client-tools-later:
        patch: *id050
    change:
      allowed: *id051
      blocked: *id052
      tokens: *id053
      sources: *id054
      from-user: *id055
      from-client: *id008
      from-server: *id010
      server-tools: *id056
      client-tools: *id057
    flags: [force]
    expect: *id058
