"""The tool has left an object for each edit that the case makes elsewhere."""

from collections.abc import Iterator

from conformance._engine.results.result import Failure
from conformance._families.reconcile.checks.seen import Seen


def check(seen: Seen) -> Iterator[Failure]:
    for name, state in seen.blocked_edits:
        why = {
            "untracked": "the tool has made no object for it",
            "gone": "the tool has not replaced its object, which is gone",
        }.get(state, "the service refuses that in the state that the tool has left")
        message = f"cannot edit {name}: {why}"
        yield seen.failure(
            "remote", message, "remote", name, resource=name, expected="editable", actual=state
        )
