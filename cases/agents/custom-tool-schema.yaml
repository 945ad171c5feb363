schema: 1
name: a custom tool's input schema keeps every key
# The SDK types only three keys of the schema. The rest are the user's all the same.
tier: core
resources:
  clerk:
    kind: agent
    body:
      name: cf-{run}-clerk
      model: claude-sonnet-4-6
      tools:
        - type: custom
          name: file_ticket
          description: Files a ticket.
          input_schema: &schema
            type: object
            title: Ticket
            additionalProperties: false
            required: [summary]
            properties:
              summary: {type: string, minLength: 0}
              due: {type: [string, "null"], default: null}
              labels: {type: array, items: {enum: [bug, chore]}, default: []}
steps:
  - expect:
      remote:
        clerk:
          tools[0].input_schema: {$eq: *schema}
