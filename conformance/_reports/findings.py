"""Groups a run's failures for a reader: the new ones by cause, then the known ones by bug."""

import dataclasses
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from conformance._engine.results.causes import Cause, group_by_cause, leading_failure, length_of
from conformance._engine.results.result import Failure, Result, Verdict
from conformance._format.values import grouped
from conformance._reports.plain import text
from conformance._reports.plain.bugs import shares_by_bug
from conformance._reports.plain.guesses import Guess, unconfirmed
from conformance._reports.plain.runs import FailedRun, failed_runs, run_named

Status = Literal["new", "in the baseline", "known"]


@dataclass(frozen=True, kw_only=True)
class ListedCause(Cause):
    """One row of a report. Its results have only the failures that belong to it."""

    label: str
    status: Status

    @property
    def verdict(self) -> str:
        return text.verdict_label(self.shortest)

    @cached_property
    def is_hardening(self) -> bool:
        return all(result.lacks_only_hardening for result in self.results)

    @property
    def standing(self) -> str:
        """Return the status, and say so if the cause is no bug."""
        return f"{self.status}, hardening" if self.is_hardening else self.status

    @cached_property
    def example(self) -> FailedRun | None:
        """Return the first run of the shortest case that fails. An error may have none."""
        return next(iter(failed_runs(self.shortest, self.shortest.failures)), None)

    @cached_property
    def failure(self) -> Failure | None:
        """Return the one failure that shows the cause best."""
        if not self.example:
            return None
        leading = leading_failure(self.example.failures)
        # Another check of the same step and resource may know the field.
        beside = (f for f in self.example.failures if f.step == leading.step)
        same = (f for f in beside if f.resource and leading.resource in ("", f.resource))
        return next((each for each in (leading, *same) if each.path), leading)

    @property
    def rests_on(self) -> list[Guess]:
        """Return the guesses that the shortest case rests on."""
        return unconfirmed([self.shortest])

    @property
    def others_rest_on(self) -> list[Guess]:
        """Return the guesses that only other cases rest on. The cause stands without them."""
        own = {guess.behaviour for guess in self.rests_on}
        return [guess for guess in unconfirmed(self.results) if guess.behaviour not in own]


@dataclass(frozen=True, kw_only=True)
class Bug(ListedCause):
    """One entry of a known-failure list. Its text is the entry's description."""

    status: Status = "known"
    steps: int
    """How many steps fail on it, a teardown included, or do not run because of it."""

    @property
    def standing(self) -> str:
        return "hardening" if self.is_hardening else "bug"

    @cached_property
    def shortest(self) -> Result:
        # An older result with several bugs does not say which failures are this one's.
        sure = [
            r for r in self.results if r.reason == self.text or any(f.fault for f in r.failures)
        ]
        # A case that rests on no guess shows that the bug needs none.
        return min(sure or self.results, key=lambda r: (bool(unconfirmed([r])), length_of(r)))

    @property
    def variations(self) -> int:
        return sum(len({f.variation for f in r.failures} - {""}) for r in self.results)

    @property
    def hides(self) -> str:
        counts = {"case": len(self.results), "variation": self.variations, "step": self.steps}
        return ", ".join(text.plural(count, noun) for noun, count in counts.items() if count)


def list_causes(
    results: Iterable[Result], earlier: Collection[tuple[str, str]] = ()
) -> list[ListedCause]:
    """Return the causes of what no list excuses, the most pressing first.

    `earlier` holds the adapter's label and the text of each cause in a baseline.
    """
    news = (
        dataclasses.replace(result, failures=tuple(text.news(result)))
        for result in results
        if result.verdict in (Verdict.FAILED, Verdict.ERRORED)
    )
    listed = [
        ListedCause(
            text=cause.text,
            adapter=cause.adapter,
            label=label,
            status="in the baseline" if (label, cause.text) in earlier else "new",
            results=cause.results,
        )
        for (label, *_), group in grouped(news, _setting).items()
        for cause in group_by_cause(group)
    ]
    return sorted(listed, key=_urgency)


def list_bugs(results: Iterable[Result]) -> list[Bug]:
    """Return the listed bugs that the results show. Those that hide most come first."""
    shares: dict[tuple[str, str], list[tuple[Result, Result]]] = {}
    for result in results:
        for fault, share in shares_by_bug(result).items():
            shares.setdefault((text.adapter_label(result), fault), []).append((share, result))
    bugs = [
        Bug(
            text=fault,
            adapter=pairs[0][0].adapter,
            label=label,
            results=tuple(share for share, _ in pairs),
            steps=sum(len({*_hidden_steps(*pair)}) for pair in pairs),
        )
        for (label, fault), pairs in shares.items()
    ]
    return sorted(bugs, key=lambda b: (b.is_hardening, -len(b.results), -b.steps, b.label, b.text))


def _hidden_steps(share: Result, whole: Result) -> Iterator[tuple[str, int | None]]:
    for failure in share.failures:
        name, step = failure.variation, failure.step
        yield name, step
        # It is the last failure of a run that ends it.
        if step and all((f.step or 0) <= step for f in whole.failures if f.variation == name):
            yield from ((name, later) for later in run_named(whole, name).steps_not_run)


def _setting(result: Result) -> tuple[str, str, bool]:
    """Return what keeps two results apart although they fail alike."""
    return text.adapter_label(result), text.verdict_label(result), result.lacks_only_hardening


def _urgency(cause: ListedCause) -> tuple[bool, bool, bool, int, str, str]:
    excused = cause.shortest.gate == "advisory" and cause.shortest.verdict is Verdict.FAILED
    old = cause.status != "new"
    return excused, old, cause.is_hardening, -len(cause.results), cause.label, cause.text


def count_causes(causes: Sequence[ListedCause]) -> str:
    statuses = [cause.status for cause in causes]
    tally = ", ".join(f"{statuses.count(status)} {status}" for status in dict.fromkeys(statuses))
    if hardening := sum(cause.is_hardening for cause in causes):
        tally += f"; {hardening} hardening"
    return f"{text.plural(len(causes), 'cause')} ({tally})"


def count_bugs(bugs: Sequence[Bug]) -> str:
    hardening = sum(bug.is_hardening for bug in bugs)
    return text.plural(len(bugs), "listed bug") + (f" ({hardening} hardening)" if hardening else "")
