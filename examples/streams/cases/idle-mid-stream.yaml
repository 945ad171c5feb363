schema: 1
family: command
name: a stream that stalls ends in the idle error
env: {MODEL: claude-haiku-4-5}
steps:
  - args: [--idle-timeout=2, Say hello.]
    expect:
      exit_code: 1
      within: 60
      stdout: |
        {"text":"Hel"}
        {"error":"idle"}
    variants:
      anthropic-wire:
        server:
          - then: stall
            events:
              - {type: message_start, message: {id: msg_1, role: assistant, content: [], usage: {input_tokens: 12}}}
              - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
              - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "Hel"}}
      openai-wire:
        server:
          - then: stall
            events:
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {content: "Hel"}}]}
