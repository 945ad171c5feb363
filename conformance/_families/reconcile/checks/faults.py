"""The tool sends each request that an injected fault waits for."""

from collections.abc import Iterator

from conformance._engine.results.result import Failure
from conformance._families.reconcile.checks.seen import Seen
from conformance._format.matchers import written


def check(seen: Seen) -> Iterator[Failure]:
    for index in () if seen.blocked_edits else seen.unfired:
        if seen.step.faults[index].is_optional:
            continue
        message = "this fault never fired: the tool sent no such request"
        wanted = written(seen.as_in_the_case("faults", index).get("request", {}))
        yield seen.failure("faults", message, "faults", index, expected=wanted, actual="none")
