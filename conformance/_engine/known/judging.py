"""Judges results by an adapter's known-failure list.

An entry excuses only the failure that it describes. A listed case that passes, fails in another
way or turns `unsupported` is a failure.
"""

import dataclasses
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Self

from conformance._engine.known.reading import (
    OPTIONAL_CHECKS,
    SCHEMA,
    TEARDOWN,
    KnownList,
    Listing,
    parse_list,
    read_list,
)
from conformance._engine.known.writing import list_data
from conformance._engine.model.shipped import SHIPPED, SHIPPED_ORIGIN, shipped_cases
from conformance._engine.results.causes import fingerprint
from conformance._engine.results.result import ERODED, LIST_CHECKS, STALE, Failure, Result, Verdict
from conformance._format.patterns import search

__all__ = ["SCHEMA", "KnownFailures"]

REFRESH = "`conformance report RESULTS --known-failures FILE` refreshes the list"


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
        self._by_case: dict[str, list[Listing]] = {}
        for listing in known.listings:
            self._by_case.setdefault(listing.case, []).append(listing)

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
        """Return the file and line at which one of `case_ids` stands."""
        return self._place(self._by_case[listed_id][0])

    def describes_cause(self, cause: str) -> str | None:
        """Return the description of the entry that has this cause, if one has."""
        entries = (listing.entry for listing in self._known.listings)
        return next((entry.fault for entry in entries if entry.cause == cause), None)

    def judge(self, result: Result) -> Result:
        """Return the result with the verdict that the list gives it."""
        if not self._by_case and not self._known.measured:
            return result
        ids = ids_of(result)
        listings = self._listings(ids)
        if result.verdict in (Verdict.UNSUPPORTED, Verdict.SKIPPED):
            was_measured = listings or self._known.measured.intersection(ids)
            return self._eroded(result) if was_measured and can_erode(result) else result
        if not listings or not result.measured:
            return result
        used, unexcused = account(listings, result)
        stale = [each for each in listings if each not in used and is_due(each, result)]
        if any(each.only_with in result.optional_checks for each in used):
            # The optional check took the case another way than a plain run goes.
            stale = [each for each in stale if each.only_with]
        if not unexcused and not stale:
            if not used:
                return result
            reason = "\n".join(dict.fromkeys(listing.entry.fault for listing in used))
            return dataclasses.replace(result, verdict=Verdict.KNOWN_FAILING, reason=reason)
        # A step with something new comes first, since that gives the result its cause.
        steps = {failure.step for failure in unexcused}
        new = [failure for failure in result.failures if failure.step in steps]
        notes = [self._mismatch(each, result, unexcused) for each in stale or used[:1]]
        failures = (*new, *notes, *(f for f in result.failures if f.step not in steps))
        return dataclasses.replace(result, verdict=Verdict.FAILED, failures=failures)

    def _listings(self, ids: Iterable[str]) -> list[Listing]:
        return [listing for each in ids for listing in self._by_case.get(each, ())]

    def _place(self, listing: Listing) -> str:
        document = self._known.document
        line = f":{document.position(listing.at)[0]}" if document and listing.at else ""
        return self._shown_as + line

    def _mismatch(self, listing: Listing, result: Result, unexcused: Sequence[Failure]) -> Failure:
        hint = "it fails in another way" if unexcused else "it passes; remove the entry"
        points = dict.fromkeys(_point(failure.step, failure.check) for failure in result.failures)
        return Failure(
            check=STALE,
            message=f"{self._place(listing)} records a failure, but {hint}",
            expected=f"{_point(listing.step, listing.entry.check)}: {listing.entry.fault}",
            actual=", ".join(points) or "passed",
        )

    def _eroded(self, result: Result) -> Result:
        message = (
            f"{self._shown_as} has this case as measured, but it is now unsupported; "
            f"if that is meant, {REFRESH}"
        )
        failure = Failure(check=ERODED, message=message, expected="a run", actual=result.reason)
        return dataclasses.replace(result, verdict=Verdict.FAILED, reason="", failures=(failure,))


