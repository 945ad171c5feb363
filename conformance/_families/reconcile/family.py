"""The reconcile family, as the engine sees it. Each part is imported only by runs that need it."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from conformance._base.errors import Problem, UsageError
from conformance._engine.family.families import Family, Inputs, Play
from conformance._engine.results.result import Reach
from conformance._families.reconcile.adapters import rendering
from conformance._families.reconcile.adapters.adapter import Adapter
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._format.document import Document
from conformance._format.schema import Schema

if TYPE_CHECKING:
    from conformance._engine.family.fuzzer import Fuzzer
    from conformance._engine.family.recorder import Recorder
    from conformance._engine.family.trial import Trial


class ReconcileFamily(Family[ReconcileCase, Adapter]):
    schema = Schema(Path(__file__).parent / "cases" / "case.schema.json")
    case_type = ReconcileCase

    def check(self, document: Document, *, portable: bool) -> Iterable[Problem]:
        from conformance._families.reconcile import validation

        return validation.check(document, self.schema, portable=portable)

    def live_hazards(self, case: ReconcileCase) -> Iterable[Problem]:
        from conformance._families.reconcile.validation.live_hazards import live_hazards

        return live_hazards(case)

    def unsupported(self, case: ReconcileCase, adapter: Adapter) -> str | None:
        return rendering.lacking(case, adapter)

    def fitted(self, case: ReconcileCase, adapter: Adapter) -> tuple[ReconcileCase, Sequence[str]]:
        if not case.incidental:
            return case, ()
        if id(adapter) not in case.fittings:
            from conformance._families.reconcile.variations.fitting import fitted

            fit, left_out = fitted(case, adapter)
            # Holding the adapter keeps its id from being given to another.
            fit.fittings[id(adapter)] = (adapter, fit, ())
            case.fittings[id(adapter)] = (adapter, fit, left_out)
        return case.fittings[id(adapter)][1:]

    def render(self, case: ReconcileCase, adapter: Adapter) -> Inputs:
        spare = case.spare_renderings.pop(id(adapter), None)
        return spare[1] if spare else rendering.render(case, adapter)

    def execute(
        self, case: ReconcileCase, adapter: Adapter, inputs: Inputs, trial: "Trial"
    ) -> None:
        from conformance._families.reconcile.run import execution

        execution.execute(case, adapter, inputs, trial)
        if any(map(adapter.mapped_fields, case.kinds)):
            from conformance._families.reconcile.authoring.reach import note_cells

            note_cells(case, adapter, trial)

    def vary(self, case: ReconcileCase, adapter: Adapter, plain: "Trial", play: Play) -> None:
        has_a_rest = case.incidental and plain.failures
        if plain.seen and (case.vary or has_a_rest or plain.options.spellings):
            from conformance._families.reconcile.variations.playing import vary

            vary(case, adapter, plain, play)

    def reach(self, adapter: Adapter) -> Reach:
        if not any(map(adapter.mapped_fields, adapter.kinds)):
            return Reach()
        from conformance._families.reconcile.authoring.reach import reach

        return reach(adapter)

    def fuzzer(self, adapters: Sequence[Adapter], grammar: Path | None) -> "Fuzzer":
        from conformance._families.reconcile.authoring.fuzzer import LifecycleFuzzer

        if grammar:
            raise UsageError("reconcile cases are generated from the body schemas; drop --grammar")
        return LifecycleFuzzer(adapters)

    def recorder(self) -> "Recorder[ReconcileCase]":
        from conformance._families.reconcile.authoring.goldens import ReferenceRecorder

        return ReferenceRecorder()
