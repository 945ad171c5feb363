schema: 1
name: reordering the keys of an object changes nothing
tier: core
tags: [normalisation]
resources:
  clerk:
    kind: agent
    body:
      name: cf-{run}-clerk
      model: claude-sonnet-4-6
      tools:
        - type: custom
          name: look_up
          description: Finds an order.
          input_schema:
            type: object
            properties: {zone: {type: string}, amount: {type: number, description: In cents.}}
steps:
  - expect:
      plan: {clerk: create}
  - change:
      clerk:
        body:
          tools:
            - input_schema:
                properties: {amount: {description: In cents., type: number}, zone: {type: string}}
                type: object
              description: Finds an order.
              name: look_up
              type: custom
    expect:
      plan: {}
