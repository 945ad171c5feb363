"""Brings a list's records in line with results, and finds each new failure its entry."""

import dataclasses
from collections import Counter
from collections.abc import Sequence

from conformance._engine.known.describing import description, topic
from conformance._engine.known.judging import is_excused_absence
from conformance._engine.known.matching import account, has_left_the_gate, ids_of
from conformance._engine.known.records import Entry, KnownList, Listing, Record, checks_bearing_on
from conformance._engine.model.shipped import listed_ids
from conformance._engine.results.causes import cause_of_failure, leading_failure
from conformance._engine.results.result import ERODED, Failure, Result, Verdict
from conformance._format.values import grouped

_TOO_NEW = "The earlier release of an upgrade cannot take these cases."


class Editor:
    def __init__(self, known: KnownList) -> None:
        self._known = known
        self._entries = list(dict.fromkeys(listing.entry for listing in known.listings))
        self._by_case = grouped(known.listings, lambda listing: listing.case)
        self._by_cause: dict[str, Entry] = {}
        self._new_by_topic: dict[str, Entry] = {}
        for listing in known.listings:
            if listing.record.actual is not None:
                cause = cause_of_failure(listing.record.as_failure())
                self._by_cause.setdefault(cause, listing.entry)

    def apply(self, results: Sequence[Result]) -> None:
        """What the list says of cases that have no result here stays."""
        origins = Counter(case for case, _ in {(r.case, r.origin) for r in results})
        for case_id in (case for case, count in origins.items() if count > 1):
            self._tell_apart(case_id)
        # Listed cases come first, so that the others join the entries that people described.
        for result in sorted(results, key=lambda r: self._by_case.keys().isdisjoint(ids_of(r))):
            if result.measured:
                self._record(result)
            elif has_left_the_gate(result):
                self._record_absence(result)
        order = {entry: index for index, entry in enumerate(self._entries)}
        listings = (listing for each in self._by_case.values() for listing in each)
        self._known.listings = sorted(listings, key=lambda listing: order[listing.entry])

    def _tell_apart(self, case_id: str) -> None:
        """Give a shipped case and the user's case of the same id their own listings."""
        plain = self._forget([case_id])
        for shipped in (True, False):
            own_id = listed_ids(case_id, shipped=shipped)[1]
            copies = (dataclasses.replace(listing, case=own_id) for listing in plain)
            self._by_case.setdefault(own_id, []).extend(copies)

    def _forget(self, ids: Sequence[str]) -> list[Listing]:
        self._known.measured.difference_update(ids)
        return [listing for each in ids for listing in self._by_case.pop(each, ())]

    def _id_for(self, result: Result) -> str:
        plain, own_id = ids_of(result)
        return own_id if own_id in self._by_case or own_id in self._known.measured else plain

    def _record_absence(self, result: Result) -> None:
        case_id = self._id_for(result)
        is_gated = case_id in self._by_case or case_id in self._known.measured
        if not (is_gated and "upgrade" in result.optional_checks and result.run_id):
            self._forget(ids_of(result))
        elif not is_excused_absence(self._by_case.get(case_id, ()), result):
            # Only the earlier release stopped it, so other runs still measure the case.
            record = Record(check=ERODED, expected="run", actual=Verdict.UNSUPPORTED.value)
            entry = self._entry_for(cause_of_failure(record.as_failure()), result, _TOO_NEW)
            listing = Listing(entry=entry, case=case_id, record=record, only_with=("upgrade",))
            self._by_case.setdefault(case_id, []).append(listing)

    def _record(self, result: Result) -> None:
        case_id = self._id_for(result)
        old = self._forget(ids_of(result))
        excuses, stale, outdated = account(old, result)
        dropped = {*stale, *outdated}
        kept = [listing for listing in old if listing not in dropped]
        heirs = {_place(listing.record): listing.entry for listing in (*outdated, *stale)}
        spare = sorted(set(kept).difference(excuses), key=lambda each: each.at)
        unused = grouped(spare, lambda listing: listing.record)
        new = (each for each, excuse in zip(result.failures, excuses, strict=True) if not excuse)
        # One wrong act shows in several checks of its step, which so share an entry.
        for failures in grouped(new, lambda failure: (failure.variation, failure.step)).values():
            shared = self._entry_of_episode(failures, [*outdated, *stale], kept, result)
            for record in map(Record.of, failures):
                only_with = checks_bearing_on(record, result)
                unrecorded = Record(step=record.step, check=record.check)
                entry = heirs.get(_place(record)) or heirs.get(_place(unrecorded)) or shared
                # It shows without the added check too. Two records would excuse it twice there.
                twins = unused.get(record, [])
                if twin := next((t for t in twins if {*t.only_with} > {*only_with}), None):
                    twins.remove(twin)
                    dropped.add(twin)
                    entry = twin.entry
                kept.append(Listing(entry=entry, case=case_id, record=record, only_with=only_with))
        if kept := [listing for listing in kept if listing not in dropped]:
            self._by_case[case_id] = kept
        else:
            self._known.measured.add(case_id)

    def _entry_of_episode(
        self, failures: list[Failure], dropped: list[Listing], kept: list[Listing], result: Result
    ) -> Entry:
        """Prefer the entry that the step was under, since a person may have put it there."""
        leading = leading_failure(failures)
        cause = cause_of_failure(leading)
        for listing in dropped:
            record = listing.record
            # Version 1 counts an added import to the last step.
            is_same_step = record.step == leading.step or record.check == "import" == leading.check
            is_alike = record.actual is None or cause_of_failure(record.as_failure()) == cause
            if is_same_step and is_alike:
                self._by_cause.setdefault(cause, listing.entry)
                return listing.entry
        for listing in kept:
            # A leak is what an earlier failure of the same resource left behind.
            is_same_run = listing.record.variation == leading.variation
            is_leak = leading.step is None and listing.record.resource == leading.resource != ""
            if is_same_run and is_leak:
                return listing.entry
        if cause in self._by_cause:
            return self._by_cause[cause]
        for listing in reversed(kept):
            # A variation changes one thing, so what goes wrong after its first failure follows.
            if listing.record.variation == leading.variation != "" and _follows(leading, listing):
                return listing.entry
        # A looser guess than the cause must not put a failure under a person's description.
        if entry := self._new_by_topic.get(topic(leading)):
            return entry
        entry = self._entry_for(cause, result, description(leading, result))
        return self._new_by_topic.setdefault(topic(leading), entry)

    def _entry_for(self, cause: str, result: Result, fault: str) -> Entry:
        if cause not in self._by_cause:
            version = result.tested.get("provider_version") or result.tool_version or "unknown"
            self._by_cause[cause] = Entry(fault=fault, tool_version=version)
            self._entries.append(self._by_cause[cause])
        return self._by_cause[cause]


def _follows(failure: Failure, earlier: Listing) -> bool:
    """Tell whether a failure may be about the same thing as an earlier one of its run."""
    record = earlier.record
    if failure.path and record.path:
        return topic(failure) == topic(record.as_failure())
    return not failure.resource or not record.resource or failure.resource == record.resource


def _place(record: Record) -> tuple[object, ...]:
    """Return what a record shares with the one that takes its place when only a value changes."""
    cause = "" if record.actual is None else cause_of_failure(record.as_failure())
    return record.variation, record.step, record.check, record.resource, record.path, cause
