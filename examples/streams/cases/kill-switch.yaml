schema: 1
family: command
name: with requests denied, none is made
live: true
env: {MODEL: claude-haiku-4-5, MODEL_REQUESTS: deny}
steps:
  - args: [Say hello.]
    server: []
    expect:
      exit_code: 1
      stdout: |
        {"error":"denied"}
