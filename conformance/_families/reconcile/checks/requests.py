"""The tool sends the requests that the case counts."""

import dataclasses
from collections.abc import Iterator

from conformance._engine.results.result import Failure
from conformance._families.reconcile.cases.steps import Selector
from conformance._families.reconcile.checks.seen import Seen
from conformance._families.reconcile.client.calls import Sent, json_body, selects
from conformance._format.matchers import written
from conformance._format.paths import lookup

_MOST_LISTED = 20

Named = list[tuple[Sent, str | None]]


def check(seen: Seen) -> Iterator[Failure]:
    if seen.blocked_edits:
        return
    counts = seen.step.expect.requests
    named = list(_named_requests(seen)) if counts else []
    by_name: dict[str | None, Named] = {}
    for sent, name in named:
        by_name.setdefault(name, []).append((sent, name))
    for index, count in enumerate(counts):
        selector = count.selector
        among = by_name.get(selector.resource, []) if selector.resource else named
        chosen = [sent for sent, name in among if selects(selector, sent, name)]
        if not count.allows(len(chosen)):
            lines = [f"{sent.summary} -> {sent.status or sent.note}" for sent in chosen]
            if selector.body and len(chosen) < count.least:
                lines += _near_misses(selector, among)
            at = ("expect", "requests", index)
            yield seen.failure(
                "requests",
                "the number of requests that match",
                *at,
                resource=selector.resource or "",
                expected=written(seen.as_in_the_case(*at)),
                actual=str(len(chosen)),
                detail="\n".join(lines[:_MOST_LISTED]),
            )


def _named_requests(seen: Seen) -> Iterator[tuple[Sent, str | None]]:
    """Yield the requests with their objects' names. A declared replacement is one update."""
    replaced = seen.replaced
    for sent in seen.sent:
        name = seen.names.get(sent.call.id or "")
        if (created := seen.names.get(sent.created_id or "")) in replaced:
            update = sent.call._replace(action="update")
            yield dataclasses.replace(sent, call=update), created
        elif name not in replaced or sent.call.action != "remove":
            yield sent, name


def _near_misses(selector: Selector, named: Named) -> Iterator[str]:
    """Show what the requests held that would match but for their body."""
    lax = selector._replace(body={})
    for sent, name in named:
        body = json_body(sent.request)
        if body is not None and selects(lax, sent, name) and not selects(selector, sent, name):
            held = (f"{path} is {written(lookup(body, path))}" for path in selector.body)
            yield f"not {sent.summary}, where {', '.join(held)}"
