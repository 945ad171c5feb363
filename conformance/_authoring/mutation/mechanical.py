"""Tries each mechanical mutant on just those cases whose requests it would change."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from conformance._authoring.mutation.damage import Json, MechanicalMutant, Write, moment_of
from conformance._authoring.mutation.measurement import Measurement, MutantRuns
from conformance._authoring.mutation.parts import parts
from conformance._engine.results.result import Result, Verdict
from conformance._families.reconcile.adapters.adapter import Adapter
from conformance._families.reconcile.authoring.fields import BodyField
from conformance._families.reconcile.cases.case import ReconcileCase

Tampering = Callable[[Callable[[str, Json, Json | None], Json]], Adapter]
"""Makes a reference whose JSON bodies pass through a function of a `Write`'s three values."""


class _Recording(NamedTuple):
    case: ReconcileCase
    writes: list[Write]
    result: Result


class MechanicalRuns:
    """Records what the reference sends in each case, and picks each mutant's cases from that."""

    def __init__(
        self, measurement: Measurement, cases: Sequence[ReconcileCase], tampering: Tampering
    ) -> None:
        self._measurement = measurement
        self._tampering = tampering
        # An injected fault adds waiting to a case, and no field. Nor does a variation add one.
        calm = (c for c in cases if not c.vary and not any(step.faults for step in c.steps))
        recordings = list(measurement.map(self._record, [p for case in calm for p in parts(case)]))
        failed = (each.result for each in recordings if each.result.verdict is not Verdict.PASSED)
        self.not_passed = {result.case: result for result in failed}
        """A result for each case that the reference does not pass, and that is not used."""
        usable = (each for each in recordings if each.case.id not in self.not_passed)
        self._recordings = sorted(usable, key=lambda recording: len(recording.writes))
        self._moments: dict[BodyField, list[tuple[str, ReconcileCase, Write]]] = {}

    def runs_of(self, mutant: MechanicalMutant) -> MutantRuns:
        """Try the cases that the mutant reaches, up to its first kill."""
        adapter = self._tampering(lambda *values: mutant.tamper(Write(*values)))
        return self._measurement.try_cases(adapter, self._reached(mutant), first_kill=True)

    def _reached(self, mutant: MechanicalMutant) -> Iterator[ReconcileCase]:
        if mutant.field not in self._moments:
            self._moments[mutant.field] = [
                (moment, recording.case, write)
                for recording in self._recordings
                for write in recording.writes
                if (moment := moment_of(mutant.field, write))
            ]
        last = None
        for moment, case, write in self._moments[mutant.field]:
            if moment == mutant.moment and case is not last and mutant.tamper(write) != write.body:
                last = case
                yield case

    def _record(self, case: ReconcileCase) -> _Recording:
        writes = []

        def note(kind: str, body: Json, earlier: Json | None) -> Json:
            writes.append(Write(kind, body, earlier))
            return body

        return _Recording(case, writes, self._measurement.run(case, self._tampering(note)))
