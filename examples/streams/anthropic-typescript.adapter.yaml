schema: 1
family: command
name: anthropic-typescript
command: [node, ./anthropic_driver.mts]
pin: {version: 1.25.0}
capabilities: [anthropic-wire, reasoning, argument-deltas, error-headers, files, tool-choice, usage]
