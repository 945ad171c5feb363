"""What every good apply claims, whether or not the case has an expectation of it."""

from collections.abc import Iterator
from typing import NamedTuple

from conformance._engine.family.trial import Trial
from conformance._engine.model.placeholders import filler
from conformance._families.reconcile.cases.model import Action, Plan
from conformance._families.reconcile.cases.skill_files import as_bytes, describe_content
from conformance._families.reconcile.cases.steps import Step
from conformance._families.reconcile.checks.readback import Readback
from conformance._families.reconcile.client.ledger import is_gone
from conformance._families.reconcile.proxy.gateway import Gateway
from conformance._families.reconcile.proxy.tracking import Tracking


class FalseClaim(NamedTuple):
    check: str
    message: str
    expected: str
    actual: str


def untrue_plan(
    step: Step, plan: Plan, gateway: Gateway, tracking: Tracking
) -> Iterator[FalseClaim]:
    """Yield what shows that planning changed the service, or that a planned removal never came."""
    for sent in gateway.sent:
        if sent.call.writes and sent.phase in ("plan", "replan") and sent.outcome == "accepted":
            yield FalseClaim(
                sent.phase, "the tool wrote while it planned", "no write", sent.summary
            )
    doomed = {
        name: tracking.last[name]
        for name in sorted(plan.keys() & tracking.last.keys() - step.desired.keys())
        if plan[name].action == Action.DESTROY and tracking.last[name].id in gateway.ledger.created
    }
    active = gateway.objects.still_active({id: kind for kind, id in doomed.values()})
    for name, tracked in doomed.items():
        if tracked.id in active:
            message = f"{name} ({tracked.id}) on the server, after a plan to destroy it"
            yield FalseClaim("gone", message, "archived or deleted", "active")


def missing_objects(
    step: Step, trial: Trial, gateway: Gateway, tracking: Tracking, readback: Readback
) -> Iterator[FalseClaim]:
    """Yield each declared resource that has no active object of its own, or an unplanned one."""
    owners: dict[str, str] = {}
    for name, resource in sorted(step.desired.items()):
        found = readback.object(name)
        if isinstance(found, str):
            flaw = found
        elif (tracked := tracking.now[name]).kind != resource.kind:
            flaw = f"the tool tracks a {tracked.kind}"
        elif is_gone(found):
            flaw = f"the tool tracks {tracked.id}, which is archived"
        elif not gateway.owns(*tracked):
            flaw = f"the tool tracks {tracked.id}, which this run did not create"
        elif (owner := owners.setdefault(tracked.id, name)) != name:
            flaw = f"the tool tracks the object of {owner}"
        else:
            if tracking.is_unannounced(name):
                message = f"the plan for {name}, to which the apply gave a new object"
                yield FalseClaim("plan", message, "create or replace", "neither")
            if name in step.from_folders:
                yield from _altered_files(name, step, gateway.objects.files(tracked.id), trial)
            continue
        yield FalseClaim("apply", f"{name} after the apply", f"an active {resource.kind}", flaw)


def _altered_files(
    name: str, step: Step, stored: dict[str, bytes], trial: Trial
) -> Iterator[FalseClaim]:
    fill = filler(trial.run_id)
    declared = {
        path: as_bytes(fill(content) if isinstance(content, str) else content)
        for path, content in step.desired[name].files.items()
    }
    for path in sorted({*declared, *stored}):
        if declared.get(path) != stored.get(path):
            wanted, actual = (describe_content(files.get(path)) for files in (declared, stored))
            yield FalseClaim("files", f"the file {path} of {name}", wanted, actual)
