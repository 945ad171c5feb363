schema: 1
family: command
name: text arrives delta by delta, and the turn ends
live: true
env: {MODEL: claude-haiku-4-5}
steps:
  - args: [Say hello.]
    expect:
      stdout: |
        {"text":"Hello"}
        {"text":" there."}
        {"stop":"end_turn"}
    variants:
      anthropic-wire:
        server:
          - events:
              - {type: message_start, message: {id: msg_1, role: assistant, content: [], usage: {input_tokens: 12}}}
              - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
              - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "Hello"}}
              - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " there."}}
              - {type: content_block_stop, index: 0}
              - {type: message_delta, delta: {stop_reason: end_turn}, usage: {output_tokens: 5}}
              - {type: message_stop}
        expect:
          requests:
            - {path: /v1/messages, body: {json: {stream: true, "messages[0].content[0].text": Say hello.}}}
      openai-wire:
        server:
          - events:
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {content: "Hello"}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {content: " there."}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: stop}]}
              - "[DONE]"
        expect:
          requests:
            - {path: /v1/chat/completions, body: {json: {stream: true, "messages[0].content[0].text": Say hello.}}}
      live:
        expect:
          stdout: {matches: '^(\{"text":.*\n)+\{"stop":"end_turn"\}\n$'}
