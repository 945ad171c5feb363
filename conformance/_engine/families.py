"""The case families. Each is a module with the members of `Family`, imported on first use."""

import importlib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, cast

from conformance._engine.case import Case
from conformance._engine.implementation import Implementation
from conformance._errors import Problem, UsageError
from conformance._format.document import Document
from conformance._format.schema import Schema

if TYPE_CHECKING:
    from conformance._engine.trial import Trial
    from conformance._fuzz.fuzzer import Fuzzer
    from conformance._record.driver import Recorder

DEFAULT_FAMILY = "reconcile"
FAMILIES = {
    "reconcile": "conformance._reconcile.family",
    "command": "conformance._command.family",
}

Inputs = tuple[Mapping[str, str], ...]
"""Rendered files by relative path: one set per step, then one for teardown."""


class Family(Protocol):
    SCHEMA: Schema
    CASE: type[Case]

    def check(self, document: Document, *, portable: bool) -> Iterable[Problem]:
        """Every problem of the document, those against `SCHEMA` included."""

    def unsupported(self, case: Any, adapter: Any) -> str | None:
        """What the adapter lacks for this case, capabilities aside."""

    def render(self, case: Any, adapter: Any) -> Inputs:
        """Pure. Raises `Unsupported`."""

    def execute(self, case: Any, adapter: Any, inputs: Inputs, trial: "Trial") -> None:
        """Run one case, placeholders filled in, and record on `trial` what came of it."""

    def fuzzer(self, adapters: Sequence[Any], grammar: Path | None) -> "Fuzzer":
        """Optional. `grammar` is the user's description of what to generate."""

    def recorder(self) -> "Recorder":
        """Optional."""


def family(name: str) -> Family:
    return cast(Family, importlib.import_module(FAMILIES[name]))


def fuzzer_for(adapters: Sequence[Implementation], grammar: Path | None = None) -> "Fuzzer":
    name, *others = sorted({adapter.family for adapter in adapters})
    if others:
        raise UsageError(f"{name} and {others[0]} adapters share no case; fuzz them apart")
    return _offering(name, "fuzzer").fuzzer(adapters, grammar)


def recorder_for(name: str) -> "Recorder":
    return _offering(name, "recorder").recorder()


def _offering(name: str, member: str) -> Family:
    if not hasattr(family(name), member):
        raise UsageError(f"the {name} family has no {member}")
    return family(name)
