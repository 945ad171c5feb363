schema: 1
name: web tool options round-trip, shorthands included
tags: [normalisation]
resources:
  researcher:
    kind: agent
    body:
      name: cf-{run}-researcher
      model: claude-sonnet-4-6
      tools:
        - type: agent_toolset_20260401
          configs:
            - name: web_fetch
              allowed_domains: [docs.example.com]
              max_content_tokens: 2000
              url_sources: {user_input: all, client_tool_results: none}
            - name: web_search
              user_location: {type: approximate, country: NZ}
steps:
  - expect:
      remote:
        researcher:
          tools[0].configs[type=web_fetch]:
            allowed_domains: [docs.example.com]
            max_content_tokens: 2000
            url_sources: {user_input: {type: all}, client_tool_results: {type: none}}
          tools[0].configs[type=web_search].user_location.country: NZ
