"""The programs behind the rules in codegen/.

settings.py   has what the rules tell these programs    start.py   starts run.py quickly
run.py        is the test that runs a case
worker.py     is the persistent worker                  serve.py   wraps a test in a simulator
checks.py     has the worker's actions                  cli.py     is `bazel run //:cli`
staleness.py  checks a package's BUILD file             survey.py  asks a given provider's table
dropped.py    finds the cases that left a gate          suite_tests.py  lists every suite's tests
replay.py     writes an outcome as a test script
"""
