# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "agent custom tools: every transition takes effect"
tags: [transitions]
incidental: resources
resources:
  tools:
    kind: agent
    body:
      name: cf-{run}-tools
      model: claude-sonnet-4-6
      tools: &id005
        - type: custom
          name: zip
          description: Finds.
          input_schema: &id001
            type: object
            required: [zone, Amount]
            additionalProperties: false
            properties: &id006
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
  tools-later:
    kind: agent
    body: {name: 'cf-{run}-tools-later', model: claude-sonnet-4-6}
  name:
    kind: agent
    body:
      name: cf-{run}-name
      model: claude-sonnet-4-6
      tools: &id011
        - type: custom
          name: &id003 Look_up-aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3aB3
          description: Finds.
          input_schema: {type: object}
  description:
    kind: agent
    body:
      name: cf-{run}-description
      model: claude-sonnet-4-6
      tools: &id012
        - type: custom
          name: lookUp
          description: &id004 "  # Notes\r\n\n\n---\n\tGröße İstanbul 東京 ﬁ \U0001F680\L<b>R&D</b> &amp;\
            \ \"Q3\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table  \n!\"#$%&'()*+,-./:;<=>?@[\\\
            ]^_`{|}~\nEOT\nRule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule\
            \ 4: Check It twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice.\
            \ Rule 8: Check It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check\
            \ It twice. Rule 12: Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule\
            \ 15: Check It twice. Rule 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It\
            \ twice. Rule 19: Check It twice. Rule 20: Check It twice. Rule 21: Check It twice. Rule 22:\
            \ Check It twice. Rule 23: Check It twice. Rule 24: Check It twice. Rule 25: Check It twice.\
            \ Rule 26: Check It twice. Rule 27: Check It twice. Rule 28: Check It twice. Rule 29: Check\
            \ It twice. Rule 30: Check It twice. Rule 31: Check It twice. Rule 32: Check It twice. Rule\
            \ 33: Check It twice. Rule 34: Check It twice.  The End. \n"
          input_schema: {type: object}
  schema:
    kind: agent
    body:
      name: cf-{run}-schema
      model: claude-sonnet-4-6
      tools: &id013
        - type: custom
          name: lookUp
          description: Finds.
          input_schema: *id001
steps:
  - description: "each field is given at create, or left out"
    expect:
      remote:
        tools: &id007
          tools: {$len: 3}
          tools[name=zip].type: custom
          tools[name=zip].name: zip
          tools[name=zip].description: Finds.
          tools[name=zip].input_schema: &id002
            $eq: *id001
          tools[name=Add].type: custom
          tools[name=Add].name: Add
          tools[name=Add].description: Finds.
          tools[name=Add].input_schema: *id002
          tools[name=get_2-x].type: custom
          tools[name=get_2-x].name: get_2-x
          tools[name=get_2-x].description: Finds.
          tools[name=get_2-x].input_schema: *id002
        tools-later: {tools: {$len: 0}}
        name:
          tools: {$len: 1}
          tools[0].type: custom
          tools[0].name: *id003
          tools[0].description: Finds.
          tools[0].input_schema: {$eq: {type: object}}
        description:
          tools: {$len: 1}
          tools[0].type: custom
          tools[0].name: lookUp
          tools[0].description: *id004
          tools[0].input_schema: {$eq: {type: object}}
        schema:
          tools: {$len: 1}
          tools[0].type: custom
          tools[0].name: lookUp
          tools[0].description: Finds.
          tools[0].input_schema: *id002
  - description: "each field is changed, or set for the first time"
    change:
      tools:
        body: &id015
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
      tools-later: &id016
        body: &id010
          tools: *id005
      name:
        body:
          tools:
            - type: custom
              name: lookup
              description: Finds.
              input_schema: {type: object}
      description:
        body:
          tools:
            - type: custom
              name: lookUp
              description: &id008 " Be BRIEF:\tGröße İstanbul 東京 ﬁ \U0001F680 <b>R&D</b> &amp; \"Q3\"\
                \ it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table\r\n\n"
              input_schema: {type: object}
      schema:
        body:
          tools:
            - type: custom
              name: lookUp
              description: Finds.
              input_schema: &id009
                type: object
                required: [zone, Amount]
                additionalProperties: true
                properties: *id006
    expect: &id014
      remote:
        tools:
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
        tools-later: *id007
        name:
          tools: {$len: 1}
          tools[0].type: custom
          tools[0].name: lookup
          tools[0].description: Finds.
          tools[0].input_schema: {$eq: {type: object}}
        description:
          tools: {$len: 1}
          tools[0].type: custom
          tools[0].name: lookUp
          tools[0].description: *id008
          tools[0].input_schema: {$eq: {type: object}}
        schema:
          tools: {$len: 1}
          tools[0].type: custom
          tools[0].name: lookUp
          tools[0].description: Finds.
          tools[0].input_schema:
            $eq: *id009
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      tools:
        patch: *id010
      tools-later: {patch: {tools: []}}
      name:
        patch:
          tools: *id011
      description:
        patch:
          tools: *id012
      schema:
        patch:
          tools: *id013
    flags: [force]
    expect: *id014
  - description: each field is cleared
    change:
      tools: {body: {tools: null}}
      tools-later: {body: {tools: null}}
    expect:
      remote: {tools: {tools: {$len: 0}}, tools-later: {tools: {$len: 0}}}
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      tools-later:
        patch: *id015
    change:
      tools: *id016
    flags: [force]
    expect:
      remote:
        tools: *id007
        tools-later: {tools: {$len: 0}}
