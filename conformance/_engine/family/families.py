"""What a case family implements. The engine finds each by name, and imports it on first use."""

import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from conformance._base.errors import Problem, UsageError
from conformance._engine.model.case import Case
from conformance._engine.model.implementation import Implementation
from conformance._engine.results.result import Reach
from conformance._format.document import Document
from conformance._format.schema import Schema

if TYPE_CHECKING:
    from conformance._engine.family.fuzzer import Fuzzer
    from conformance._engine.family.recorder import Recorder
    from conformance._engine.family.trial import Trial

DEFAULT_FAMILY = "reconcile"
FAMILIES = {
    "reconcile": "conformance._families.reconcile.family:ReconcileFamily",
    "command": "conformance._families.command.family:CommandFamily",
}

Files = Mapping[str, str | bytes]
"""Files by relative path. Placeholders are filled into text, and never into bytes."""
Inputs = tuple[Files, ...]
"""Rendered files by relative path: one set per step, then one for teardown."""

FamilyCase = TypeVar("FamilyCase", bound=Case)
FamilyAdapter = TypeVar("FamilyAdapter", bound=Implementation)


class Variant(NamedTuple):
    """What to run for one variation of a case. Its case still has its placeholders."""

    name: str
    case: Case
    only_with: tuple[str, ...] = ()
    trusted_steps: int = 0
    is_baseline: bool = False
    """Whether later variations are like it, and so need not tell its failures again."""
    follows: "Trial | None" = None
    """A run with a checkpoint after the trusted steps, which then are not played again."""


Play = Callable[[Variant], "Trial | None"]
"""It gives no trial for a variant that the adapter cannot render."""


class Family(ABC, Generic[FamilyCase, FamilyAdapter]):
    """The engine gives a family only the cases and adapters whose `family` names it."""

    schema: Schema
    case_type: type[FamilyCase]

    @abstractmethod
    def check(self, document: Document, *, portable: bool) -> Iterable[Problem]:
        """Return every problem of the document, those against `schema` included."""

    @abstractmethod
    def unsupported(self, case: FamilyCase, adapter: FamilyAdapter) -> str | None:
        """Say what the adapter lacks for this case, apart from what the case `requires`."""

    @abstractmethod
    def render(self, case: FamilyCase, adapter: FamilyAdapter) -> Inputs:
        """Return the tool's files, with no side effect, or raise `Unsupported`."""

    @abstractmethod
    def execute(
        self, case: FamilyCase, adapter: FamilyAdapter, inputs: Inputs, trial: "Trial"
    ) -> None:
        """Run one case, placeholders filled in, and record on `trial` what came of it."""

    @abstractmethod
    def fuzzer(self, adapters: Sequence[FamilyAdapter], grammar: Path | None) -> "Fuzzer":
        """Return the fuzzer. `grammar` is the user's description of what to generate."""

    @abstractmethod
    def recorder(self) -> "Recorder[FamilyCase]":
        """Return what turns an oracle's run into expectations."""

    def fitted(self, case: FamilyCase, adapter: FamilyAdapter) -> tuple[FamilyCase, Sequence[str]]:
        """Return the case without the incidental parts that the tool lacks, and what those are."""
        return case, ()

    def vary(self, case: FamilyCase, adapter: FamilyAdapter, plain: "Trial", play: Play) -> None:
        """Play the further runs that the case stands for, given how its plain run went."""
        return

    def reach(self, adapter: FamilyAdapter) -> Reach:
        """Return what the adapter maps, and what it does not. Its `version` has been asked."""
        return Reach()

    def live_hazards(self, case: FamilyCase) -> Iterable[Problem]:
        """Return what in a valid case could go on billing after a live run, or after its kill."""
        return ()

    def from_manifest(self, manifest: Document, overrides: Mapping[str, Any]) -> FamilyAdapter:
        """Build the adapter that a manifest with this `family` describes."""
        raise UsageError(f"{manifest.path}: such a manifest has no `family`; remove it")


@cache
def family(name: str) -> Family[Case, Implementation]:
    found: Family[Case, Implementation] = pkgutil.resolve_name(FAMILIES[name])()
    return found


def fuzzer_for(adapters: Sequence[Implementation], grammar: Path | None = None) -> "Fuzzer":
    name, *others = sorted({adapter.family for adapter in adapters})
    if others:
        raise UsageError(f"{name} and {others[0]} adapters share no case; fuzz them apart")
    return family(name).fuzzer(adapters, grammar)
