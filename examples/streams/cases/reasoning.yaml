schema: 1
family: command
name: reasoning comes first, and goes back with its signature
requires: [reasoning]
live: true
env: {MODEL: claude-haiku-4-5}
steps:
  - args: [--reasoning, --tool-choice=auto, --turns=2, Double 3 with the tool.]
    expect:
      stdout: |
        {"reasoning":"Use the tool."}
        {"arguments":"{\"n\":3}"}
        {"call":"double","input":{"n":3}}
        {"stop":"tool_use"}
        {"stop":"end_turn"}
    variants:
      anthropic-wire:
        server:
          - events:
              - {type: message_start, message: {id: msg_1, role: assistant, content: [], usage: {input_tokens: 12}}}
              - {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}
              - {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: Use the tool.}}
              - {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: c2lnbmVk}}
              - {type: content_block_stop, index: 0}
              - {type: content_block_start, index: 1, content_block: {type: tool_use, id: call_a, name: double, input: {}}}
              - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"n":3}'}}
              - {type: content_block_stop, index: 1}
              - {type: message_delta, delta: {stop_reason: tool_use}, usage: {output_tokens: 5}}
              - {type: message_stop}
          - events:
              - {type: message_start, message: {id: msg_1, role: assistant, content: [], usage: {input_tokens: 12}}}
              - {type: message_delta, delta: {stop_reason: end_turn}, usage: {output_tokens: 5}}
              - {type: message_stop}
        expect:
          requests:
            - body: {json: {thinking.type: enabled}}
            - body: {json: {"messages[1].content[0]": {type: thinking, thinking: Use the tool., signature: c2lnbmVk}}}
      live:
        expect:
          stdout: {matches: '^\{"reasoning":'}
          requests:
            - body: {json: {thinking.type: enabled}}
            - body:
                json:
                  messages[1].content[0].type: thinking
                  messages[1].content[0].signature: {$match: '^[!-~]{8,}$'}
