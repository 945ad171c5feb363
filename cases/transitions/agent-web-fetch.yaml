# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "agent web fetch: every transition takes effect"
assumes: a source of URLs that is left out reads back as null
tags: [transitions]
resources:
  allowed:
    kind: agent
    body:
      name: cf-{run}-allowed
      model: claude-sonnet-4-6
      tools: &id002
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
      tools: &id003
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
      tools: &id005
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
      tools: &id006
        - type: agent_toolset_20260401
          configs:
            - name: web_fetch
              url_sources: {server_tool_results: {type: all}, user_input: {type: none}}
  from-user-later:
    kind: agent
    body:
      name: cf-{run}-from-user-later
      model: claude-sonnet-4-6
      tools: &id022
        - type: agent_toolset_20260401
          configs:
            - name: web_fetch
              url_sources: {server_tool_results: {type: all}}
  from-client:
    kind: agent
    body:
      name: cf-{run}-from-client
      model: claude-sonnet-4-6
      tools: &id004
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
      tools: &id008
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
  client-tools:
    kind: agent
    body:
      name: cf-{run}-client-tools
      model: claude-sonnet-4-6
      tools: &id009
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
    expect: &id053
      remote:
        allowed: &id010
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].allowed_domains: {$len: 3}
          tools[0].configs[0].allowed_domains[0]: api.example.com
          tools[0].configs[0].allowed_domains[1]: docs.example.org
          tools[0].configs[0].allowed_domains[2]: www.example.net
        allowed-later: &id032
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].allowed_domains: {$unset: true}
        blocked: &id011
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].blocked_domains: {$len: 3}
          tools[0].configs[0].blocked_domains[0]: api.example.com
          tools[0].configs[0].blocked_domains[1]: docs.example.org
          tools[0].configs[0].blocked_domains[2]: www.example.net
        blocked-later: &id033
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].blocked_domains: {$unset: true}
        tokens: &id012
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].max_content_tokens: 100001
        tokens-later: &id034
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].max_content_tokens: {$unset: true}
        sources: &id014
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.user_input.type: none
        sources-later: &id035
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources: {$unset: true}
        from-user: &id015
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.server_tool_results.type: all
          tools[0].configs[0].url_sources.user_input.type: none
        from-user-later: &id036
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.server_tool_results.type: all
          tools[0].configs[0].url_sources.user_input: {$unset: true}
        from-client: &id013
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.user_input.type: all
          tools[0].configs[0].url_sources.client_tool_results.type: none
        from-client-later: &id037
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.user_input.type: all
          tools[0].configs[0].url_sources.client_tool_results: {$unset: true}
        from-server: &id016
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
        from-server-later: &id038
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.user_input.type: all
          tools[0].configs[0].url_sources.server_tool_results: {$unset: true}
        client-tools: &id017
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
        body: &id039
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_fetch
                  allowed_domains: [api.example.com, docs.example.org]
      allowed-later: &id046
        body: &id018
          tools: *id002
      blocked:
        body: &id040
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_fetch
                  blocked_domains: [docs.example.org, www.example.net]
      blocked-later: &id047
        body: &id019
          tools: *id003
      tokens:
        body:
          tools:
            - type: agent_toolset_20260401
              configs: [{name: web_fetch, max_content_tokens: 999}]
      tokens-later: &id048
        body:
          tools:
            - type: agent_toolset_20260401
              configs: [{name: web_fetch, max_content_tokens: 100001}]
      sources: &id007
        body: &id023
          tools: *id004
      sources-later: &id049
        body: &id020
          tools: *id005
      from-user:
        body: &id042
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_fetch
                  url_sources: {server_tool_results: {type: all}, user_input: {type: all}}
      from-user-later: &id050
        body: &id021
          tools: *id006
      from-client:
        body: &id043
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_fetch
                  url_sources: {user_input: {type: all}, client_tool_results: {type: all}}
      from-client-later: *id007
      from-server:
        body: &id044
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_fetch
                  url_sources: {user_input: {type: all}, server_tool_results: {type: none}}
      from-server-later: &id051
        body: &id024
          tools: *id008
      client-tools:
        body: &id045
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_fetch
                  url_sources:
                    client_tool_results:
                      type: only
                      tools: [{type: tool_reference, name: Browse}]
            - type: custom
              name: lookUp
              description: Finds.
              input_schema: {type: object}
            - type: custom
              name: Browse
              description: Finds.
              input_schema: {type: object}
      client-tools-later: &id052
        body: &id026
          tools: *id009
    expect: &id027
      remote:
        allowed:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].allowed_domains: {$len: 2}
          tools[0].configs[0].allowed_domains[0]: api.example.com
          tools[0].configs[0].allowed_domains[1]: docs.example.org
        allowed-later: *id010
        blocked:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].blocked_domains: {$len: 2}
          tools[0].configs[0].blocked_domains[0]: docs.example.org
          tools[0].configs[0].blocked_domains[1]: www.example.net
        blocked-later: *id011
        tokens:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].max_content_tokens: 999
        tokens-later: *id012
        sources: *id013
        sources-later: *id014
        from-user:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.server_tool_results.type: all
          tools[0].configs[0].url_sources.user_input.type: all
        from-user-later: *id015
        from-client:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.user_input.type: all
          tools[0].configs[0].url_sources.client_tool_results.type: all
        from-client-later: *id013
        from-server:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_fetch
          tools[0].configs[0].url_sources.user_input.type: all
          tools[0].configs[0].url_sources.server_tool_results.type: none
        from-server-later: *id016
        client-tools:
          tools: {$len: 3}
          tools[type=agent_toolset_20260401].type: agent_toolset_20260401
          tools[type=agent_toolset_20260401].configs: {$len: 1}
          tools[type=agent_toolset_20260401].configs[0].name: web_fetch
          tools[type=agent_toolset_20260401].configs[0].url_sources.client_tool_results.type: only
          tools[type=agent_toolset_20260401].configs[0].url_sources.client_tool_results.tools: {$len: 1}
          tools[type=agent_toolset_20260401].configs[0].url_sources.client_tool_results.tools[0].type: tool_reference
          tools[type=agent_toolset_20260401].configs[0].url_sources.client_tool_results.tools[0].name: Browse
          tools[name=lookUp].type: custom
          tools[name=lookUp].name: lookUp
          tools[name=lookUp].description: Finds.
          tools[name=lookUp].input_schema: {$eq: {type: object}}
          tools[name=Browse].type: custom
          tools[name=Browse].name: Browse
          tools[name=Browse].description: Finds.
          tools[name=Browse].input_schema: {$eq: {type: object}}
        client-tools-later: *id017
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      allowed:
        patch: *id018
      allowed-later:
        patch:
          tools: [{type: agent_toolset_20260401, configs: [{name: web_fetch}]}]
      blocked:
        patch: *id019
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
        patch: *id020
      sources-later:
        patch:
          tools: [{type: agent_toolset_20260401, configs: [{name: web_fetch}]}]
      from-user:
        patch: *id021
      from-user-later:
        patch: &id028
          tools: *id022
      from-client: &id041
        patch: *id023
      from-client-later: &id025
        patch: &id030
          tools: *id001
      from-server:
        patch: *id024
      from-server-later: *id025
      client-tools:
        patch: *id026
      client-tools-later: {patch: {tools: []}}
    flags: [force]
    expect: *id027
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
      from-user: &id029
        body: *id028
      from-user-later: *id029
      from-client: &id031
        body: *id030
      from-client-later: *id031
      from-server: *id031
      from-server-later: *id031
      client-tools: {body: {tools: null}}
      client-tools-later: {body: {tools: null}}
    expect:
      remote:
        allowed: *id032
        allowed-later: *id032
        blocked: *id033
        blocked-later: *id033
        tokens: *id034
        tokens-later: *id034
        sources: *id035
        sources-later: *id035
        from-user: *id036
        from-user-later: *id036
        from-client: *id037
        from-client-later: *id037
        from-server: *id038
        from-server-later: *id038
        client-tools: {tools: {$len: 0}}
        client-tools-later: {tools: {$len: 0}}
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      allowed-later:
        patch: *id039
      blocked-later:
        patch: *id040
      tokens-later:
        patch:
          tools:
            - type: agent_toolset_20260401
              configs: [{name: web_fetch, max_content_tokens: 999}]
      sources-later: *id041
      from-user-later:
        patch: *id042
      from-client-later:
        patch: *id043
      from-server-later:
        patch: *id044
      client-tools-later:
        patch: *id045
    change:
      allowed: *id046
      blocked: *id047
      tokens: *id048
      sources: *id049
      from-user: *id050
      from-client: *id007
      from-server: *id051
      client-tools: *id052
    flags: [force]
    expect: *id053
