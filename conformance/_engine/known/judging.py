"""Judges results by an adapter's known-failure list.

A listed case that passes, fails in another way or is no longer measured is a failure.
"""

import dataclasses
import json
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Self

from conformance._engine.known.layering import identity, merged
from conformance._engine.known.matching import account, has_left_the_gate, ids_of
from conformance._engine.known.reading import parse_list, read_list
from conformance._engine.known.records import KnownList, Listing
from conformance._engine.model.implementation import Implementation
from conformance._engine.model.shipped import SHIPPED_ORIGIN, is_shipped_list, listed_ids
from conformance._engine.results.causes import cause_of_failure
from conformance._engine.results.result import (
    ERODED,
    LIST_CHECKS,
    OUTDATED,
    STALE,
    Failure,
    Result,
    Verdict,
)
from conformance._format.values import grouped

_UPDATE = "conformance run --update"
_SHIPPED = "the shipped list "


class KnownFailures:
    """A list, ready to judge, with the shipped one to which it adds. With no path it is empty."""

    def __init__(self, path: Path | None, shipped: Path | None = None) -> None:
        self._use(_read(path), _read(shipped), _UPDATE)

    @classmethod
    def of_adapter(cls, adapter: Implementation) -> Self:
        return cls(adapter.known_failures, adapter.shipped_failures)

    @classmethod
    def of(cls, known: KnownList, shipped: KnownList, update: str = _UPDATE) -> Self:
        made = cls(None)
        made._use(known, shipped, update)
        return made

    @classmethod
    def from_excerpt(cls, text: str, update: str = _UPDATE) -> Self:
        """`update` is the command that messages name for a refresh."""
        own, shipped = (
            dataclasses.replace(parse_list(data), shown_as=shown_as)
            for shown_as, data in json.loads(text)
        )
        return cls.of(own, shipped, update)

    def _use(self, own: KnownList, shipped: KnownList, update: str) -> None:
        self._own, self._shipped, self._update = own, shipped, update
        self._known = merged(own, shipped)
        # A list of version 1 had to repeat the shipped one, which now has the exact records.
        covered = shipped.gated_ids() - own.overrides
        listings = (
            each
            for each in self._known.listings
            if each.record.actual is not None or each.case not in covered
        )
        self._by_case = grouped(listings, lambda listing: listing.case)

    def excerpt(self, case_id: str, shown_as: str, origin: str = "") -> str:
        """Return one case's share of the lists, which no edit for another case changes."""
        # A test only reads lists, and is spared this import.
        from conformance._engine.known.writing import list_data

        ids = listed_ids(case_id, shipped=origin == SHIPPED_ORIGIN)
        is_shipped = self._own.shown_as.startswith(_SHIPPED)
        own = _share(self._own, ids), self._own.shown_as if is_shipped else shown_as
        shipped = _share(self._shipped, ids), self._shipped.shown_as
        return json.dumps([[name, list_data(share)] for share, name in (own, shipped)])

    def case_ids(self) -> list[str]:
        """Return the ids that the entries of the user's list name, as they are written."""
        return list(dict.fromkeys(listing.case for listing in self._own.listings))

    def gated_ids(self) -> set[str]:
        """Return the id of every case that the user's list holds in the gate, failing or not."""
        return self._own.gated_ids()

    def place(self, listed_id: str) -> str:
        """Return the file in which one of `gated_ids` stands, with the line of its first record."""
        return self._own.place(next((e for e in self._own.listings if e.case == listed_id), None))

    def describes_cause(self, cause: str) -> str | None:
        """Return the description of the entry that has this cause, if one has."""
        return self._faults_by_cause.get(cause)

    @cached_property
    def _faults_by_cause(self) -> dict[str, str]:
        listings = reversed(self._known.listings)
        return {cause_of_failure(each.record.as_failure()): each.entry.fault for each in listings}

    def judge(self, result: Result) -> Result:
        """Return the result with the verdict that the list gives it."""
        if not self._by_case and not self._known.measured:
            return result
        ids = ids_of(result)
        listings = self._listings(ids)
        if has_left_the_gate(result) and (listings or self._known.measured.intersection(ids)):
            return result if is_excused_absence(listings, result) else self._eroded(result)
        return self._by_records(listings, result) if listings and result.measured else result

    def _by_records(self, listings: list[Listing], result: Result) -> Result:
        excuses, stale, outdated = account(listings, result)
        pairs = list(zip(result.failures, excuses, strict=True))
        new = [failure for failure, excuse in pairs if not excuse]
        known = [
            dataclasses.replace(failure, known=True, fault=excuse.entry.fault)
            for failure, excuse in pairs
            if excuse
        ]
        notes = [self._stale(each, passes=not result.failures) for each in stale]
        if outdated:
            failures = (self._outdated(outdated[0]), *new, *notes, *known)
        elif new or notes:
            # What is new comes first, since that gives the result its cause.
            failures = (*new, *notes, *known)
        elif known:
            reason = "\n".join(dict.fromkeys(each.entry.fault for each in filter(None, excuses)))
            verdict = Verdict.KNOWN_FAILING
            return dataclasses.replace(result, verdict=verdict, reason=reason, failures=(*known,))
        else:
            return result
        return dataclasses.replace(result, verdict=Verdict.FAILED, failures=failures)

    def _listings(self, ids: Iterable[str]) -> list[Listing]:
        return [listing for each in ids for listing in self._by_case.get(each, ())]

    def _place(self, listing: Listing) -> str:
        """Cite the shipped record where one counts, even if the user's list repeats it."""
        if listing.case not in self._own.overrides:
            own_case = (each for each in self._shipped.listings if each.case == listing.case)
            if twin := next((e for e in own_case if identity(e) == identity(listing)), None):
                return self._shipped.place(twin)
        return self._own.place(listing)

    @property
    def _refresh(self) -> str:
        if self._own.shown_as.startswith(_SHIPPED):
            return f"give the adapter a `known_failures` of your own, and run `{self._update}`"
        return f"refresh the list with `{self._update}`"

    def _stale(self, listing: Listing, *, passes: bool) -> Failure:
        record = listing.record
        outcome = "it passes" if passes else "it fails in another way"
        step = f"step {record.step}" if record.step else ""
        where = (record.variation, step, record.check, record.resource)
        return Failure(
            check=STALE,
            message=f"{self._place(listing)} records a failure, but {outcome}; "
            f"if that is meant, {self._refresh}",
            resource=record.resource,
            kind=record.kind,
            path=record.path,
            detail=f"{listing.entry.fault}\n"
            f"{', '.join(filter(None, (*where, record.path)))}: {(record.actual or '')[:400]}",
        )

    def _outdated(self, listing: Listing) -> Failure:
        message = (
            f"{self._place(listing)} names this case, but holds no record of how it fails; "
            f"migrate the list once, with `{self._update}`"
        )
        return Failure(check=OUTDATED, message=message, detail=listing.entry.fault)

    def _eroded(self, result: Result) -> Result:
        ids = ids_of(result)
        is_shipped = (self._shipped.gated_ids() - self._own.overrides).intersection(ids)
        message = (
            f"{(self._shipped if is_shipped else self._own).place()} has this case as measured, "
            f"but it is now {result.verdict}; if that is meant, {self._refresh}"
        )
        failure = Failure(
            check=ERODED,
            message=message,
            expected="run",
            actual=result.verdict,
            detail=result.reason,
        )
        return dataclasses.replace(result, verdict=Verdict.FAILED, reason="", failures=(failure,))


