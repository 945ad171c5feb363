"""Words a run's failures for a terminal: the causes of the new ones, then the listed bugs."""

import shlex
from collections.abc import Iterable, Iterator, Sequence

from conformance._engine.results.result import Failure, Result
from conformance._format.values import grouped
from conformance._reports.findings import (
    Bug,
    ListedCause,
    count_bugs,
    count_causes,
    list_bugs,
    list_causes,
)
from conformance._reports.markup import clipped
from conformance._reports.plain import text
from conformance._reports.plain.differences import whole_sides

_MAX_CAUSES, _MAX_BUGS = 30, 60
_MAX_WIDTH, _MAX_VALUE = 400, 100
_BUG_INDENT = " " * len("  hardening  ")


def describe_causes(results: Iterable[Result]) -> str:
    """Return the text that ends a run, which is empty if nothing failed or errored."""
    results = list(results)
    return format_causes(list_causes(results), list_bugs(results))


def format_causes(causes: Sequence[ListedCause], bugs: Sequence[Bug]) -> str:
    lines = ["", f"{count_causes(causes)}:"] if causes else []
    for cause in causes[:_MAX_CAUSES]:
        lines += ["", *_cause(cause)]
    lines += _left_out(causes[_MAX_CAUSES:])
    for label, own in grouped(bugs, lambda bug: bug.label).items():
        lines += ["", f"{label} has {count_bugs(own)}:"]
        lines += (line for bug in own[:_MAX_BUGS] for line in _bug(bug))
        lines += _left_out(own[_MAX_BUGS:])
    return text.printable("\n".join([*lines, ""]))


def _left_out(rest: Sequence[ListedCause]) -> list[str]:
    hint = f"and {len(rest)} more; `conformance report --html FILE` shows them all"
    return ["", hint] if rest else []


def _cause(cause: ListedCause) -> Iterator[str]:
    shortest, failure = cause.shortest, cause.failure
    count = f"{len(cause.results)} {cause.verdict} [{cause.label}]"
    yield f"{count}, {cause.standing}: {_one_line(cause.text)}"
    if failure and (failure.resource or failure.path):
        yield f"  {_what_is_wrong(failure)}"
    place = text.place_of(shortest, failure) if failure else ""
    yield f"  shortest case: {text.case_label(shortest)}" + (f", {place}" if place else "")
    if shortest.reproduce:
        yield f"  to reproduce: {shlex.join(shortest.reproduce)}"
    if cause.example and cause.example.alike:
        yield f"  {text.also_in(cause.example.alike)}"
    yield from (f"  {line}" for line in _guesses(cause))


def _what_is_wrong(failure: Failure) -> str:
    resource = f"{failure.kind or 'resource'} {failure.resource}" if failure.resource else ""
    subject = ", ".join(filter(None, (resource, failure.path and f"field {failure.path}")))
    sides = [f"{side} {_one_line(value, _MAX_VALUE)}" for side, value in whole_sides(failure)]
    return f"{subject}: {', '.join(sides)}" if sides else subject


def _bug(bug: Bug) -> Iterator[str]:
    yield f"  {bug.standing}".ljust(len(_BUG_INDENT)) + _one_line(bug.text)
    yield f"{_BUG_INDENT}hides {bug.hides}; shortest: {text.case_label(bug.shortest)}"
    # The bug stands without what only its other cases rest on.
    yield from (f"{_BUG_INDENT}{guess}" for guess in bug.rests_on)


def _guesses(cause: ListedCause) -> Iterator[str]:
    yield from map(str, cause.rests_on)
    yield from (f"another of its cases {guess}" for guess in cause.others_rest_on)


def _one_line(words: str, limit: int = _MAX_WIDTH) -> str:
    return clipped(" ".join(words.split()), limit)
