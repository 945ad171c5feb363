"""One file for each check. A check turns what a step saw into failures, and does nothing else."""

from collections.abc import Iterator

from conformance._engine.results.result import Failure
from conformance._families.reconcile.checks import (
    edits,
    errors,
    files,
    gone,
    handovers,
    objects,
    plans,
    remote,
    requests,
    strays,
    writes,
)
from conformance._families.reconcile.checks.seen import Seen

# A failure that explains the others comes before them.
_CHECKS = (edits, handovers, plans, errors, remote, gone, files, requests, objects, writes, strays)


def failures_in(seen: Seen) -> Iterator[Failure]:
    """Make every check. Each runs in every step, and at teardown."""
    for module in _CHECKS:
        yield from module.check(seen)
