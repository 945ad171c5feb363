schema: 1
family: command
name: token counts are the service's own
requires: [usage]
live: true
env: {MODEL: claude-haiku-4-5}
steps:
  - args: [--usage, Say hello.]
    expect:
      stdout: |
        {"text":"Hello."}
        {"usage":{"input":12,"output":5}}
        {"stop":"end_turn"}
    variants:
      anthropic-wire:
        server:
          - events:
              - {type: message_start, message: {id: msg_1, role: assistant, content: [], usage: {input_tokens: 12}}}
              - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
              - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "Hello."}}
              - {type: content_block_stop, index: 0}
              - {type: message_delta, delta: {stop_reason: end_turn}, usage: {output_tokens: 5}}
              - {type: message_stop}
      openai-wire:
        server:
          - events:
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {content: "Hello."}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: stop}]}
              - {object: chat.completion.chunk, choices: [], usage: {prompt_tokens: 12, completion_tokens: 5}}
              - "[DONE]"
        expect:
          requests:
            - body: {json: {stream_options.include_usage: true}}
      live:
        expect:
          stdout: {matches: '"usage":\{"input":[1-9]\d*,"output":[1-9]'}