def _read(path: Path | None) -> KnownList:
    known = KnownList() if path is None else read_list(Path(path))
    if path and is_shipped_list(path):
        known.shown_as = _SHIPPED + Path(path).name
    return known


def _share(known: KnownList, ids: tuple[str, str]) -> KnownList:
    """Return what the list says of one case, all under its plain id."""
    return KnownList(
        listings=[dataclasses.replace(e, case=ids[0]) for e in known.listings if e.case in ids],
        measured={ids[0]} if known.measured.intersection(ids) else set(),
        overrides={ids[0]} if known.overrides.intersection(ids) else set(),
    )


def contradicts_shipped_list(result: Result) -> bool:
    """Tell whether the result is red for what a shipped list says of its case."""
    return any(
        each.message.startswith(_SHIPPED)
        for each in result.failures
        if each.check == STALE or (each.check, each.actual) == (ERODED, Verdict.UNSUPPORTED)
    )


def is_excused_absence(listings: Iterable[Listing], result: Result) -> bool:
    """Tell whether the list records that the earlier release of an upgrade cannot take the case."""
    is_upgrade = "upgrade" in result.optional_checks and bool(result.run_id)
    return is_upgrade and any(listing.record.check == ERODED for listing in listings)


def unjudged(result: Result) -> Result:
    """Return the result as it was before any list judged it."""
    if not result.measured:
        return result
    if eroded := next((f for f in result.failures if f.check == ERODED), None):
        verdict = Verdict.SKIPPED if eroded.actual == Verdict.SKIPPED else Verdict.UNSUPPORTED
        return dataclasses.replace(result, verdict=verdict, reason=eroded.detail, failures=())
    own = [
        dataclasses.replace(f, known=False, fault="")
        for f in result.failures
        if f.check not in LIST_CHECKS
    ]
    order = {each.name: index for index, each in enumerate(result.variations, 1)}
    own.sort(key=lambda each: (order.get(each.variation, 0), each.step or float("inf")))
    verdict = Verdict.FAILED if own else Verdict.PASSED
    return dataclasses.replace(result, verdict=verdict, reason="", failures=tuple(own))
