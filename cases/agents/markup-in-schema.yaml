schema: 1
name: characters that JSON may escape do not make an input schema differ
# Terraform's jsonencode escapes these three, so a tool that compares the schema as text fails.
assumes: the service returns <, > and & in an input schema without escapes
tags: [normalisation]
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
            properties:
              summary: {type: string, description: "Plain text, with no <b> & no <i>."}
steps:
  - expect:
      remote:
        clerk:
          tools[0].input_schema: {$eq: *schema}
