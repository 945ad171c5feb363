"""An object is gone if the case expects that, or if the plan said that it would destroy it."""

from collections.abc import Iterator

from conformance._engine.results.result import Failure
from conformance._families.reconcile.cases.model import Action, Plan
from conformance._families.reconcile.cases.steps import Step
from conformance._families.reconcile.checks.seen import Seen


def check(seen: Seen) -> Iterator[Failure]:
    if not seen.is_settled:
        return
    listed = seen.step.expect.gone if seen.step.expect.error is None else ()
    for index, name in enumerate(listed):
        if (state := seen.last_states.get(name, "untracked")) != "gone":
            had_one = name in seen.last_states
            message = (
                f"{name} on the server" if had_one else f"the tool never had an object for {name}"
            )
            at = ("expect", "gone", index)
            yield seen.failure("gone", message, *at, resource=name, expected="gone", actual=state)
    for name in doomed(seen.step, seen.attempt.plan or {}):
        if name not in listed and seen.last_states.get(name) == "active":
            message = f"{name} on the server, after a plan to destroy it"
            yield seen.failure("gone", message, resource=name, expected="gone", actual="active")


def doomed(step: Step, plan: Plan) -> list[str]:
    return sorted(n for n in plan if plan[n].action == Action.DESTROY and n not in step.desired)
