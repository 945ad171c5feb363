"""Writes the known-failure list that makes a run green, and keeps what people wrote in it."""

import dataclasses
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from conformance._base.errors import UsageError
from conformance._base.files import write_atomically
from conformance._engine.known.judging import (
    KnownFailures,
    account,
    can_erode,
    describes,
    episodes,
    ids_of,
    is_asked_for,
    is_due,
    listed_ids,
    unjudged,
)
from conformance._engine.known.reading import (
    OPTIONAL_CHECKS,
    TEARDOWN,
    Entry,
    KnownList,
    Listing,
    read_list,
)
from conformance._engine.known.writing import format_list, gather_comments
from conformance._engine.loaders.cases import find_case
from conformance._engine.parity import PARITY
from conformance._engine.results.causes import cause_of_failure, fingerprint, leading_failure
from conformance._engine.results.result import HARNESS, NO_CASE, Failure, Result, Verdict
from conformance._format.document import MAX_FILE_BYTES

_HEADER = (
    "# Written by `conformance report --known-failures`. Say in each `fault` what the tool gets",
    "# wrong; a refresh keeps it. A case under `measured` fails the run if it turns unsupported.",
)


@dataclass(frozen=True)
class Refreshed:
    summary: str
    """What changed, for the terminal."""
    results: list[Result]
    """The results as the new list judges them."""


def refresh_known_failures(path: Path, results: Iterable[Result]) -> Refreshed:
    """Write or refresh the list. What it says of cases that have no result here stays."""
    results = list(results)
    own = [result for result in results if result.adapter not in (PARITY, HARNESS)]
    _check_one_tool(own)
    exists = path.exists() and path.stat().st_size > 0
    known = read_list(path) if exists else KnownList()
    header = gather_comments(known) if exists else list(_HEADER)
    before, text_before = set(known.listings), format_list(known, header)
    orphans = {result.case for result in own if _names_no_case(result)}
    own = [unjudged(result) for result in own if not _names_no_case(result)]
    _Editor(known, own).apply(orphans)
    text = format_list(known, header)
    if len(text.encode()) > MAX_FILE_BYTES:
        raise UsageError(f"{path} would pass the limit of {MAX_FILE_BYTES >> 20} MiB")
    if text != text_before or not exists:
        uses_crlf = known.document and "\r\n" in known.document.text
        write_atomically(path, text.replace("\n", "\r\n") if uses_crlf else text)
    judge = KnownFailures.of(known, str(path)).judge
    judged = [
        result if result.adapter in (PARITY, HARNESS) else judge(unjudged(result))
        for result in results
        if not _names_no_case(result)
    ]
    return Refreshed(_summary(path, before, known, own), judged)


class _Editor:
    def __init__(self, known: KnownList, results: Sequence[Result]) -> None:
        self._known, self._results = known, results
        self._entries = list(dict.fromkeys(listing.entry for listing in known.listings))
        self._by_case: dict[str, list[Listing]] = {}
        for listing in known.listings:
            self._by_case.setdefault(listing.case, []).append(listing)
        origins = Counter(case for case, _ in {(r.case, r.origin) for r in results})
        self._shared_ids = {case for case, count in origins.items() if count > 1}

    def apply(self, orphans: set[str]) -> None:
        for case_id in orphans:
            self._by_case.pop(case_id, None)
        for case_id in self._shared_ids:
            self._tell_apart(case_id)
        for result in self._results:
            if result.measured:
                self._record(result)
            elif result.verdict in (Verdict.UNSUPPORTED, Verdict.SKIPPED) and can_erode(result):
                self._forget(result)
        order = {entry: index for index, entry in enumerate(self._entries)}
        listings = (listing for each in self._by_case.values() for listing in each)
        self._known.listings = sorted(listings, key=lambda listing: order[listing.entry])

    def _tell_apart(self, case_id: str) -> None:
        """Give a shipped case and the user's case of the same id a listing each."""
        plain = self._by_case.pop(case_id, [])
        self._known.measured.discard(case_id)
        for shipped in (True, False):
            own_id = listed_ids(case_id, shipped=shipped)[1]
            copies = (dataclasses.replace(listing, case=own_id) for listing in plain)
            self._by_case.setdefault(own_id, []).extend(copies)

    def _forget(self, result: Result) -> list[Listing]:
        ids = ids_of(result)
        self._known.measured.difference_update(ids)
        return [listing for each in ids for listing in self._by_case.pop(each, ())]

    def _record(self, result: Result) -> None:
        plain, own_id = ids_of(result)
        is_told_apart = own_id in self._by_case or own_id in self._known.measured
        case_id = own_id if is_told_apart else plain
        was_measured = case_id in self._known.measured
        old = self._forget(result)
        used, unexcused = account(old, result)
        for listing in used:
            _learn_cause(listing, result)
        new = [
            self._listing(case_id, episode, result, old)
            for episode in episodes(each for each in unexcused if each.check != TEARDOWN)
        ]
        kept = [each for each in old if _stays(each, used, result)]
        excusing, leaks = account([*kept, *new], result)
        leaking = next((each for each in excusing if each.entry.check != TEARDOWN), None)
        if leaks and not leaking:
            new.append(self._listing(case_id, leaks, result, old))
        marks = {each: _only_with(each, result, was_measured or bool(old)) for each in new}
        if any(marks.values()) or any(each.only_with in result.optional_checks for each in used):
            # This run went another way than a plain one, so it cannot tell what that one shows.
            kept = [each for each in old if each in kept or not each.only_with]
        if not result.optional_checks:
            marks |= dict.fromkeys(used)
        kept = [
            dataclasses.replace(
                each,
                only_with=marks.get(each, each.only_with),
                leaks=each.leaks or (each is leaking and bool(leaks)),
            )
            for each in (*kept, *new)
        ]
        self._by_case[case_id] = kept
        if not kept:
            self._known.measured.add(case_id)

    def _listing(
        self, case_id: str, new: Sequence[Failure], result: Result, old: Sequence[Listing]
    ) -> Listing:
        """List the failures of one step that nothing excuses yet."""
        # A bug that now fails a further check is still the bug that was described.
        causes = {listing.entry.cause for listing in old}
        familiar = [each for each in new if cause_of_failure(each, result.resources) in causes]
        failure = leading_failure(familiar or new)
        episode = next(each for each in episodes(result.failures) if failure in each)
        return Listing(
            entry=self._entry(failure, result, old),
            case=case_id,
            step=failure.step,
            digest=fingerprint(episode, result.resources),
        )

    def _entry(self, failure: Failure, result: Result, old: Sequence[Listing]) -> Entry:
        """Prefer the entry that the case was under, since people may have split a cause."""
        cause = cause_of_failure(failure, result.resources)
        for entry in (*(listing.entry for listing in old), *self._entries):
            probe = Listing(entry=entry, case="", step=failure.step)
            if entry.cause == cause and describes(probe, failure):
                return entry
        version = _tool_version(result)
        entry = Entry(fault=cause, tool_version=version, check=failure.check, cause=cause)
        self._entries.append(entry)
        return entry


