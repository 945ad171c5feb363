"""Judges results by an adapter's known-failure list.

A listed case that passes, fails in another way or is no longer measured is a failure.
"""

import dataclasses
import json
import shlex
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Self

from conformance._engine.known.matching import account, has_left_the_gate, ids_of
from conformance._engine.known.reading import parse_list, read_list
from conformance._engine.known.records import KnownList, Listing
from conformance._engine.known.writing import list_data
from conformance._engine.model.shipped import SHIPPED_ORIGIN, listed_ids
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


class KnownFailures:
    """A list, ready to judge. With no path it is empty."""

    def __init__(self, path: Path | None) -> None:
        self._use(KnownList() if path is None else read_list(Path(path)), str(path))

    @classmethod
    def of(cls, known: KnownList, shown_as: str) -> Self:
        made = cls(None)
        made._use(known, shown_as)
        return made

    @classmethod
    def from_excerpt(cls, text: str) -> Self:
        shown_as, data = json.loads(text)
        return cls.of(parse_list(data), shown_as)

    def _use(self, known: KnownList, shown_as: str) -> None:
        self._known, self._shown_as = known, shown_as
        self._by_case = grouped(known.listings, lambda listing: listing.case)

    def excerpt(self, case_id: str, shown_as: str, origin: str = "") -> str:
        """Return one case's share of the list, which no edit for another case changes."""
        ids = listed_ids(case_id, shipped=origin == SHIPPED_ORIGIN)
        listings = [dataclasses.replace(each, case=case_id) for each in self._listings(ids)]
        measured = {case_id} if self._known.measured.intersection(ids) else set()
        return json.dumps([shown_as, list_data(KnownList(listings=listings, measured=measured))])

    def case_ids(self) -> list[str]:
        """Return the ids that the entries name, as they are written."""
        return list(self._by_case)

    def gated_ids(self) -> set[str]:
        """Return the id of every case that the list holds in the gate, failing or not."""
        return {*self._by_case, *self._known.measured}

    def place(self, listed_id: str) -> str:
        """Return the file in which one of `gated_ids` stands, with the line of its first record."""
        listings = self._by_case.get(listed_id)
        return self._place(listings[0]) if listings else self._shown_as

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
        document = self._known.document
        line = f":{document.position(listing.at)[0]}" if document and listing.at else ""
        return self._shown_as + line

    @property
    def _refresh(self) -> str:
        return f"`conformance report RESULTS --known-failures {shlex.quote(self._shown_as)}`"

    def _stale(self, listing: Listing, *, passes: bool) -> Failure:
        record = listing.record
        outcome = "it passes" if passes else "it fails in another way"
        step = f"step {record.step}" if record.step else ""
        where = (record.variation, step, record.check, record.resource)
        return Failure(
            check=STALE,
            message=f"{self._place(listing)} records a failure, but {outcome}; "
            f"if that is meant, refresh the list with {self._refresh}",
            resource=record.resource,
            kind=record.kind,
            path=record.path,
            detail=f"{listing.entry.fault}\n"
            f"{', '.join(filter(None, (*where, record.path)))}: {(record.actual or '')[:400]}",
        )

    def _outdated(self, listing: Listing) -> Failure:
        message = (
            f"{self._place(listing)} names this case, but holds no record of how it fails; "
            f"migrate the list once, from this run's results, with {self._refresh}"
        )
        return Failure(check=OUTDATED, message=message, detail=listing.entry.fault)

    def _eroded(self, result: Result) -> Result:
        message = (
            f"{self._shown_as} has this case as measured, but it is now {result.verdict}; "
            f"if that is meant, refresh the list with {self._refresh}"
        )
        failure = Failure(
            check=ERODED,
            message=message,
            expected="run",
            actual=result.verdict,
            detail=result.reason,
        )
        return dataclasses.replace(result, verdict=Verdict.FAILED, reason="", failures=(failure,))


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
