# Stands in for probe.py where the generator runs without Bazel.
schema: 1
name: probe
uses: reference
