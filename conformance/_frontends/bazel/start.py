"""Starts run.py. Such a process lives for one case, so most of its cost is starting and ending."""

import gc
import importlib
import json
import sys
from types import ModuleType


def _defer(name: str) -> None:
    """`import name` then costs nothing until something in it is used."""

    def load(attribute: str) -> object:
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
        return getattr(importlib.import_module(name), attribute)

    stand_in = sys.modules[name] = ModuleType(name)
    vars(stand_in)["__getattr__"] = load


if __name__ == "__main__":
    gc.set_threshold(200_000)
    # httpcore imports it for its async half.
    _defer("anyio")

    from conformance._frontends.bazel.run import main

    status = main(json.loads(sys.argv[1]))
    # Spares the interpreter a last collection.
    gc.freeze()
    sys.exit(status)
