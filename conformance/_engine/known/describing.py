"""Guesses which new failures are one bug, and describes it until a person has."""

import re

from conformance._engine.results.causes import cause_of_failure
from conformance._engine.results.result import SUCCESS, Failure, Result

_LONGEST_VALUE = 60


def topic(failure: Failure) -> str:
    """Return a key that is coarser than the cause: one bug in a field fails several checks."""
    if failure.kind and failure.path:
        return f"{failure.kind}.{re.split(r'[.[]', failure.path)[0]}"
    # An error is the same in whichever phase it comes, and whichever status it quotes.
    cause = cause_of_failure(failure)
    if failure.expected == SUCCESS:
        return re.sub(r"\b\d{3}\b", "N", cause.partition(": ")[2])
    return cause


def description(failure: Failure, result: Result) -> str:
    """Say what went wrong, and in which situation it was first seen."""
    subject = ".".join(filter(None, (failure.kind, failure.path)))
    if failure.expected == SUCCESS:
        flaw = f"{failure.check} fails with: {_short(failure.actual, 3 * _LONGEST_VALUE)}"
    elif "\n" in f"{failure.expected}{failure.actual}":
        flaw = cause_of_failure(failure)
    else:
        flaw = f"{failure.check} expected {_short(failure.expected)}, got {_short(failure.actual)}"
    run = result.run_of(failure.variation)
    steps = dict(enumerate(run.steps if run else (), 1))
    situation = (result.name, failure.variation, steps.get(failure.step or 0, ""))
    seen = "; ".join(" ".join(part.split()).rstrip(".") for part in situation if part)
    return ": ".join(filter(None, (subject, flaw))) + (f" ({seen})" if seen else "")


def _short(text: str | None, limit: int = _LONGEST_VALUE) -> str:
    line = " ".join((text or "nothing").split())
    return line if len(line) <= limit else f"{line[: limit - 3]}..."
