"""Finds and removes objects without the tool's help, for teardown and for sweeps."""

from collections.abc import Iterator, Mapping
from datetime import datetime

from conformance._base.errors import NotFound, RemoteError
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.client.ledger import Json, is_gone
from conformance._families.reconcile.client.objects import Objects


def label(kind: str, found: Json) -> str:
    """Return the object's name. A skill has two, and a tool is free to choose this one."""
    return str(found.get(KINDS[kind].label_field) or "")


def occupying(objects: Objects, kind: str, since: datetime | None = None) -> Iterator[Json]:
    """Yield the objects of a kind that are active, or that count against a quota all the same."""
    if kind == "skill":
        yield from objects.skills()
        return
    traits = KINDS[kind]
    query = {"include_archived": "true"} if traits.archived_use_quota else {}
    if since and traits.lists_by_age:
        query["created_at[gte]"] = since.strftime("%Y-%m-%dT%H:%M:%SZ")
    for found in objects.client.list(kind, query):
        if traits.archived_use_quota or not is_gone(found):
            yield found


def children(objects: Objects, parent: str, parent_id: str) -> Iterator[tuple[str, Json]]:
    """Yield the active objects that lie in another, each with its kind."""
    for kind in (kind for kind in KINDS if KINDS[kind].parent == parent):
        try:
            listed = list(objects.client.list(kind, {}, parent_id=parent_id))
        except NotFound:
            # The parent has gone meanwhile, and they with it.
            return
        yield from ((kind, found) for found in listed if not is_gone(found))


def must_delete(kind: str) -> bool:
    return KINDS[kind].archived_use_quota or not KINDS[kind].archives


def remove_all(objects: Objects, kinds: Mapping[str, str]) -> dict[str, RemoteError]:
    """Remove these ids, dependants first. Return the error of each that is still there."""
    pending = sorted(kinds, key=lambda id: list(KINDS).index(kinds[id]))
    errors: dict[str, RemoteError] = {}
    # Twice, since one object may have held up another.
    for _ in range(2):
        errors = {}
        for id in pending:
            try:
                objects.remove(kinds[id], id, delete=must_delete(kinds[id]))
            except RemoteError as error:
                errors[id] = error
        pending = list(errors)
    return errors
