"""Gives the outcome of parity as a `Result` like any other."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from conformance._base.errors import UsageError
from conformance._engine.model.case import Case
from conformance._engine.model.implementation import Implementation
from conformance._engine.model.options import Options
from conformance._engine.parity.comparison import Comparison
from conformance._engine.parity.differences import Difference
from conformance._engine.parity.divergence import Divergence, no_baseline
from conformance._engine.results.long_values import exactly
from conformance._engine.results.result import ERODED, Failure, Result, Verdict, result_for
from conformance._format.matchers import written
from conformance._format.pointers import format_path
from conformance._format.values import grouped

PARITY = "parity"
"""Stands where a result has its adapter's name."""
_MAX_DIFFERENCES = 20


def check_comparable(adapters: Sequence[Implementation], options: Options) -> None:
    if len(adapters) < 2:
        raise UsageError("parity compares adapters; give --adapter at least twice")
    if any(adapter.name == PARITY for adapter in adapters):
        raise UsageError(f"{PARITY!r} names the comparison; rename that adapter in a manifest")
    if options.live:
        raise UsageError("parity reads the whole server state, which only the simulator shows")


def with_parity(
    cases: Iterable[Case], results: Iterable[Result], on_result: Callable[[Result], None]
) -> list[Result]:
    """Return each case's results, followed by its parity."""
    by_case = grouped(results, lambda result: (result.origin, result.case))
    merged = []
    for case in cases:
        own = by_case[case.origin, case.id]
        merged += [*own, compare(case, own)]
        on_result(merged[-1])
    return merged


def compare(case: Case, results: Sequence[Result], shared: Sequence[Divergence] = ()) -> Result:
    """Compare the case's results, one for each adapter, from a run with `Options.observe`.

    `shared` are the divergences of a whole suite, which are never stale for one case.
    """
    # A case that left something out is no longer the case that the others ran.
    measured = [r for r in results if r.measured and not _is_eroded(r) and not r.left_out]
    verdict, reason = _obstacle(results, measured) or (None, "")
    failures: tuple[Failure, ...] = ()
    advisory = False
    if verdict is None:
        comparison = Comparison(case, measured, shared)
        failures = tuple(_failures(case, measured, comparison))
        verdict, reason = _conclusion(measured, comparison, failed=bool(failures))
        blocking = [result for result in measured if result.gate == "blocking"]
        if failures and len(blocking) < len(measured):
            advisory = (
                len(blocking) < 2 or compare(case, blocking, shared).verdict is not Verdict.FAILED
            )
    parity = Implementation()
    parity.name, parity.gate = PARITY, "advisory" if advisory else "blocking"
    # A comparison is no adapter, so it claims no tier.
    return dataclasses.replace(
        result_for(case, parity, verdict, reason), failures=failures, tier=None
    )


def _is_eroded(result: Result) -> bool:
    """Tell whether the result is failed only because the case did not run."""
    return any(failure.check == ERODED for failure in result.failures)


def _obstacle(results: Sequence[Result], measured: list[Result]) -> tuple[Verdict, str] | None:
    if errored := [result for result in results if result.verdict is Verdict.ERRORED]:
        return Verdict.ERRORED, f"nothing to compare: {_names(errored)} errored"
    if len(measured) < 2:
        return Verdict.SKIPPED, "nothing to compare: fewer than two adapters ran"
    if blind := [r for r in measured if r.verdict is Verdict.PASSED and not r.observations]:
        return Verdict.ERRORED, f"nothing to compare: {_names(blind)} ran without being observed"
    return None


def _conclusion(
    results: list[Result], comparison: Comparison, *, failed: bool
) -> tuple[Verdict, str]:
    if failed:
        return Verdict.FAILED, ""
    if known := [result for result in results if result.verdict is Verdict.KNOWN_FAILING]:
        return Verdict.KNOWN_FAILING, "\n".join(f"{r.adapter}: {r.reason}" for r in known)
    notes = [
        f"acknowledged: {entry.adapter} differs in {entry.field}: {entry.reason.strip()}"
        for entry in comparison.acknowledged
        if entry in comparison.needed
    ]
    if results[0].verdict is Verdict.FAILED:
        notes.insert(0, f"all fail alike: {_names(results)}")
    return Verdict.PASSED, "\n".join(notes)


def _failures(case: Case, results: list[Result], comparison: Comparison) -> Iterator[Failure]:
    yield from _unequal_verdicts([r for r in results if r.verdict is not Verdict.KNOWN_FAILING])
    for difference in comparison.differences[:_MAX_DIFFERENCES]:
        line = case.line(("steps", difference.step - 1))
        yield dataclasses.replace(describe_difference(difference), line=line)
    if more := len(comparison.differences[_MAX_DIFFERENCES:]):
        yield Failure(check=PARITY, message=f"and {more} more differences")
    for entry in comparison.acknowledged:
        at = case.line(("divergence", entry.index))
        failure = partial(Failure, check="divergence", path=entry.field, line=at)
        if entry in comparison.without_baseline:
            yield failure(message=no_baseline(entry.field), expected="baseline", actual="none")
        elif entry in comparison.stale:
            message = f"stale: {entry.adapter} does not differ in {entry.field}; remove the entry"
            yield failure(message=message, expected="different", actual="same")


def _unequal_verdicts(results: list[Result]) -> Iterator[Failure]:
    failed = [result for result in results if result.verdict is Verdict.FAILED]
    passed = [result for result in results if result.verdict is Verdict.PASSED]
    points = {result.adapter: result.failures[0] for result in failed}
    where = "\n".join(
        f"{name}: {f'step {f.step}, ' if f.step else ''}{f.check}: {f.message}"
        for name, f in points.items()
    )
    checks = written({name: failure.check for name, failure in points.items()})
    unlike = partial(Failure, check=PARITY, expected="alike", actual=checks, detail=where)
    if failed and passed:
        yield unlike(message=f"some fail: {_names(failed)} failed where {_names(passed)} passed")
    elif len({(f.step, f.check, f.line) for f in points.values()}) > 1:
        yield unlike(message="all fail, but not alike")


def describe_difference(difference: Difference) -> Failure:
    first, *others = difference.groups
    odd = [adapter for group in others for adapter in group.adapters]
    if difference.has_majority:
        who = "is the odd one out" if len(odd) == 1 else "are the odd ones out"
        outcome = f"{', '.join(odd)} {who}, against {first}"
    else:
        outcome = "no majority: " + " against ".join(map(str, difference.groups))
    expected = _text(first.value)
    actual = "\n".join(
        f"{group}: {_text(group.value)}" if len(others) > 1 else _text(group.value)
        for group in others
    )
    return Failure(
        check=PARITY,
        message=f"{format_path(difference.field)}: {outcome}",
        step=difference.step,
        path=format_path(difference.field),
        expected=exactly(expected, actual),
        actual=exactly(actual, expected),
    )


def _text(value: Any) -> str:
    """Describe a value. Text of several lines stays as it is, for reports to diff."""
    return value if isinstance(value, str) and "\n" in value.strip() else written(value)


def _names(results: Iterable[Result]) -> str:
    return ", ".join(result.adapter for result in results)
