schema: 1
family: command
name: each tool choice reaches the request
requires: [tool-choice]
live: true
env: {MODEL: claude-haiku-4-5}
steps:
  - description: any tool
    args: [--tool-choice=any, Pick a number.]
    expect:
      stdout: |
        {"arguments":"{\"n\":3}"}
        {"call":"double","input":{"n":3}}
        {"stop":"tool_use"}
    variants:
      anthropic-wire:
        server:
          - events: &anthropic-call
              - {type: message_start, message: {id: msg_1, role: assistant, content: [], usage: {input_tokens: 12}}}
              - {type: content_block_start, index: 0, content_block: {type: tool_use, id: call_a, name: double, input: {}}}
              - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"n":3}'}}
              - {type: content_block_stop, index: 0}
              - {type: message_delta, delta: {stop_reason: tool_use}, usage: {output_tokens: 5}}
              - {type: message_stop}
        expect:
          requests:
            - body: {json: {tool_choice: {$eq: {type: any}}}}
      openai-wire:
        server:
          - events: &openai-call
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_a, type: function, function: {name: double, arguments: ""}}]}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"n":3}'}}]}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
              - "[DONE]"
        expect:
          requests:
            - body: {json: {tool_choice: {$eq: required}}}
      live:
        expect:
          stdout: {contains: '"call":"double"'}
  - description: this tool
    args: [--tool-choice=double, Pick a number.]
    expect:
      stdout: |
        {"arguments":"{\"n\":3}"}
        {"call":"double","input":{"n":3}}
        {"stop":"tool_use"}
    variants:
      anthropic-wire:
        server:
          - events: *anthropic-call
        expect:
          requests:
            - body: {json: {tool_choice: {$eq: {type: tool, name: double}}}}
      openai-wire:
        server:
          - events: *openai-call
        expect:
          requests:
            - body: {json: {tool_choice: {$eq: {type: function, function: {name: double}}}}}
      live:
        expect:
          stdout: {contains: '"call":"double"'}
  - description: no tool
    args: [--tool-choice=none, Double 3.]
    expect:
      stdout: |
        {"text":"6"}
        {"stop":"end_turn"}
    variants:
      anthropic-wire:
        server:
          - events:
              - {type: message_start, message: {id: msg_1, role: assistant, content: [], usage: {input_tokens: 12}}}
              - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
              - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "6"}}
              - {type: content_block_stop, index: 0}
              - {type: message_delta, delta: {stop_reason: end_turn}, usage: {output_tokens: 5}}
              - {type: message_stop}
        expect:
          requests:
            - body: {json: {tool_choice: {$eq: {type: none}}}}
      openai-wire:
        server:
          - events:
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {content: "6"}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: stop}]}
              - "[DONE]"
        expect:
          requests:
            - body: {json: {tool_choice: {$eq: none}}}
      live:
        expect:
          stdout: {not_contains: '"call":'}
