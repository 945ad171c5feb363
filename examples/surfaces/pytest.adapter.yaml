schema: 1
family: command
name: pytest
command: [python3, ./driver.py]
args: [pytest]
capabilities: [verdicts, validation, tags, known-failures, gates, live]
