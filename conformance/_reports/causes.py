"""Orders a run's causes for a reader, and words them for a terminal."""

import shlex
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from conformance._engine.results.causes import Cause, group_by_cause
from conformance._engine.results.result import Result, Verdict
from conformance._format.values import grouped
from conformance._reports.markup import clipped
from conformance._reports.plain import text
from conformance._reports.plain.text import Guess

Status = Literal["new", "in the baseline", "known"]

_MAX_LISTED = 30
_MAX_WIDTH = 400


@dataclass(frozen=True, kw_only=True)
class ListedCause(Cause):
    """One cause, with those results of one adapter that share it and a verdict."""

    label: str
    status: Status

    @property
    def verdict(self) -> str:
        return text.verdict_label(self.shortest)

    @property
    def is_hardening(self) -> bool:
        return self.shortest.lacks_only_hardening

    @property
    def standing(self) -> str:
        """Return the status, and say so if the cause is no bug."""
        return f"{self.status}, hardening" if self.is_hardening else self.status

    @property
    def rests_on(self) -> list[Guess]:
        """Return the guesses that the shortest case rests on."""
        return text.unconfirmed([self.shortest])

    @property
    def others_rest_on(self) -> list[Guess]:
        """Return the guesses that only other cases rest on. The cause stands without them."""
        own = {guess.behaviour for guess in self.rests_on}
        return [guess for guess in text.unconfirmed(self.results) if guess.behaviour not in own]


def list_causes(
    results: Iterable[Result], earlier: Collection[tuple[str, str]] = ()
) -> list[ListedCause]:
    """Return the causes, the most pressing first.

    `earlier` holds the adapter's label and the text of each cause in a baseline. A cause is new
    unless it is there, or its cases are recorded as known failures.
    """
    groups = grouped(results, setting_of)
    listed = [
        ListedCause(
            text=cause.text,
            adapter=cause.adapter,
            label=label,
            status=_status(verdict, (label, cause.text) in earlier),
            results=cause.results,
        )
        for (label, verdict, *_), group in groups.items()
        for cause in group_by_cause(group)
    ]
    return sorted(listed, key=_urgency)


def setting_of(result: Result) -> tuple[str, str, bool, str]:
    """Return what keeps two results apart although they fail alike.

    A list's own words tell its faults apart better than a cause can.
    """
    fault = result.reason if result.verdict is Verdict.KNOWN_FAILING else ""
    label, verdict = text.adapter_label(result), text.verdict_label(result)
    return label, verdict, result.lacks_only_hardening, fault


def _status(verdict: str, in_baseline: bool) -> Status:
    if verdict == Verdict.KNOWN_FAILING:
        return "known"
    return "in the baseline" if in_baseline else "new"


def _urgency(cause: ListedCause) -> tuple[bool, bool, bool, bool, int, str, str]:
    excused = cause.shortest.gate == "advisory" and cause.shortest.verdict is Verdict.FAILED
    known, old = cause.status == "known", cause.status != "new"
    return known, excused, old, cause.is_hardening, -len(cause.results), cause.label, cause.text


def describe_causes(results: Iterable[Result]) -> str:
    """Return the text that ends a run, which is empty if nothing failed or errored."""
    return format_causes(list_causes(results))


def format_causes(causes: Sequence[ListedCause]) -> str:
    """Word the causes for a terminal. A known one is only counted, unless it rests on a guess."""
    pressing = [cause for cause in causes if cause.status != "known" or cause.rests_on]
    if not pressing:
        return ""
    lines = ["", f"{count_causes(causes)}:"]
    for cause in pressing[:_MAX_LISTED]:
        lines += ["", *_lines(cause)]
    if more := len(pressing[_MAX_LISTED:]):
        lines += ["", f"and {more} more; `conformance report --html FILE` shows them all"]
    return text.printable("\n".join([*lines, ""]))


def count_causes(causes: Sequence[ListedCause]) -> str:
    statuses = [cause.status for cause in causes]
    tally = ", ".join(f"{statuses.count(status)} {status}" for status in dict.fromkeys(statuses))
    if hardening := sum(cause.is_hardening for cause in causes):
        tally += f"; {hardening} hardening"
    return f"{text.plural(len(causes), 'cause')} ({tally})"


def _lines(cause: ListedCause) -> Iterator[str]:
    words = clipped(" ".join(cause.text.split()), _MAX_WIDTH)
    yield f"{len(cause.results)} {cause.verdict} [{cause.label}], {cause.standing}: {words}"
    yield f"  shortest case: {text.case_label(cause.shortest)}"
    yield from (f"  {guess}" for guess in cause.rests_on)
    yield from (f"  another of its cases {guess}" for guess in cause.others_rest_on)
    if cause.shortest.reproduce:
        yield f"  to reproduce: {shlex.join(cause.shortest.reproduce)}"
