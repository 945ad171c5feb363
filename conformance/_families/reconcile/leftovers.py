"""Finding and removing objects without the tool's help, for teardown and for sweeps."""

from collections.abc import Iterator, Mapping
from datetime import datetime

from conformance._base.errors import RemoteError
from conformance._families.reconcile.kinds import KINDS
from conformance._families.reconcile.ledger import is_gone
from conformance._families.reconcile.remote import Json, Remote


def label(kind: str, found: Json) -> str:
    """The object's name. A skill has two, and a tool is free to choose the displayed one."""
    return str(found.get(KINDS[kind].label_field) or "")


def occupying(remote: Remote, kind: str, since: datetime | None = None) -> Iterator[Json]:
    """The objects of a kind that are active, or that count against a quota all the same."""
    if kind == "skill":
        yield from remote._list_skills()
        return
    traits = KINDS[kind]
    query = {"include_archived": "true"} if traits.archived_use_quota else {}
    if since and traits.lists_by_age:
        query["created_at[gte]"] = since.strftime("%Y-%m-%dT%H:%M:%SZ")
    yield from (o for o in remote._list(kind, query) if traits.archived_use_quota or not is_gone(o))


def must_delete(kind: str) -> bool:
    return KINDS[kind].archived_use_quota or not KINDS[kind].archives


def remove_all(remote: Remote, kinds: Mapping[str, str]) -> dict[str, RemoteError]:
    """Remove these ids, dependants first. Returns why, for each that is still there."""
    pending = sorted(kinds, key=lambda id: list(KINDS).index(kinds[id]))
    errors: dict[str, RemoteError] = {}
    # Twice, since one object may have held up another.
    for _ in range(2):
        errors = {}
        for id in pending:
            try:
                remote._remove(kinds[id], id, delete=must_delete(kinds[id]))
            except RemoteError as error:
                errors[id] = error
        pending = list(errors)
    return errors