def unjudged(result: Result) -> Result:
    """Return the result as it was before any list judged it."""
    if not result.measured:
        return result
    if eroded := [failure for failure in result.failures if failure.check == ERODED]:
        reason = eroded[0].actual or ""
        return dataclasses.replace(result, verdict=Verdict.UNSUPPORTED, reason=reason, failures=())
    own = sorted((f for f in result.failures if f.check not in LIST_CHECKS), key=_order)
    verdict = Verdict.FAILED if own else Verdict.PASSED
    return dataclasses.replace(result, verdict=verdict, reason="", failures=tuple(own))


def listed_ids(case_id: str, *, shipped: bool) -> tuple[str, str]:
    """Return the plain id, and the form that tells a shipped case from the user's own."""
    return case_id, f"{SHIPPED}/{case_id.removeprefix('cases/')}" if shipped else f"./{case_id}"


def ids_of(result: Result) -> tuple[str, str]:
    in_package = Path(result.path).is_relative_to(shipped_cases())
    return listed_ids(result.case, shipped=in_package or result.origin == SHIPPED_ORIGIN)


def can_erode(result: Result) -> bool:
    """Tell whether `unsupported` is news. With imports added, a measured case may well be."""
    return "import" not in result.optional_checks


def episodes(failures: Iterable[Failure]) -> list[list[Failure]]:
    """Group the failures that one listing covers: those of one step, or of teardown."""
    grouped: dict[tuple[int | None, str], list[Failure]] = {}
    for failure in failures:
        apart = failure.check if failure.check in (*OPTIONAL_CHECKS, TEARDOWN) else ""
        grouped.setdefault((failure.step, apart), []).append(failure)
    return list(grouped.values())


def account(listings: Sequence[Listing], result: Result) -> tuple[list[Listing], list[Failure]]:
    """Return the listings that excuse a failure, and the failures that none excuses."""
    used: list[Listing] = []
    unexcused: list[Failure] = []
    for episode in episodes(result.failures):
        digest = fingerprint(episode, result.resources)
        for failure in episode:
            fitting = [each for each in listings if _excuses(each, failure, episode, digest)]
            used += [each for each in fitting if each not in used]
            if not fitting:
                unexcused.append(failure)
    if any(listing.leaks for listing in used):
        unexcused = [failure for failure in unexcused if failure.check != TEARDOWN]
    return used, unexcused


def describes(listing: Listing, failure: Failure) -> bool:
    """Tell whether the failure is at the listing's step and check, and holds its `match`."""
    if (failure.step, failure.check) != (listing.step, listing.entry.check):
        return False
    # The expected text is the case's own, and would hold whatever the tool did.
    text = f"{failure.message}\n{failure.actual or ''}".removesuffix("\n")
    return not listing.entry.match or search(listing.entry.match, text)


def is_asked_for(listing: Listing, result: Result) -> bool:
    """Tell whether the run was of the kind in which the listing's failure shows."""
    if listing.only_with:
        return listing.only_with in result.optional_checks
    if listing.entry.check in OPTIONAL_CHECKS:
        # A case may have an import among its own steps.
        return listing.entry.check in (*result.optional_checks, *result.requires)
    # The first step of an upgrade runs the earlier release, which has bugs of its own.
    return not (listing.step == 1 and "upgrade" in result.optional_checks)


def is_due(listing: Listing, result: Result) -> bool:
    """Tell whether the run got to where the listing's failure should have shown."""
    if not is_asked_for(listing, result):
        return False
    stops = [failure for failure in result.failures if failure.check != TEARDOWN]
    if not stops:
        return True
    if listing.step is None:
        return False
    # Within a step, the optional checks come last.
    at = (listing.step, listing.entry.check in OPTIONAL_CHECKS)
    return at <= max(_order(failure) for failure in stops)


def _excuses(listing: Listing, failure: Failure, episode: Sequence[Failure], digest: str) -> bool:
    if listing.digest is None:
        return describes(listing, failure)
    return listing.digest == digest and any(describes(listing, each) for each in episode)


def _order(failure: Failure) -> tuple[float, bool]:
    return failure.step or float("inf"), failure.check in OPTIONAL_CHECKS


def _point(step: int | None, check: str) -> str:
    return f"step {step}, {check}" if step else check
