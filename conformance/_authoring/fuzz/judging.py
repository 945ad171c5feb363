"""Runs one generated case with the adapters, and says what went wrong."""

import json
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from conformance._base.errors import InvalidInput, SetupError
from conformance._engine.family.fuzzer import CaseData, Counterexample, Fuzzer
from conformance._engine.known.judging import KnownFailures
from conformance._engine.loaders.cases import parse_case
from conformance._engine.model.case import Case
from conformance._engine.model.implementation import Implementation
from conformance._engine.model.options import Options
from conformance._engine.parity import PARITY
from conformance._engine.parity.comparison import Comparison
from conformance._engine.parity.verdict import describe_difference
from conformance._engine.results.causes import cause_of
from conformance._engine.results.result import Failure, Result, Verdict
from conformance._engine.run.runner import Runner, check_adapters

ERRORED = "errored"


class CauseKey(NamedTuple):
    """Counterexamples with equal keys are one finding."""

    adapter: str
    """The adapter's name, or `PARITY` for a difference between adapters."""
    text: str


class Interrupted(Exception):
    """The run was cancelled, so its results say nothing."""


class Judge:
    def __init__(
        self,
        fuzzer: Fuzzer,
        adapters: Sequence[Implementation],
        timeout: float,
        cancelled: threading.Event,
    ) -> None:
        check_adapters(adapters)
        self._fuzzer = fuzzer
        self._cancelled = cancelled
        self._known = {adapter.name: KnownFailures.of_adapter(adapter) for adapter in adapters}
        options = Options(observe=True, timeout=timeout, keep_going=False)
        # A list names cases, and a generated case is none of them. Only its causes count here.
        self._runners = {
            adapter.name: Runner([adapter], options, {adapter.name: KnownFailures(None)})
            for adapter in adapters
        }

    def known_as(self, cause: CauseKey) -> str | None:
        """Return the description that the adapter's known-failure list gives the cause."""
        known = self._known.get(cause.adapter)
        return known.describes_cause(cause.text) if known else None

    def counterexamples(
        self,
        data: CaseData,
        only: str = PARITY,
        verdicts: Counter[tuple[str, Verdict]] | None = None,
    ) -> dict[CauseKey, Counterexample]:
        """Return what the case shows. With an adapter's name as `only`, no other is run."""
        case = _case(data)
        results = [self._run(name, case) for name in self._runners if only in (PARITY, name)]
        if verdicts is not None:
            verdicts.update((result.adapter, result.verdict) for result in results)
        found: dict[CauseKey, Counterexample] = {}
        passed = []
        for result in results:
            if shown := self._examine(data, result):
                found[CauseKey(result.adapter, shown[0])] = shown[1]
            elif result.measured:
                passed.append(result)
        # An adapter that fails by itself differs from the others for that very reason.
        if len(passed) > 1 and (shown := next(self._differences(data, case, passed), None)):
            found[CauseKey(PARITY, shown[0])] = shown[1]
        return found

    def _examine(self, data: CaseData, result: Result) -> tuple[str, Counterexample] | None:
        """Return a counterexample with the cause that `conformance run` will find in it."""
        if result.verdict is Verdict.ERRORED:
            return _errored(cause_of(result), result.reason, data)
        if not result.measured:
            return None
        run = partial(self._run_data, result.adapter)
        example = self._fuzzer.examine(data, result, run)
        if example is None:
            return None
        if not result.failures:
            # The family wrote a check into the case, so only another run shows how that fails.
            result = run(example.data)
        if result.verdict is Verdict.FAILED:
            return cause_of(result), example
        if result.verdict is Verdict.ERRORED:
            return _errored(cause_of(result), result.reason, example.data)
        reason = "a case that showed a bug did not fail when it was run again"
        return _errored(
            f"{ERRORED}: {reason}", f"{reason}: {example.failure.message}", example.data
        )

    def _differences(
        self, data: CaseData, case: Case, results: list[Result]
    ) -> Iterator[tuple[str, Counterexample]]:
        for difference in Comparison(case, results).differences:
            if place := self._fuzzer.difference_cause(data, difference):
                sides = " against ".join(map(str, difference.groups))
                yield f"{place}: {sides}", Counterexample(describe_difference(difference), data)

    def _run_data(self, adapter: str, data: CaseData) -> Result:
        return self._run(adapter, _case(data))

    def _run(self, adapter: str, case: Case) -> Result:
        (result,) = self._runners[adapter].run([case], cancelled=self._cancelled)
        if self._cancelled.is_set():
            raise Interrupted
        return result


def _errored(cause: str, reason: str, data: CaseData) -> tuple[str, Counterexample]:
    return cause, Counterexample(Failure(check=ERRORED, message=reason), data)


def _case(data: CaseData) -> Case:
    from conformance._authoring.record.spelling import to_yaml

    text = json.dumps(data)
    try:
        # JSON is YAML, and far quicker to write, but for its way of escaping some characters.
        return parse_case(to_yaml(data) if "\\ud" in text else text, "generated.yaml", "generated")
    except InvalidInput as error:
        raise SetupError(f"the fuzzer made an invalid case: {error}\n{to_yaml(data)}") from error
