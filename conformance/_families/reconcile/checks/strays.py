"""The tool tracks each active object that it has made, and its destroy leaves none."""

from collections.abc import Iterator

from conformance._engine.results.result import Failure
from conformance._families.reconcile.checks.seen import Seen


def check(seen: Seen) -> Iterator[Failure]:
    for kind, id, name in sorted(seen.strays, key=lambda stray: (stray.resource, stray.kind)):
        what = f"{name} ({kind} {id})" if name else f"{kind} {id}"
        if seen.number is None:
            message, expected = f"{what} after the tool's destroy", "gone"
            word, actual = "teardown", "active"
        else:
            message, expected = f"the tool made {what}, which is active, and lost it", "tracked"
            word, actual = "tracking", "untracked"
        yield seen.failure(
            word, message, resource=name, kind=kind, expected=expected, actual=actual
        )
