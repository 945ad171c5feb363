schema: 1
family: command
name: a stream may outlast the idle timeout, as long as no gap does
env: {MODEL: claude-haiku-4-5}
steps:
  - args: [--idle-timeout=2, Spell.]
    expect:
      stdout: |
        {"text":"a"}
        {"text":"b"}
        {"text":"c"}
        {"text":"d"}
        {"text":"e"}
        {"text":"f"}
        {"stop":"end_turn"}
    variants:
      anthropic-wire:
        server:
          - interval: 0.25
            events:
              - {type: message_start, message: {id: msg_1, role: assistant, content: [], usage: {input_tokens: 12}}}
              - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
              - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "a"}}
              - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "b"}}
              - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "c"}}
              - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "d"}}
              - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "e"}}
              - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "f"}}
              - {type: content_block_stop, index: 0}
              - {type: message_delta, delta: {stop_reason: end_turn}, usage: {output_tokens: 5}}
              - {type: message_stop}
      openai-wire:
        server:
          - interval: 0.35
            events:
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {content: "a"}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {content: "b"}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {content: "c"}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {content: "d"}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {content: "e"}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {content: "f"}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: stop}]}
              - "[DONE]"