def _learn_cause(listing: Listing, result: Result) -> None:
    """Give an entry that people wrote its cause, so that further cases of it join the entry."""
    if listing.entry.cause is None:
        failure = leading_failure([each for each in result.failures if describes(listing, each)])
        listing.entry.cause = cause_of_failure(failure, result.resources)


def _only_with(listing: Listing, result: Result, was_known: bool) -> str | None:
    """Return the optional check that a new failure may be due to, unless its own check says so."""
    check = listing.entry.check
    if check in OPTIONAL_CHECKS:
        return check if check in result.requires and check in result.optional_checks else None
    by_earlier_release = listing.step == 1 and "upgrade" in result.optional_checks
    if by_earlier_release or (was_known and result.optional_checks):
        return result.optional_checks[-1]
    return None


def _stays(listing: Listing, used: Sequence[Listing], result: Result) -> bool:
    """Keep a listing that still holds, or that this run could not put to the test."""
    if listing in used or not is_asked_for(listing, result):
        return True
    if is_due(listing, result):
        return False
    stopped_by_optional_check = any(f.check in OPTIONAL_CHECKS for f in result.failures)
    return bool(used) or stopped_by_optional_check


def _check_one_tool(results: Sequence[Result]) -> None:
    adapters = sorted({result.adapter for result in results})
    if len(adapters) > 1:
        names = ", ".join(adapters)
        raise UsageError(f"a list is for one adapter, but these results are of {names}; give one's")
    if not any(result.measured for result in results):
        raise UsageError("these results measured nothing, so there is no list to write")


def _names_no_case(result: Result) -> bool:
    return any(failure.check == NO_CASE for failure in result.failures)


def _tool_version(result: Result) -> str:
    return result.tool_version or result.tested.get("provider_version") or "unknown"


def _summary(path: Path, before: set[Listing], known: KnownList, results: list[Result]) -> str:
    was, now = ({listing.case for listing in each} for each in (before, known.listings))
    entries = {listing.entry for listing in known.listings}
    new = entries - {listing.entry for listing in before}
    lines = [
        f"{path}: {len(entries)} causes in {len(now)} cases "
        f"({len(now - was)} cases added, {len(was - now)} removed)"
    ]
    if new:
        lines.append(
            f"{len(new)} new causes: check that each is the tool's, and reword its `fault`"
        )
    if errored := sum(result.verdict is Verdict.ERRORED for result in results):
        lines.append(f"{errored} errored cases are not listed: an error says nothing of the tool")
    absent = now - {each for result in results for each in ids_of(result)}
    folders = {Path(result.path).parent for result in results if result.path} | {path.parent}
    lines += (
        f"{path}: no case was found for {case_id}; remove it if the case is gone"
        for case_id in sorted(absent)
        if not find_case(case_id, folders)
    )
    return "\n".join(lines)
