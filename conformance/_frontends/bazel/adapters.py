"""Loads an adapter from the descriptor that `conformance_adapter` writes."""

import json
import sys
from pathlib import Path

from conformance._engine.adapters import load_adapter, rename
from conformance._engine.implementation import Implementation
from conformance._frontends.bazel.settings import Descriptor


def load_described(file: Path, runfiles: Path, name: str = "") -> Implementation:
    """Load the adapter, under `name` if the suite gives it one."""
    root = json.dumps(str(runfiles.absolute()))[1:-1]
    text = file.read_text("utf-8").replace("$RUNFILES_DIR/", f"{root}/")
    descriptor = Descriptor(**json.loads(text))
    sys.path += descriptor.imports
    adapter = load_adapter(descriptor.spec, **descriptor.options)
    if name:
        rename(adapter, name)
    if descriptor.gate:
        adapter.gate = descriptor.gate
    if descriptor.known_failures:
        adapter.known_failures = Path(descriptor.known_failures)
    return adapter
