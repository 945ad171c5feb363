schema: 1
family: command
name: the token limit is sent, and reported as the reason to stop
live: true
env: {MODEL: claude-haiku-4-5}
steps:
  - args: [--max-tokens=5, Count to one hundred.]
    expect:
      stdout: |
        {"text":"1, 2,"}
        {"stop":"max_tokens"}
    variants:
      anthropic-wire:
        server:
          - events:
              - {type: message_start, message: {id: msg_1, role: assistant, content: [], usage: {input_tokens: 12}}}
              - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
              - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "1, 2,"}}
              - {type: content_block_stop, index: 0}
              - {type: message_delta, delta: {stop_reason: max_tokens}, usage: {output_tokens: 5}}
              - {type: message_stop}
        expect:
          requests:
            - body: {json: {max_tokens: 5}}
      openai-wire:
        server:
          - events:
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {content: "1, 2,"}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: length}]}
              - "[DONE]"
        expect:
          requests:
            - body: {json: {max_completion_tokens: 5}}
      live:
        expect:
          stdout: {contains: '{"stop":"max_tokens"}'}
