"""The tool gives the warning that the case expects."""

from collections.abc import Iterator

from conformance._engine.results.result import Failure
from conformance._families.reconcile.checks.seen import Seen
from conformance._format.matchers import written
from conformance._format.patterns import search


def check(seen: Seen) -> Iterator[Failure]:
    pattern, given = seen.step.expect.warning, seen.attempt.warnings
    if pattern and not seen.is_stuck and not any(search(pattern, text) for text in given):
        yield seen.failure(
            "warning",
            "the warnings of the plan and the apply",
            *("expect", "warning"),
            expected=written({"$match": pattern}),
            actual="\n".join(sorted(set(given))) or "none",
        )
