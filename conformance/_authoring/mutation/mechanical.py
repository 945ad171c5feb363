"""Tries each mechanical mutant on just those cases whose requests it would change."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from conformance._authoring.mutation.damage import Json, MechanicalMutant, Write, moment_of
from conformance._authoring.mutation.measurement import Measurement, MutantRuns
from conformance._authoring.mutation.parts import parts
from conformance._engine.result import Verdict
from conformance._families.reconcile.adapter import Adapter
from conformance._families.reconcile.case import ReconcileCase
from conformance._families.reconcile.generation.fields import BodyField

Tampering = Callable[[Callable[[str, Json, Json | None], Json]], Adapter]
"""Makes a reference whose JSON bodies pass through a function of a `Write`'s three values."""


class _Recording(NamedTuple):
    case: ReconcileCase
    writes: list[Write]


def try_mechanical(
    measurement: Measurement, mutants: Sequence[MechanicalMutant], tampering: Tampering
) -> Iterator[MutantRuns]:
    """Yield the runs of each mutant, up to its first kill."""
    kinds = {mutant.field.kind for mutant in mutants}
    # An injected fault adds waiting to a case, and no field.
    calm = (case for case in measurement.cases if not any(step.faults for step in case.steps))
    small = [part for case in calm for part in parts(case) if part.kinds & kinds]
    recordings = list(measurement.map(lambda case: _record(measurement, case, tampering), small))
    recordings.sort(key=lambda recording: len(recording.writes))

    @cache
    def by_moment(field: BodyField) -> dict[str | None, list[tuple[ReconcileCase, Write]]]:
        found = defaultdict(list)
        for case, writes in recordings:
            for write in writes:
                found[moment_of(field, write)].append((case, write))
        return found

    def reached(mutant: MechanicalMutant) -> Iterator[ReconcileCase]:
        last = None
        for case, write in by_moment(mutant.field).get(mutant.moment, ()):
            if case is not last and mutant.tamper(write) != write.body:
                yield (last := case)

    def runs(mutant: MechanicalMutant) -> MutantRuns:
        adapter = tampering(lambda *values: mutant.tamper(Write(*values)))
        return measurement.try_cases(adapter, reached(mutant), first_kill=True)

    return measurement.map(runs, mutants)


def _record(measurement: Measurement, case: ReconcileCase, tampering: Tampering) -> _Recording:
    writes = []

    def note(kind: str, body: Json, earlier: Json | None) -> Json:
        writes.append(Write(kind, body, earlier))
        return body

    # A part that the reference fails would kill every mutant, so it has to reach none.
    passed = measurement.run(case, tampering(note)).verdict is Verdict.PASSED
    return _Recording(case, writes if passed else [])
