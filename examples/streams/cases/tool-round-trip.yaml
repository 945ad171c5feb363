schema: 1
family: command
name: a tool's result goes back under its call's id
live: true
env: {MODEL: claude-haiku-4-5}
steps:
  - args: [--tool-choice=auto, --turns=2, Double 3 with the tool.]
    expect:
      stdout: |
        {"arguments":"{\"n\":3}"}
        {"call":"double","input":{"n":3}}
        {"stop":"tool_use"}
        {"text":"6"}
        {"stop":"end_turn"}
    variants:
      anthropic-wire:
        server:
          - events:
              - {type: message_start, message: {id: msg_1, role: assistant, content: [], usage: {input_tokens: 12}}}
              - {type: content_block_start, index: 0, content_block: {type: tool_use, id: call_a, name: double, input: {}}}
              - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"n":3}'}}
              - {type: content_block_stop, index: 0}
              - {type: message_delta, delta: {stop_reason: tool_use}, usage: {output_tokens: 5}}
              - {type: message_stop}
          - events:
              - {type: message_start, message: {id: msg_1, role: assistant, content: [], usage: {input_tokens: 12}}}
              - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
              - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "6"}}
              - {type: content_block_stop, index: 0}
              - {type: message_delta, delta: {stop_reason: end_turn}, usage: {output_tokens: 5}}
              - {type: message_stop}
        expect:
          requests:
            - body: {json: {"tools[0].name": double}}
            - body:
                json:
                  messages[1].content: [{type: tool_use, id: call_a, input: {n: 3}}]
                  messages[2].content: [{type: tool_result, tool_use_id: call_a, content: "6"}]
      openai-wire:
        server:
          - events:
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_a, type: function, function: {name: double, arguments: ""}}]}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"n":3}'}}]}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
              - "[DONE]"
          - events:
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {content: "6"}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: stop}]}
              - "[DONE]"
        expect:
          requests:
            - body: {json: {"tools[0].function.name": double}}
            - body:
                json:
                  messages[1].tool_calls: [{id: call_a, function: {arguments: '{"n":3}'}}]
                  messages[2]: {role: tool, tool_call_id: call_a, content: "6"}
      live:
        expect:
          stdout: {matches: '(?s)"call":"double","input":\{"n":3\}.*"text":"[^\n]*6'}
          requests: [{}, {body: {contains: '"content":"6"'}}]
