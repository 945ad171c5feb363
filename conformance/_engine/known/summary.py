"""Says what a refresh changed."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from conformance._engine.known.matching import ids_of
from conformance._engine.known.records import KnownList, Listing
from conformance._engine.loaders.cases import find_case, id_root
from conformance._engine.results.result import Result, Verdict
from conformance._format.values import grouped

_CASES_NAMED = 3


def summary(
    path: Path, before: KnownList, known: KnownList, whole: KnownList, results: Sequence[Result]
) -> Iterator[str]:
    """`whole` is the new list together with the shipped one, if it adds to one."""
    was, now = set(before.listings), set(known.listings)
    entries, cases = {each.entry for each in now}, {each.case for each in now}
    yield (
        f"{path}: {len(entries)} entries with {len(now)} records in {len(cases)} cases "
        f"({len(now - was)} records added, {len(was - now)} dropped)"
    )
    earlier = {listing.entry for listing in was}
    added = grouped((e for e in known.listings if e not in was), lambda listing: listing.entry)
    for entry, listings in added.items():
        yield f"{'added to' if entry in earlier else 'added'}: {entry.fault} [{_cases(listings)}]"
    left_to_shipped = {each.case for each in whole.listings if each not in now}
    dropped = grouped((e for e in before.listings if e not in now), lambda listing: listing.entry)
    for entry, listings in dropped.items():
        if entry in entries:
            yield f"dropped from: {entry.fault} [{_cases(listings)}]"
        elif any(e.record.actual is None and e.case in left_to_shipped for e in listings):
            yield f"dropped, since the shipped list has it: {entry.fault}"
        else:
            yield f"dropped, since no case shows this now: {entry.fault}"
    if overrides := known.overrides - before.overrides:
        yield f"the shipped list no longer counts for: {_named(overrides)}"
    if left := before.gated_ids() - known.gated_ids():
        yield f"no longer in the gate: {_named(left)}"
    if new := {entry for entry in added if entry not in earlier}:
        yield f"{len(new)} new entries: check that each is the tool's, and reword its `fault`"
    if errored := sum(result.verdict is Verdict.ERRORED for result in results):
        yield f"{errored} errored cases are not listed: an error says nothing of the tool"
    if waiting := {listing.case for listing in now if listing.record.actual is None}:
        yield f"{len(waiting)} cases still lack records; refresh from a run in which they fail"
    folders = {Path(result.path).parent for result in results if result.path} | {path.parent}
    roots = set(map(id_root, folders))
    for case_id in sorted(cases - {each for result in results for each in ids_of(result)}):
        if not find_case(case_id, roots):
            yield f"{path}: no case was found for {case_id}; remove it if the case is gone"


def _cases(listings: Iterable[Listing]) -> str:
    return _named({listing.case for listing in listings})


def _named(case_ids: set[str]) -> str:
    more = len(case_ids) - _CASES_NAMED
    return ", ".join(sorted(case_ids)[:_CASES_NAMED]) + (f" and {more} more" if more > 0 else "")
