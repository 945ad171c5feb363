"""The programs behind the rules in codegen/.

adapters.py  loads a `conformance_adapter`    run.py       the test that runs a case
worker.py    the persistent worker            cli.py       `bazel run //:cli`
checks.py    the worker's actions             generate.py  `bazel run //:generate`
replay.py    their outcome as a test script
"""

RESULTS_FILE = "results.json"
"""In a test's undeclared outputs."""
