"""Takes the order of an adapter's sets out of what a step saw, before any check compares it."""

import json
from dataclasses import replace

from conformance._families.reconcile.adapters.sets import Sets
from conformance._families.reconcile.cases.states import replace_refs
from conformance._families.reconcile.cases.steps import RequestCount
from conformance._families.reconcile.checks.seen import Seen
from conformance._families.reconcile.client.calls import Sent, json_body
from conformance._families.reconcile.client.ledger import Json
from conformance._format.values import map_text


def in_declared_order(seen: Seen) -> Seen:
    """Return the step with each set of an object or a request in the order of the case's body."""
    if not seen.unordered:
        return seen
    expect = seen.step.expect
    counts = [_without_spared(count, seen) for count in expect.requests]
    return replace(
        seen,
        step=seen.step._replace(expect=expect._replace(requests=counts)),
        sent=[_request(sent, seen) for sent in seen.sent] if counts else seen.sent,
        held={
            name: held._replace(found=held.found and arranged(held.found, name, seen))
            for name, held in seen.held.items()
        },
    )


def arranged(value: Json, name: str, seen: Seen) -> Json:
    # An object may outlive its declaration.
    steps = (*seen.case.steps[: seen.number], seen.step)
    resource = next((step.desired[name] for step in reversed(steps) if name in step.desired), None)
    if resource is None or resource.kind not in seen.unordered:
        return value
    ids = {target: held.id for target, held in seen.held.items()}
    body = replace_refs(dict(resource.body), lambda _, ref: ids.get(ref.name))
    # Ids and the run id are random, so they must not decide an order.
    names = {id: f"{owner} {index:09}" for index, (id, owner) in enumerate(seen.names.items())}

    def sort_key(entry: object) -> str:
        return repr(map_text(entry, lambda text: names.get(text, text.replace(seen.run_id, ""))))

    return dict(Sets(seen.unordered[resource.kind], sort_key).arranged(value, body))


def _request(sent: Sent, seen: Seen) -> Sent:
    if (body := json_body(sent.request)) is None:
        return sent
    content = json.dumps(arranged(body, seen.name_of(sent), seen)).encode()
    return replace(sent, request=replace(sent.request, body=content))


def _without_spared(count: RequestCount, seen: Seen) -> RequestCount:
    """Demand no update that would only have reordered a set."""
    picks = count.selector
    spared = sum(
        picks.action in (None, "update", "write")
        and picks.resource in (None, name)
        and picks.kind in (None, seen.step.desired[name].kind)
        for name in seen.spared
    )
    return count._replace(least=max(0, count.least - spared))
