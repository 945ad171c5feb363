"""Runs cases against mutants, and notes which case kills which."""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from conformance._base.errors import SetupError
from conformance._engine.options import Options
from conformance._engine.result import Result, Verdict
from conformance._engine.runner import run
from conformance._families.reconcile.adapter import Adapter, Context, Session
from conformance._families.reconcile.case import ReconcileCase
from conformance._families.reconcile.model import Desired, Flags, Plan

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
    """Uses only the cases that the reference passes, since any other would fail every mutant."""

    def __init__(
        self,
        cases: Sequence[ReconcileCase],
        reference: Adapter,
        jobs: int,
        cancelled: threading.Event,
    ) -> None:
        self._reference = reference
        self._jobs = jobs
        self._cancelled = cancelled
        baseline = self.map(lambda case: self.run(case, reference), cases)
        self.left_out = [result for result in baseline if result.verdict is not Verdict.PASSED]
        unusable = {result.case for result in self.left_out}
        self.cases = [case for case in cases if case.id not in unusable]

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
        results = run([case], [adapter], Options(), cancelled=self._cancelled)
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

    def vacuous(self) -> list[str]:
        """Return the ids of the cases that pass against a tool that does nothing."""
        results = self.map(lambda case: self.run(case, _IdleAdapter(self._reference)), self.cases)
        return [result.case for result in results if result.verdict is Verdict.PASSED]


class _IdleSession(Session):
    def plan(self, flags: Flags) -> Plan:
        return {}

    def apply(self, flags: Flags) -> None:
        pass

    def ids(self) -> Mapping[str, str]:
        return {}

    def destroy(self) -> None:
        pass


class _IdleAdapter(Adapter):
    def __init__(self, reference: Adapter) -> None:
        self.kinds = reference.kinds
        self.capabilities = reference.capabilities

    def render(self, desired: Desired) -> Mapping[str, str]:
        return {}

    def start(self, context: Context) -> Session:
        return _IdleSession()
