"""Splits a result among the listed bugs that it shows."""

import dataclasses

from conformance._engine.results.causes import cause_of
from conformance._engine.results.result import Result, Verdict
from conformance._format.values import grouped


def shares_by_bug(result: Result) -> dict[str, Result]:
    """Return by each bug's description a known-failing result with that bug's failures alone."""
    if not result.measured:
        return {}
    by_fault = grouped((each for each in result.failures if each.fault), lambda each: each.fault)
    if by_fault or result.verdict is not Verdict.KNOWN_FAILING:
        return {
            fault: dataclasses.replace(result, verdict=Verdict.KNOWN_FAILING, failures=tuple(own))
            for fault, own in by_fault.items()
        }
    # Older results name their bugs only in the reason. Those that mark a failure as known have a
    # bug on each line of it, and do not say which failure is whose.
    faults = result.reason.splitlines()
    may_be_several = 1 < len(faults) <= sum(each.known for each in result.failures)
    return dict.fromkeys(faults if may_be_several else [result.reason or cause_of(result)], result)
