schema: 1
family: command
name: a driver without reasoning refuses it, and sends nothing
lacks: [reasoning]
env: {MODEL: claude-haiku-4-5}
steps:
  - args: [--reasoning, Think.]
    server: []
    expect:
      exit_code: 1
      stdout: |
        {"error":"unsupported"}
