"""The plan is what the case expects."""

from collections.abc import Iterator

from conformance._engine.results.result import Failure
from conformance._families.reconcile.cases.model import Action, Planned
from conformance._families.reconcile.checks.seen import Seen
from conformance._families.reconcile.checks.seen.leeway import NOOP


def check(seen: Seen) -> Iterator[Failure]:
    expect, attempt = seen.step.expect, seen.attempt
    if attempt.plan is not None and expect.plan is not None and expect.error is None:
        for name in sorted({*expect.plan, *attempt.plan} - seen.leeway.excused - {*seen.reorders}):
            wanted, planned = expect.plan.get(name, NOOP), attempt.plan.get(name, NOOP)
            if not wanted.is_met_by(planned):
                message = (
                    f"the plan for {name}{'' if name in expect.plan else ', which is not listed'}"
                )
                fields = differing_lines(wanted, planned)
                yield seen.failure("plan", message, "expect", "plan", name, resource=name, **fields)


def differing_lines(wanted: Planned, planned: Planned) -> dict[str, str]:
    """Return the fields of a failure.

    Its path is the first field that is missing or needless, or else the attribute that causes a
    line with no fields.
    """
    path = ""
    if {wanted.action, planned.action} <= {Action.NOOP, Action.UPDATE}:
        missing, extra = {*wanted.fields} - {*planned.fields}, {*planned.fields} - {*wanted.fields}
        path = min(missing or extra, default="")
    causes = planned.attributes() if callable(planned.attributes) else planned.attributes
    if not path and not planned.fields:
        path = min(causes, default="")
    return {
        "path": path,
        "expected": str(wanted),
        "actual": str(Planned(planned.action, tuple(sorted(planned.fields)))),
        "detail": f"the {planned.action} is caused by {', '.join(causes)}" if causes else "",
    }
