schema: 1
family: command
name: anthropic-python
command: [python3, ./anthropic_driver.py]
pin: {version: 2.25.0}
capabilities: [anthropic-wire, reasoning, argument-deltas, error-headers, files, tool-choice, usage]
