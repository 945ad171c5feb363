schema: 1
family: command
name: every fragment of the arguments shows before the call does
requires: [argument-deltas]
env: {MODEL: claude-haiku-4-5}
steps:
  - args: [--tool-choice=auto, Double 21.]
    expect:
      stdout: |
        {"arguments":"{\"n"}
        {"arguments":"\":2"}
        {"arguments":"1}"}
        {"call":"double","input":{"n":21}}
        {"stop":"tool_use"}
    variants:
      anthropic-wire:
        server:
          - events:
              - {type: message_start, message: {id: msg_1, role: assistant, content: [], usage: {input_tokens: 12}}}
              - {type: content_block_start, index: 0, content_block: {type: tool_use, id: call_a, name: double, input: {}}}
              - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"n'}}
              - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '":2'}}
              - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: "1}"}}
              - {type: content_block_stop, index: 0}
              - {type: message_delta, delta: {stop_reason: tool_use}, usage: {output_tokens: 5}}
              - {type: message_stop}
      openai-wire:
        server:
          - events:
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_a, type: function, function: {name: double, arguments: ""}}]}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"n'}}]}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '":2'}}]}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: "1}"}}]}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
              - "[DONE]"
