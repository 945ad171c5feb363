schema: 1
family: command
name: jaq
command: [jaq]
pin: {version: 2.3.0}
