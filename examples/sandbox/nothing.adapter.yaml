# A backend that isolates nothing. It shows that the probes can fail.
schema: 1
family: command
name: nothing
command: [/usr/bin/env]
known_failures: nothing.known-failures.yaml
