"""Loads an adapter from the descriptor that `conformance_adapter` writes."""

import json
import sys
from pathlib import Path

from conformance._engine.adapters import load_adapter
from conformance._engine.implementation import Implementation


def load_described(descriptor: Path, runfiles: Path) -> Implementation:
    root = json.dumps(str(runfiles.absolute()))[1:-1]
    described = json.loads(descriptor.read_text("utf-8").replace("$RUNFILES_DIR/", f"{root}/"))
    sys.path += described["imports"]
    adapter = load_adapter(described["spec"], **described["options"])
    if described["gate"]:
        adapter.gate = described["gate"]
    if described["known_failures"]:
        adapter.known_failures = Path(described["known_failures"])
    return adapter
