schema: 1
family: command
name: cli
command: [python3, ./driver.py]
args: [cli]
capabilities: [verdicts, validation, tags, known-failures, gates, live, no-keep-going]
