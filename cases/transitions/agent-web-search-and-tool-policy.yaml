# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "agent web search and tool policy: every transition takes effect"
assumes: "a custom tool's policy reads back as it was sent, and is absent if none was"
tags: [transitions]
incidental: resources
resources:
  sites:
    kind: agent
    body:
      name: cf-{run}-sites
      model: claude-sonnet-4-6
      tools: &id002
        - type: agent_toolset_20260401
          configs:
            - name: web_search
              allowed_domains: [example.com/Blog/2026, example.org]
  sites-later:
    kind: agent
    body:
      name: cf-{run}-sites-later
      model: claude-sonnet-4-6
      tools:
        - {type: agent_toolset_20260401, configs: [{name: web_search}]}
  location:
    kind: agent
    body:
      name: cf-{run}-location
      model: claude-sonnet-4-6
      tools: &id003
        - type: agent_toolset_20260401
          configs:
            - name: web_search
              user_location: {type: approximate, city: "Köln"}
  location-later:
    kind: agent
    body:
      name: cf-{run}-location-later
      model: claude-sonnet-4-6
      tools:
        - {type: agent_toolset_20260401, configs: [{name: web_search}]}
  city:
    kind: agent
    body:
      name: cf-{run}-city
      model: claude-sonnet-4-6
      tools: &id004
        - type: agent_toolset_20260401
          configs:
            - name: web_search
              user_location: {type: approximate, country: BR, city: "São Paulo"}
  city-later:
    kind: agent
    body:
      name: cf-{run}-city-later
      model: claude-sonnet-4-6
      tools: &id001
        - type: agent_toolset_20260401
          configs:
            - name: web_search
              user_location: {type: approximate, country: BR}
  region:
    kind: agent
    body:
      name: cf-{run}-region
      model: claude-sonnet-4-6
      tools: &id005
        - type: agent_toolset_20260401
          configs:
            - name: web_search
              user_location: {type: approximate, country: BR, region: "Paraná"}
  region-later:
    kind: agent
    body:
      name: cf-{run}-region-later
      model: claude-sonnet-4-6
      tools: *id001
  country:
    kind: agent
    body:
      name: cf-{run}-country
      model: claude-sonnet-4-6
      tools: &id006
        - type: agent_toolset_20260401
          configs:
            - name: web_search
              user_location: {type: approximate, timezone: UTC, country: NZ}
  country-later:
    kind: agent
    body:
      name: cf-{run}-country-later
      model: claude-sonnet-4-6
      tools: &id022
        - type: agent_toolset_20260401
          configs:
            - name: web_search
              user_location: {type: approximate, timezone: UTC}
  timezone:
    kind: agent
    body:
      name: cf-{run}-timezone
      model: claude-sonnet-4-6
      tools: &id007
        - type: agent_toolset_20260401
          configs:
            - name: web_search
              user_location:
                type: approximate
                country: BR
                timezone: America/Sao_Paulo
  timezone-later:
    kind: agent
    body:
      name: cf-{run}-timezone-later
      model: claude-sonnet-4-6
      tools: *id001
  tool-policy:
    kind: agent
    body:
      name: cf-{run}-tool-policy
      model: claude-sonnet-4-6
      tools: &id008
        - type: custom
          name: lookUp
          description: Finds.
          input_schema: {type: object}
          permission_policy: {type: always_ask}
  tool-policy-later:
    kind: agent
    body:
      name: cf-{run}-tool-policy-later
      model: claude-sonnet-4-6
      tools:
        - type: custom
          name: lookUp
          description: Finds.
          input_schema: {type: object}
