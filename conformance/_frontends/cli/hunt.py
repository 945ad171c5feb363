"""Runs cases against mutants, and notes which case kills which."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from conformance._base.errors import SetupError
from conformance._engine.options import Options
from conformance._engine.result import Result, Verdict
from conformance._engine.runner import run
from conformance._families.reconcile.adapter import Adapter, Context, Session
from conformance._families.reconcile.case import ReconcileCase
from conformance._families.reconcile.model import Flags, Plan
from conformance_adapters.mutants.mutant import FaultClass, Mutant
from conformance_adapters.reference import ReferenceAdapter

# Where a tag is not simply the name of the class that its cases go after.
_TAGS = {
    FaultClass.NOT_CLEARED: "clear",
    FaultClass.INCONSISTENT_AFTER_APPLY: "normalisation",
    FaultClass.PERPETUAL_DIFF: "normalisation",
    FaultClass.DRIFT_MISSED: "drift",
    FaultClass.GONE_OBJECT: "gone",
    FaultClass.WRONG_REQUEST: "requests",
}


@dataclass(frozen=True)
class Fate:
    mutant: Mutant
    killers: tuple[Result, ...]
    errors: tuple[Result, ...]
    """Runs that crashed or timed out, which prove nothing."""


class Hunt:
    """Only a case that the reference passes takes part: any other would fail every mutant."""

    def __init__(
        self, cases: Sequence[ReconcileCase], jobs: int, cancelled: threading.Event
    ) -> None:
        self._jobs = jobs
        self._cancelled = cancelled
        baseline = self._run(cases, ReferenceAdapter(), jobs)
        self.left_out = [result for result in baseline if result.verdict is not Verdict.PASSED]
        unusable = {result.case for result in self.left_out}
        self.cases = [case for case in cases if case.id not in unusable]

    def fates(self, mutants: Sequence[Mutant], *, first_kill: bool) -> Iterator[Fate]:
        pool = ThreadPoolExecutor(self._jobs)
        try:
            yield from pool.map(lambda mutant: self._fate(mutant, first_kill), mutants)
        finally:
            pool.shutdown(cancel_futures=True)

    def vacuous(self) -> list[str]:
        """The cases that pass against a tool that does nothing."""
        results = self._run(self.cases, _IdleAdapter(), self._jobs)
        return [result.case for result in results if result.verdict is Verdict.PASSED]

    def _fate(self, mutant: Mutant, first_kill: bool) -> Fate:
        adapter = mutant.adapter()
        results: list[Result] = []
        for case in self._likeliest_first(mutant):
            results += self._run([case], adapter)
            if first_kill and results[-1].verdict is Verdict.FAILED:
                break
        results.sort(key=lambda result: result.case)
        return Fate(
            mutant,
            killers=tuple(r for r in results if r.verdict is Verdict.FAILED),
            errors=tuple(r for r in results if r.verdict is Verdict.ERRORED),
        )

    def _likeliest_first(self, mutant: Mutant) -> list[ReconcileCase]:
        tag = _TAGS.get(mutant.fault_class, mutant.fault_class)

        def rank(case: ReconcileCase) -> tuple[bool, bool, int]:
            return case.live == mutant.needs_injection, tag not in case.tags, len(case.kinds)

        return sorted((case for case in self.cases if case.kinds & mutant.kinds), key=rank)

    def _run(self, cases: Sequence[ReconcileCase], adapter: Adapter, jobs: int = 1) -> list[Result]:
        # A case that is `only: [reference]` has to reach the reference's variants too.
        adapter.name = ReferenceAdapter.name
        results = run(cases, [adapter], Options(jobs=jobs), cancelled=self._cancelled)
        if self._cancelled.is_set():
            raise SetupError("interrupted")
        return results


class _IdleSession(Session):
    def plan(self, flags: Flags) -> Plan:
        return {}

    def apply(self, flags: Flags) -> None:
        pass

    def ids(self) -> Mapping[str, str]:
        return {}

    def destroy(self) -> None:
        pass


class _IdleAdapter(ReferenceAdapter):
    def start(self, context: Context) -> Session:
        return _IdleSession()
