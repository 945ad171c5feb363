schema: 1
family: command
name: jq
command: [jq]
pin: {version: 1.8.2}
