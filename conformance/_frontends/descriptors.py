"""Loads an adapter from the descriptor that codegen/private/adapter.bzl writes."""

import json
from pathlib import Path

from conformance._engine.loaders.adapters import configure, load_adapter
from conformance._engine.model.implementation import Implementation


def load_described(file: Path, runfiles: Path, name: str = "") -> Implementation:
    """Load the adapter, under `name` if the suite gives one. The launcher has its import roots."""
    root = json.dumps(str(runfiles.absolute()))[1:-1]
    text = file.read_text("utf-8").replace("$RUNFILES_DIR/", f"{root}/")
    descriptor = json.loads(text)
    adapter = load_adapter(descriptor["spec"], **descriptor["options"])
    settings = {**descriptor, "name": name}
    return configure(adapter, {key: value for key, value in settings.items() if value})
