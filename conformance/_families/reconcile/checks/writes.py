"""The tool writes nothing while it plans, and nothing ever to an object that is not this run's."""

from collections.abc import Iterator

from conformance._engine.results.result import Failure
from conformance._families.reconcile.checks.seen import Seen


def check(seen: Seen) -> Iterator[Failure]:
    for sent in seen.sent:
        fields = {"kind": sent.call.kind or "", "expected": "none", "actual": sent.summary}
        if sent.is_foreign:
            message = f"the tool tried to change a {sent.call.kind} that is not this run's"
            yield seen.failure("requests", message, **fields)
        elif (
            sent.call.writes
            and sent.phase in ("plan", "replan", "lookup")
            and sent.outcome == "accepted"
        ):
            message = "the tool wrote while it planned"
            yield seen.failure(sent.phase, message, resource=seen.name_of(sent), **fields)
