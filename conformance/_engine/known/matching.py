"""Sets one case's records against its result. A record excuses one failure, and only exactly."""

import dataclasses
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from conformance._engine.known.records import Listing, Record, checks_bearing_on
from conformance._engine.model.shipped import SHIPPED_ORIGIN, listed_ids, shipped_cases
from conformance._engine.results.result import NEEDS_SIMULATOR, Result, Verdict
from conformance._format.patterns import without
from conformance._format.values import grouped


class Account(NamedTuple):
    excuses: list[Listing | None]
    """For each of the result's failures, the listing that excuses it."""
    stale: list[Listing]
    """Those that this run should have shown, and did not."""
    outdated: list[Listing]
    """Those of version 1 that this run can replace."""


def account(listings: Sequence[Listing], result: Result) -> Account:
    asked_for = [each for each in listings if each.needs(result) <= set(result.optional_checks)]
    outdated = [each for each in asked_for if each.record.actual is None]
    exact = [each for each in asked_for if each.record.actual is not None]
    # The last is taken first, and that is the one which is most particular to this run.
    ordered = sorted(exact, key=lambda each: len(each.only_with))
    waiting = grouped(ordered, lambda each: _key(each.record, each.entry.varying))
    patterns = sorted({pattern for pattern, _ in waiting})
    excuses: list[Listing | None] = []
    for record in map(Record.of, result.failures):
        fitting = (waiting.get(_key(record, pattern)) for pattern in patterns)
        found = next(filter(None, fitting), None)
        excuses.append(found.pop() if found else None)
    used = set(excuses)
    stale = [each for each in exact if each not in used and _should_show(each, result)]
    return Account(excuses, stale, outdated)


def _should_show(listing: Listing, result: Result) -> bool:
    record, needs = listing.record, listing.needs(result)
    run = result.run_of(record.variation)
    # A step that did not run says nothing, and whatever ended the case is judged by itself.
    if run and record.step in run.steps_not_run:
        return False
    return (needs if run else needs - {"spellings"}) == {*checks_bearing_on(record, result)}


def _key(record: Record, varying: str) -> tuple[str, Record]:
    return varying, steady(record, varying)


def steady(record: Record, varying: str) -> Record:
    """Return the record without the part of its text that is new in each run."""
    rest = without(varying, record.actual or "") if varying else ""
    # A pattern that leaves nothing would excuse anything, so the whole text counts then.
    return dataclasses.replace(record, actual=rest) if rest.strip() else record


def has_left_the_gate(result: Result) -> bool:
    """Tell whether the case did not run, for a reason that holds in other runs too."""
    if result.verdict not in (Verdict.SKIPPED, Verdict.UNSUPPORTED):
        return False
    cannot_import = "import" in result.optional_checks and "import" not in result.capabilities
    return not cannot_import and not (result.live and result.reason == NEEDS_SIMULATOR)


def ids_of(result: Result) -> tuple[str, str]:
    in_package = Path(result.path).is_relative_to(shipped_cases())
    return listed_ids(result.case, shipped=in_package or result.origin == SHIPPED_ORIGIN)
