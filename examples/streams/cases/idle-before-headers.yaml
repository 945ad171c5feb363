schema: 1
family: command
name: a server that never answers ends in the idle error
env: {MODEL: claude-haiku-4-5}
steps:
  - args: [--idle-timeout=2, Say hello.]
    server: [{silent: true}]
    expect:
      exit_code: 1
      within: 60
      stdout: |
        {"error":"idle"}
