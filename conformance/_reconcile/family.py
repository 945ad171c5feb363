"""The reconcile family, as the engine sees it. Each part is imported only by runs that need it."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from conformance._engine.families import Inputs
from conformance._errors import Problem, UsageError
from conformance._format.document import Document
from conformance._format.schema import Schema
from conformance._reconcile.adapter import Adapter
from conformance._reconcile.case import ReconcileCase

if TYPE_CHECKING:
    from conformance._engine.trial import Trial
    from conformance._fuzz.fuzzer import Fuzzer
    from conformance._record.driver import Recorder

SCHEMA = Schema(Path(__file__).with_name("case.schema.json"))
CASE = ReconcileCase


def check(document: Document, *, portable: bool) -> Iterable[Problem]:
    from conformance._reconcile import validation

    return validation.check(document, SCHEMA, portable=portable)


def unsupported(case: ReconcileCase, adapter: Adapter) -> str | None:
    missing = sorted(kind for kind in case.kinds if not adapter.supports(kind))
    return f"{adapter.name} does not manage {', '.join(missing)}" if missing else None


def render(case: ReconcileCase, adapter: Adapter) -> Inputs:
    # Fresh steps: an adapter that edits what it is given must not change what the next one gets.
    steps = ReconcileCase(case.id, case._document).steps
    return tuple(dict(adapter.render(state)) for state in [*(s.desired for s in steps), {}])


def execute(case: ReconcileCase, adapter: Adapter, inputs: Inputs, trial: "Trial") -> None:
    from conformance._reconcile import execution

    execution.execute(case, adapter, inputs, trial)


def fuzzer(adapters: Sequence[Adapter], grammar: Path | None) -> "Fuzzer":
    from conformance._reconcile.generation.fuzzer import LifecycleFuzzer

    if grammar:
        raise UsageError("reconcile cases are generated from the body schemas; drop --grammar")
    return LifecycleFuzzer(adapters)


def recorder() -> "Recorder":
    from conformance._reconcile.goldens import ReferenceRecorder

    return ReferenceRecorder()
