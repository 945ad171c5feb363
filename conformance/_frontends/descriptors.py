"""Loads an adapter from the descriptor that `conformance_adapter` writes."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from conformance._engine.loaders.adapters import load_adapter, rename
from conformance._engine.model.implementation import Gate, Implementation


@dataclass(frozen=True, kw_only=True)
class Descriptor:
    """An adapter, as adapter.bzl describes it."""

    spec: str
    options: Mapping[str, Any]
    gate: Gate | None
    known_failures: str | None


def load_described(file: Path, runfiles: Path, name: str = "") -> Implementation:
    """Load the adapter, under `name` if the suite gives one. The launcher has its import roots."""
    root = json.dumps(str(runfiles.absolute()))[1:-1]
    text = file.read_text("utf-8").replace("$RUNFILES_DIR/", f"{root}/")
    descriptor = Descriptor(**json.loads(text))
    adapter = load_adapter(descriptor.spec, **descriptor.options)
    if name:
        rename(adapter, name)
    if descriptor.gate:
        adapter.gate = descriptor.gate
    if descriptor.known_failures:
        adapter.known_failures = Path(descriptor.known_failures)
    return adapter
