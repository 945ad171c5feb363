schema: 1
family: command
name: openai-python
command: [python3, ./openai_driver.py]
env: {OPENAI_BASE_URL: "{server-url}/v1", OPENAI_API_KEY: "{api-key}"}
pin: {version: 3.76.1}
capabilities: [openai-wire, argument-deltas, error-headers, files, tool-choice, usage]
