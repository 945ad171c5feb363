schema: 1
family: command
name: gojq
command: [gojq]
pin: {version: 0.12.20}