steps:
  - description: "each field is given at create, or left out"
    expect: &id052
      remote:
        sites: &id009
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_search
          tools[0].configs[0].allowed_domains: {$len: 2}
          tools[0].configs[0].allowed_domains[0]: example.com/Blog/2026
          tools[0].configs[0].allowed_domains[1]: example.org
        sites-later: &id031
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_search
          tools[0].configs[0].allowed_domains: {$unset: true}
        location: &id010
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_search
          tools[0].configs[0].user_location.type: approximate
          tools[0].configs[0].user_location.city: "Köln"
        location-later: &id032
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_search
          tools[0].configs[0].user_location: {$unset: true}
        city: &id011
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_search
          tools[0].configs[0].user_location.type: approximate
          tools[0].configs[0].user_location.country: BR
          tools[0].configs[0].user_location.city: "São Paulo"
        city-later: &id033
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_search
          tools[0].configs[0].user_location.type: approximate
          tools[0].configs[0].user_location.country: BR
          tools[0].configs[0].user_location.city: {$unset: true}
        region: &id012
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_search
          tools[0].configs[0].user_location.type: approximate
          tools[0].configs[0].user_location.country: BR
          tools[0].configs[0].user_location.region: "Paraná"
        region-later: &id034
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_search
          tools[0].configs[0].user_location.type: approximate
          tools[0].configs[0].user_location.country: BR
          tools[0].configs[0].user_location.region: {$unset: true}
        country: &id013
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_search
          tools[0].configs[0].user_location.type: approximate
          tools[0].configs[0].user_location.timezone: UTC
          tools[0].configs[0].user_location.country: NZ
        country-later: &id035
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_search
          tools[0].configs[0].user_location.type: approximate
          tools[0].configs[0].user_location.timezone: UTC
          tools[0].configs[0].user_location.country: {$unset: true}
        timezone: &id014
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_search
          tools[0].configs[0].user_location.type: approximate
          tools[0].configs[0].user_location.country: BR
          tools[0].configs[0].user_location.timezone: America/Sao_Paulo
        timezone-later: &id036
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_search
          tools[0].configs[0].user_location.type: approximate
          tools[0].configs[0].user_location.country: BR
          tools[0].configs[0].user_location.timezone: {$unset: true}
        tool-policy: &id015
          tools: {$len: 1}
          tools[0].type: custom
          tools[0].name: lookUp
          tools[0].description: Finds.
          tools[0].input_schema: {$eq: {type: object}}
          tools[0].permission_policy.type: always_ask
        tool-policy-later: &id037
          tools: {$len: 1}
          tools[0].type: custom
          tools[0].name: lookUp
          tools[0].description: Finds.
          tools[0].input_schema: {$eq: {type: object}}
          tools[0].permission_policy: {$unset: true}
  - description: "each field is changed, or set for the first time"
    change:
      sites:
        body: &id038
          tools:
            - type: agent_toolset_20260401
              configs: [{name: web_search, allowed_domains: [example.com/Blog/2026]}]
      sites-later: &id045
        body: &id016
          tools: *id002
      location:
        body: &id039
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_search
                  user_location: {type: approximate, country: DE}
      location-later: &id046
        body: &id017
          tools: *id003
      city:
        body: &id040
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_search
                  user_location: {type: approximate, country: BR, city: Rio de Janeiro}
      city-later: &id047
        body: &id018
          tools: *id004
      region:
        body: &id041
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_search
                  user_location: {type: approximate, country: BR, region: Bahia}
      region-later: &id048
        body: &id019
          tools: *id005
      country:
        body: &id042
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_search
                  user_location: {type: approximate, timezone: UTC, country: JP}
      country-later: &id049
        body: &id021
          tools: *id006
      timezone:
        body: &id043
          tools:
            - type: agent_toolset_20260401
              configs:
                - name: web_search
                  user_location: {type: approximate, country: BR, timezone: America/Bahia}
      timezone-later: &id050
        body: &id023
          tools: *id007
      tool-policy:
        body: &id044
          tools:
            - type: custom
              name: lookUp
              description: Finds.
              input_schema: {type: object}
              permission_policy: {type: always_allow}
      tool-policy-later: &id051
        body: &id024
          tools: *id008
    expect: &id025
      remote:
        sites:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_search
          tools[0].configs[0].allowed_domains: {$len: 1}
          tools[0].configs[0].allowed_domains[0]: example.com/Blog/2026
        sites-later: *id009
        location:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_search
          tools[0].configs[0].user_location.type: approximate
          tools[0].configs[0].user_location.country: DE
        location-later: *id010
        city:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_search
          tools[0].configs[0].user_location.type: approximate
          tools[0].configs[0].user_location.country: BR
          tools[0].configs[0].user_location.city: Rio de Janeiro
        city-later: *id011
        region:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_search
          tools[0].configs[0].user_location.type: approximate
          tools[0].configs[0].user_location.country: BR
          tools[0].configs[0].user_location.region: Bahia
        region-later: *id012
        country:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_search
          tools[0].configs[0].user_location.type: approximate
          tools[0].configs[0].user_location.timezone: UTC
          tools[0].configs[0].user_location.country: JP
        country-later: *id013
        timezone:
          tools: {$len: 1}
          tools[0].type: agent_toolset_20260401
          tools[0].configs: {$len: 1}
          tools[0].configs[0].name: web_search
          tools[0].configs[0].user_location.type: approximate
          tools[0].configs[0].user_location.country: BR
          tools[0].configs[0].user_location.timezone: America/Bahia
        timezone-later: *id014
        tool-policy:
          tools: {$len: 1}
          tools[0].type: custom
          tools[0].name: lookUp
          tools[0].description: Finds.
          tools[0].input_schema: {$eq: {type: object}}
          tools[0].permission_policy.type: always_allow
        tool-policy-later: *id015
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      sites:
        patch: *id016
      sites-later:
        patch:
          tools:
            - {type: agent_toolset_20260401, configs: [{name: web_search}]}
      location:
        patch: *id017
      location-later:
        patch:
          tools:
            - {type: agent_toolset_20260401, configs: [{name: web_search}]}
      city:
        patch: *id018
      city-later: &id020
        patch: &id026
          tools: *id001
      region:
        patch: *id019
      region-later: *id020
      country:
        patch: *id021
      country-later:
        patch: &id028
          tools: *id022
      timezone:
        patch: *id023
      timezone-later: *id020
      tool-policy:
        patch: *id024
      tool-policy-later:
        patch:
          tools:
            - type: custom
              name: lookUp
              description: Finds.
              input_schema: {type: object}
    flags: [force]
    expect: *id025
  - description: each field is cleared
    change:
      sites:
        body:
          tools:
            - {type: agent_toolset_20260401, configs: [{name: web_search}]}
      sites-later:
        body:
          tools:
            - {type: agent_toolset_20260401, configs: [{name: web_search}]}
      location:
        body:
          tools:
            - {type: agent_toolset_20260401, configs: [{name: web_search}]}
      location-later:
        body:
          tools:
            - {type: agent_toolset_20260401, configs: [{name: web_search}]}
      city: &id027
        body: *id026
      city-later: *id027
      region: *id027
      region-later: *id027
      country: &id029
        body: *id028
      country-later: *id029
      timezone: *id027
      timezone-later: *id027
      tool-policy: &id030
        body:
          tools:
            - type: custom
              name: lookUp
              description: Finds.
              input_schema: {type: object}
      tool-policy-later: *id030
    expect:
      remote:
        sites: *id031
        sites-later: *id031
        location: *id032
        location-later: *id032
        city: *id033
        city-later: *id033
        region: *id034
        region-later: *id034
        country: *id035
        country-later: *id035
        timezone: *id036
        timezone-later: *id036
        tool-policy: *id037
        tool-policy-later: *id037
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      sites-later:
        patch: *id038
      location-later:
        patch: *id039
      city-later:
        patch: *id040
      region-later:
        patch: *id041
      country-later:
        patch: *id042
      timezone-later:
        patch: *id043
      tool-policy-later:
        patch: *id044
    change:
      sites: *id045
      location: *id046
      city: *id047
      region: *id048
      country: *id049
      timezone: *id050
      tool-policy: *id051
    flags: [force]
    expect: *id052
