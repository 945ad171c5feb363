"""Runs one generated case with the adapters, and says what went wrong."""

import dataclasses
import json
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from conformance._base.errors import InvalidInput, SetupError
from conformance._engine.case import Case
from conformance._engine.fuzzer import CaseData, Fault, Fuzzer
from conformance._engine.implementation import Implementation
from conformance._engine.loading import parse_case
from conformance._engine.options import Options
from conformance._engine.parity import PARITY
from conformance._engine.parity.comparison import Comparison
from conformance._engine.parity.verdict import word
from conformance._engine.result import Failure, Result, Verdict
from conformance._engine.runner import run

ERRORED = "errored"


class Cause(NamedTuple):
    adapter: str
    """`PARITY` for a difference between adapters."""
    text: str


class Judge:
    def __init__(
        self,
        fuzzer: Fuzzer,
        adapters: Sequence[Implementation],
        timeout: float,
        cancelled: threading.Event,
    ) -> None:
        self._fuzzer = fuzzer
        self._adapters = adapters
        self._options = Options(observe=True, timeout=timeout)
        self._cancelled = cancelled

    def faults(
        self,
        data: CaseData,
        only: str = PARITY,
        verdicts: Counter[tuple[str, Verdict]] | None = None,
    ) -> dict[Cause, Fault]:
        """With an adapter's name as `only`, no other is run."""
        adapters = [adapter for adapter in self._adapters if only in (PARITY, adapter.name)]
        case = _case(data)
        results = self._run(case, adapters)
        if verdicts is not None:
            verdicts.update((result.adapter, result.verdict) for result in results)
        found, sound = {}, []
        for adapter, result in zip(adapters, results, strict=True):
            if fault := self._fault(data, adapter, result):
                found[Cause(adapter.name, fault.cause)] = fault
            elif result.measured:
                sound.append(result)
        # An adapter that is at fault by itself differs from the others for that very reason.
        if len(sound) > 1 and (fault := next(self._differences(data, case, sound), None)):
            found[Cause(PARITY, fault.cause)] = fault
        return found

    def _fault(self, data: CaseData, adapter: Implementation, result: Result) -> Fault | None:
        if result.verdict is Verdict.ERRORED:
            return Fault(ERRORED, Failure(check=ERRORED, message=result.reason), data)
        if not result.measured:
            return None
        return self._fuzzer.examine(data, result, partial(self._run_other, adapter))

    def _differences(self, data: CaseData, case: Case, results: list[Result]) -> Iterator[Fault]:
        for difference in Comparison(case, results).differences:
            if cause := self._fuzzer.difference_cause(data, difference):
                sides = " against ".join(map(str, difference.camps))
                yield Fault(f"{cause}: {sides}", word(difference), data)

    def _run_other(self, adapter: Implementation, data: CaseData) -> Result:
        return self._run(_case(data), [adapter])[0]

    def _run(self, case: Case, adapters: Sequence[Implementation]) -> list[Result]:
        results = run([case], adapters, self._options, cancelled=self._cancelled)
        if self._cancelled.is_set():
            raise Interrupted
        # The lines are those of a file that nobody will see.
        return [
            dataclasses.replace(
                r, failures=tuple(dataclasses.replace(f, line=None) for f in r.failures)
            )
            for r in results
        ]


class Interrupted(Exception):
    """The run was cancelled, so its results say nothing."""


def _case(data: CaseData) -> Case:
    from conformance._authoring.record.spelling import to_yaml

    text = json.dumps(data)
    try:
        # JSON is YAML, and far quicker to write, but for its way of escaping some characters.
        return parse_case(to_yaml(data) if "\\ud" in text else text, "generated.yaml", "generated")
    except InvalidInput as error:
        raise SetupError(f"the fuzzer made an invalid case: {error}\n{to_yaml(data)}") from error
