"""After an apply, each resource has an active object of its own, and a new one only as planned."""

from collections.abc import Iterator

from conformance._engine.results.result import Failure
from conformance._families.reconcile.checks.seen import Held, Seen
from conformance._families.reconcile.client.ledger import is_gone


def check(seen: Seen) -> Iterator[Failure]:
    owners: dict[str, str] = {}
    # A tool may plan again as it applies, and so meet a removal that its first plan could not.
    is_outrun = any(fault.edit and fault.edit.action != "update" for fault in seen.step.faults)
    for name, resource in sorted(seen.step.desired.items()):
        state, why = _state(seen.held.get(name), resource.kind)
        if state == "active" and (owner := owners.setdefault(seen.held[name].id, name)) != name:
            state, why = "shared", f"the tool tracks the object of {owner}"
        if state != "active" and seen.is_settled:
            message = f"{name} after the apply: {why}"
            yield seen.failure("apply", message, resource=name, expected="active", actual=state)
        elif state == "active" and name in seen.unannounced and not is_outrun:
            message = f"the plan for {name}, to which the apply gave a new object"
            yield seen.failure("plan", message, resource=name, expected="announced", actual="new")


def _state(held: Held | None, kind: str) -> tuple[str, str]:
    if held is None:
        return "untracked", "the tool does not track it"
    if held.found is None:
        return "missing", f"the tool tracks it as {held.id}, and there is no such {held.kind}"
    if held.kind != kind:
        return held.kind, f"the tool tracks a {held.kind}"
    if is_gone(held.found):
        return "archived", f"the tool tracks {held.id}, which is archived"
    if not held.is_ours:
        return "foreign", f"the tool tracks {held.id}, which this run did not create"
    return "active", ""
