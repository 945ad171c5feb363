"""One file for each check. A check turns what a step saw into failures, and does nothing else."""

import dataclasses
from collections.abc import Iterator

from conformance._engine.results.result import Failure
from conformance._families.reconcile.checks import (
    edits,
    errors,
    faults,
    files,
    gone,
    handovers,
    objects,
    outputs,
    plans,
    remote,
    removals,
    replans,
    requests,
    secrets,
    strays,
    warnings,
    writes,
)
from conformance._families.reconcile.checks.seen import Seen

# A failure that explains the others comes before them.
_CHECKS = (
    *(edits, handovers, plans, replans, errors, remote, gone, files),
    *(requests, faults, objects, writes, strays, removals, warnings, outputs, secrets),
)
ONLOOKERS = ("outputs", "lookup", "secret")
"""The checks whose failure leaves the tool and the service as the case wants them."""


def failures_in(seen: Seen) -> Iterator[Failure]:
    """Make every check. Each runs in every step, and at teardown.

    A lost object or a leaked secret is a bug in any case.
    """
    for module in _CHECKS:
        for failure in module.check(seen):
            yield dataclasses.replace(
                failure, hardening=module not in (strays, secrets) and _defends(seen)
            )


def _defends(seen: Seen) -> bool:
    """Tell whether the step tests a defence. Until something disturbs the tool, none does."""
    if seen.case.finds != "hardening" or seen.number is None or seen.quiet:
        return False
    return any(step.faults or step.remote for step in seen.case.steps[: seen.number])
