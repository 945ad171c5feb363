"""The programs behind the rules in codegen/.

adapters.py  loads a `conformance_adapter`    start.py     starts run.py quickly
worker.py    the persistent worker            run.py       the test that runs a case
checks.py    the worker's actions             cli.py       `bazel run //:cli`
replay.py    their outcome as a test script   generate.py  `bazel run //:generate`
"""
