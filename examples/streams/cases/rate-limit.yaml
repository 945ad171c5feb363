schema: 1
family: command
name: a 429 shows its status and its retry-after
requires: [error-headers]
env: {MODEL: claude-haiku-4-5}
steps:
  - args: [Say hello.]
    server:
      - status: 429
        headers: {retry-after: "7"}
        json: {type: error, error: {type: rate_limit_error, message: Slow down.}}
    expect:
      exit_code: 1
      stdout: |
        {"error":"http","status":429,"retry_after":"7"}
