"""The reconcile family, as the engine sees it. Each part is imported only by runs that need it."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from conformance._base.errors import Problem, UsageError
from conformance._engine.families import Family, Inputs
from conformance._families.reconcile import rendering
from conformance._families.reconcile.adapter import Adapter
from conformance._families.reconcile.case import ReconcileCase
from conformance._families.reconcile.stand_ins import checked_stand_in
from conformance._format.document import Document
from conformance._format.schema import Schema

if TYPE_CHECKING:
    from conformance._engine.fuzzer import Fuzzer
    from conformance._engine.recorder import Recorder
    from conformance._engine.trial import Trial


class ReconcileFamily(Family[ReconcileCase, Adapter]):
    schema = Schema(Path(__file__).with_name("case.schema.json"))
    case_type = ReconcileCase

    def check(self, document: Document, *, portable: bool) -> Iterable[Problem]:
        from conformance._families.reconcile import validation

        return validation.check(document, self.schema, portable=portable)

    def unsupported(self, case: ReconcileCase, adapter: Adapter) -> str | None:
        missing = sorted(kind for kind in case.kinds if not adapter.supports(kind))
        if missing:
            return f"{adapter.name} does not manage {', '.join(missing)}"
        return checked_stand_in(case, adapter) if adapter.stand_ins else None

    def render(self, case: ReconcileCase, adapter: Adapter) -> Inputs:
        return rendering.render(case, adapter)

    def execute(
        self, case: ReconcileCase, adapter: Adapter, inputs: Inputs, trial: "Trial"
    ) -> None:
        from conformance._families.reconcile import execution

        execution.execute(case, adapter, inputs, trial)

    def fuzzer(self, adapters: Sequence[Adapter], grammar: Path | None) -> "Fuzzer":
        from conformance._families.reconcile.generation.fuzzer import LifecycleFuzzer

        if grammar:
            raise UsageError("reconcile cases are generated from the body schemas; drop --grammar")
        return LifecycleFuzzer(adapters)

    def recorder(self) -> "Recorder[ReconcileCase]":
        from conformance._families.reconcile.goldens import ReferenceRecorder

        return ReferenceRecorder()
