"""The plan after the apply is empty."""

from collections.abc import Iterator

from conformance._engine.results.result import Failure
from conformance._families.reconcile.cases.model import Action
from conformance._families.reconcile.checks.plans import differing_lines
from conformance._families.reconcile.checks.seen import Seen
from conformance._families.reconcile.checks.seen.leeway import NOOP


def check(seen: Seen) -> Iterator[Failure]:
    for name, planned in sorted((seen.attempt.replan or {}).items()):
        if planned.action != Action.NOOP:
            message = f"{name} has not converged: the plan after the apply"
            fields = differing_lines(NOOP, planned)
            yield seen.failure(seen.quiet or "replan", message, resource=name, **fields)
