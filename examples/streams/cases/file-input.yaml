schema: 1
family: command
name: an image is sent byte for byte
requires: [files]
files:
  pixel.png: {base64: &pixel iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC}
live: true
env: {MODEL: claude-haiku-4-5}
steps:
  - args: [--image=pixel.png, Name the colour.]
    expect:
      stdout: |
        {"text":"Red."}
        {"stop":"end_turn"}
    variants:
      anthropic-wire:
        server:
          - events:
              - {type: message_start, message: {id: msg_1, role: assistant, content: [], usage: {input_tokens: 12}}}
              - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
              - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "Red."}}
              - {type: content_block_stop, index: 0}
              - {type: message_delta, delta: {stop_reason: end_turn}, usage: {output_tokens: 5}}
              - {type: message_stop}
        expect:
          requests:
            - body:
                json:
                  messages[0].content[0].source.media_type: image/png
                  messages[0].content[0].source.data: *pixel
      openai-wire:
        server:
          - events:
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {content: "Red."}}]}
              - {object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: stop}]}
              - "[DONE]"
        expect:
          requests:
            - body:
                json:
                  messages[0].content[0].type: image_url
                  messages[0].content[0].image_url.url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC
      live:
        expect:
          stdout: {matches: '^(\{"text":.*\n)+\{"stop":"end_turn"\}\n$'}
