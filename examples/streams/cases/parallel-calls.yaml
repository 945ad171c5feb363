schema: 1
family: command
name: three calls in one turn stay apart, and are answered together
env: {MODEL: claude-haiku-4-5}
steps:
  - args: [--tool-choice=auto, --turns=2, "Double 1, 2 and 3."]
    expect:
      stdout: |
        {"arguments":"{\"n\":1}"}
        {"arguments":"{\"n\":2}"}
        {"arguments":"{\"n\":3}"}
        {"call":"double","input":{"n":1}}
        {"call":"double","input":{"n":2}}
        {"call":"double","input":{"n":3}}
        {"stop":"tool_use"}
        {"stop":"end_turn"}
    variants:
      anthropic-wire:
        server:
          - events:
              - {type: message_start, message: {id: msg_1, role: assistant, content: [], usage: {input_tokens: 12}}}
              - {type: content_block_start, index: 0, content_block: {type: tool_use, id: call_a, name: double, input: {}}}
              - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"n":1}'}}
              - {type: content_block_stop, index: 0}
              - {type: content_block_start, index: 1, content_block: {type: tool_use, id: call_b, name: double, input: {}}}
              - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"n":2}'}}
              - {type: content_block_stop, index: 1}
              - {type: content_block_start, index: 2, content_block: {type: tool_use, id: call_c, name: double, input: {}}}
              - {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: '{"n":3}'}}
              - {type: content_block_stop, index: 2}
              - {type: message_delta, delta: {stop_reason: tool_use}, usage: {output_tokens: 5}}
              - {type: message_stop}
          - events:
              - {type: message_start, message: {id: msg_1, role: assistant, content: [], usage: {input_tokens: 12}}}
              - {type: message_delta, delta: {stop_reason: end_turn}, usage: {output_tokens: 5}}
              - {type: message_stop}
        expect:
          requests:
            - {}
            - body:
                json:
                  messages: {$len: 3}
                  messages[2].content[0]: {tool_use_id: call_a, content: "2"}
                  messages[2].content[1]: {tool_use_id: call_b, content: "4"}
                  messages[2].content[2]: {tool_use_id: call_c, content: "6"}
      openai-wire:
        server:
          - events:
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_a, type: function, function: {name: double, arguments: ""}}]}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"n":1}'}}]}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_b, type: function, function: {name: double, arguments: ""}}]}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: '{"n":2}'}}]}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 2, id: call_c, type: function, function: {name: double, arguments: ""}}]}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 2, function: {arguments: '{"n":3}'}}]}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
              - "[DONE]"
          - events:
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: stop}]}
              - "[DONE]"
        expect:
          requests:
            - {}
            - body:
                json:
                  messages: {$len: 5}
                  messages[2]: {tool_call_id: call_a, content: "2"}
                  messages[3]: {tool_call_id: call_b, content: "4"}
                  messages[4]: {tool_call_id: call_c, content: "6"}
