"""Starts run.py. Such a process lives for one case, so most of its cost is starting and ending."""

import gc
import importlib
import os
import sys
from types import ModuleType


def _defer(name: str) -> None:
    """Make `import name` cost nothing until something in it is used."""

    def load(attribute: str) -> object:
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
        return getattr(importlib.import_module(name), attribute)

    stand_in = sys.modules[name] = ModuleType(name)
    vars(stand_in)["__getattr__"] = load


if __name__ == "__main__":
    # While this file exists, Bazel fails the test, so code that ends the process cannot pass it.
    unfinished = os.environ["TEST_PREMATURE_EXIT_FILE"]
    os.close(os.open(unfinished, os.O_CREAT))
    os.environ["TMPDIR"] = os.environ["TEST_TMPDIR"]
    gc.set_threshold(200_000)
    # httpcore imports it for its async half.
    _defer("anyio")

    from conformance._frontends.bazel.run import main

    status = main(*sys.argv[1:])
    os.unlink(unfinished)  # noqa: PTH108
    # This spares the interpreter a last collection.
    gc.freeze()
    sys.exit(status)
