schema: 1
name: example
command: [./adapter.py]
