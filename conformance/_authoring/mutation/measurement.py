"""Runs cases against mutants, and notes which case kills which."""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from conformance._base.errors import SetupError
from conformance._engine.model.options import Options
from conformance._engine.results.result import Result, Verdict
from conformance._engine.run.runner import run
from conformance._families.reconcile.adapters.adapter import Adapter
from conformance._families.reconcile.cases.case import ReconcileCase

T = TypeVar("T")
U = TypeVar("U")


@dataclass(frozen=True)
class MutantRuns:
    """What came of the cases that were tried against one mutant."""

    tried: int
    killers: tuple[Result, ...]
    errors: tuple[Result, ...]
    """Runs that crashed or timed out, which prove nothing."""


class Measurement:
    """Runs cases with the reference's variants, several at once."""

    def __init__(self, reference: Adapter, jobs: int, cancelled: threading.Event) -> None:
        self._reference = reference
        self._jobs = jobs
        self._cancelled = cancelled

    def not_passed(self, cases: Iterable[ReconcileCase]) -> list[Result]:
        """Return the reference's results that are no pass. Their cases would fail every mutant."""
        results = self.map(lambda case: self.run(case, self._reference), cases)
        return [result for result in results if result.verdict is not Verdict.PASSED]

    def map(self, function: Callable[[T], U], items: Iterable[T]) -> Iterator[U]:
        """Yield the function's value for each item, in order, working on several at once."""
        pool = ThreadPoolExecutor(self._jobs)
        try:
            yield from pool.map(function, items)
        finally:
            pool.shutdown(cancel_futures=True)

    def run(self, case: ReconcileCase, adapter: Adapter) -> Result:
        # A case that is `only: [reference]` has to reach the reference's variants too.
        adapter.name = self._reference.name
        results = run([case], [adapter], Options(keep_going=False), cancelled=self._cancelled)
        if self._cancelled.is_set():
            raise SetupError("interrupted")
        return results[0]

    def try_cases(
        self, mutant: Adapter, cases: Iterable[ReconcileCase], *, first_kill: bool
    ) -> MutantRuns:
        results: list[Result] = []
        for case in cases:
            results.append(self.run(case, mutant))
            if first_kill and results[-1].verdict is Verdict.FAILED:
                break
        results.sort(key=lambda result: result.case)
        return MutantRuns(
            tried=len(results),
            killers=tuple(r for r in results if r.verdict is Verdict.FAILED),
            errors=tuple(r for r in results if r.verdict is Verdict.ERRORED),
        )
