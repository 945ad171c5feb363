schema: 1
family: command
name: api
command: [python3, ./driver.py]
args: [api]
capabilities: [verdicts, validation, tags, known-failures, gates, live, no-keep-going]
