"""A cause is a coarse key over a failure's fields, by which people see one bug in many cases.

Reports, known-failure lists and the fuzzer all group by it. No verdict depends on it.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from conformance._engine.results.result import LIST_CHECKS, SUCCESS, Failure, Result, Verdict
from conformance._format.values import grouped

HAVE_CAUSES = (Verdict.FAILED, Verdict.ERRORED, Verdict.KNOWN_FAILING)
_MAX_ERROR = 300
_MAX_VALUE = 80
_ID = r"\{(?:untracked |version )?(?:id|version)(?: \d+)? of ([^{}]+)\}"
# What sets one case apart from another: an object's name, its id, and a plan's list of fields.
_PARTICULARS = (
    (r"[\w-]*\{run\}[\w-]*", "NAME"),
    (_ID, "ID"),
    (r"^update \[.*\]$", "update"),
    (r"\[\d+\]", "[]"),
    # A tool makes up ids, times and durations of its own. Unlike a record, a cause may guess.
    (r"\b(?=[\w-]*\d)(\w+_)?([A-Za-z\d]{16,}|[\da-f-]{36})\b", "ID"),
    (r"\d{4}-\d\d-\d\d[T ][\d:.]+Z?|\b\d+(\.\d+)?[mµn]?s\b", "TIME"),
)


@dataclass(frozen=True, kw_only=True)
class Cause:
    """The results of one adapter that failed, or errored, for one reason."""

    text: str
    adapter: str
    results: tuple[Result, ...]

    @cached_property
    def shortest(self) -> Result:
        """Return the result that shows the cause with the fewest steps and resources."""
        return min(self.results, key=length_of)


def group_by_cause(results: Iterable[Result]) -> list[Cause]:
    """Group the failed, known-failing and errored results. The largest group comes first."""
    broken = (result for result in results if result.verdict in HAVE_CAUSES)
    groups = grouped(broken, lambda result: (result.adapter, result.live, cause_of(result)))
    causes = [
        Cause(text=text, adapter=adapter, results=tuple(group))
        for (adapter, _, text), group in groups.items()
    ]
    return sorted(causes, key=lambda cause: (-len(cause.results), cause.adapter, cause.text))


def cause_of(result: Result) -> str:
    """Say in one line why the result is no pass. The text is empty for a pass."""
    if result.verdict is Verdict.PASSED:
        return ""
    if result.verdict is Verdict.ERRORED or not result.failures:
        # An error has no fields. Words with a digit are its ids, ports, steps and folders.
        words = ("N" if re.search(r"\d", word) else word for word in result.reason.split())
        return f"{result.verdict}: {_gist(' '.join(words), '', _MAX_ERROR)}"
    return cause_of_failure(leading_failure(result.failures))


def leading_failure(failures: Sequence[Failure]) -> Failure:
    """Return the failure that the others most likely follow from."""
    first = failures[0]
    place = (first.variation, first.step, first.check, first.known)
    peers = (f for f in failures if (f.variation, f.step, f.check, f.known) == place)
    # When an object is not made again, its dependants miss their updates as well.
    return next((f for f in peers if f.expected in ("create", "replace")), first)


def cause_of_failure(failure: Failure) -> str:
    check, name = failure.check, failure.resource
    if check in LIST_CHECKS:
        return f"{check}: {LIST_CHECKS[check]}"
    if failure.kind and failure.path:
        # One wrong handling of a field shows at many paths within it, and with many values.
        field = re.split(r"[.\[]", failure.path)[0]
        flaw = "ends in an error" if failure.expected == SUCCESS else "is wrong"
        return f"{check}: {failure.kind}.{field} {flaw}"
    if failure.expected == SUCCESS:
        return f"{check}: {_gist(failure.actual or '', name, _MAX_ERROR)}"
    sides = _differing_lines(failure.expected or "", failure.actual or "")
    expected, actual = (_gist(side, name, _MAX_VALUE) for side in sides)
    where = f"{failure.path}: " if failure.path not in ("", check) else ""
    return f"{check}: {where}expected {expected or 'nothing'}, got {actual or 'nothing'}"


def _differing_lines(expected: str, actual: str) -> tuple[str, str]:
    pairs = zip(expected.split("\n"), actual.split("\n"), strict=False)
    return next((pair for pair in pairs if pair[0] != pair[1]), (expected, actual))


def _gist(text: str, resource: str, limit: int) -> str:
    line = " ".join(text[: 4 * limit].split())
    names = sorted({resource, *re.findall(_ID, line)} - {""})
    for pattern, word in _PARTICULARS:
        line = re.sub(pattern, word, line)
    for name in names:
        line = re.sub(rf"(?<![\w-]){re.escape(name)}(?![\w-])", "NAME", line)
    return line if len(line) <= limit else f"{line[: limit - 3]}..."


def length_of(result: Result) -> tuple[bool, bool, int, int, int, str]:
    """Order results by how plainly they show a failure: as a bug, in the case as written, early."""
    first = result.failures[0] if result.failures else Failure(check="", message="")
    steps = len((result.run_of(first.variation) or result).steps)
    size = first.step or steps, len(result.resources), steps
    return result.lacks_only_hardening, bool(first.variation), *size, result.case
