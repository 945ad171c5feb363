"""Finds what killed runs left behind. Only what is provably a finished run's may be removed."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from conformance._base.run_ids import is_named_for, run_ids_in
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.client.leftovers import children, label, occupying
from conformance._families.reconcile.client.objects import Objects
from conformance._live.lease import in_progress
from conformance._live.settings import LIVE_CASE_SECONDS

SAFE_AGE = timedelta(seconds=2 * LIVE_CASE_SECONDS)
"""No live case lasts this long, wherever it runs."""


@dataclass(frozen=True)
class Leftover:
    run_id: str
    kind: str
    id: str
    name: str
    spared: str | None = None
    """Why it must be left alone."""


def find_leftovers(
    objects: Objects, *, run_ids: Collection[str], older_than: timedelta, prefix: str
) -> list[Leftover]:
    """Return what the given runs left, or else all runs idle for `older_than`, in removal order."""
    candidates = list(_candidates(objects, prefix))
    idle: dict[str, timedelta] = {}
    for found, age in candidates:
        idle[found.run_id] = min(age, idle.get(found.run_id, age))
    # Leases are read after the lists, so a run that began meanwhile is seen to be in progress.
    chosen = {
        run_id: _why_spared(in_progress(run_id), named=bool(run_ids), idle=age)
        for run_id, age in idle.items()
        if (run_id in run_ids if run_ids else age >= older_than)
    }
    leftovers = [
        replace(found, spared=chosen[found.run_id] or _why_not_ours(found, prefix))
        for found, _ in candidates
        if found.run_id in chosen
    ]
    # What lies in an object shares its run, and is spared with it.
    leftovers += [
        Leftover(parent.run_id, kind, found["id"], label(kind, found), parent.spared)
        for parent in leftovers
        for kind, found in children(objects, parent.kind, parent.id)
    ]
    return sorted(leftovers, key=lambda leftover: list(KINDS).index(leftover.kind))


def _why_spared(running: bool | None, *, named: bool, idle: timedelta) -> str | None:
    if running:
        return "its run is in progress"
    if running is None and not named and idle < SAFE_AGE:
        return "its run may be in progress on another machine; wait, or name it with --run"
    return None


def _why_not_ours(found: Leftover, prefix: str) -> str | None:
    if is_named_for(found.name, found.run_id, prefix):
        return None
    return f"its name does not begin with {prefix}{found.run_id}; see --prefix"


def _candidates(objects: Objects, prefix: str) -> Iterator[tuple[Leftover, timedelta]]:
    """Yield each object that has a run id in its name, with the time since it last changed."""
    now = datetime.now(UTC)
    for kind in (kind for kind in KINDS if not KINDS[kind].parent):
        for found in occupying(objects, kind):
            name = label(kind, found)
            if kind == "skill" and not any(is_named_for(name, r, prefix) for r in run_ids_in(name)):
                own_name = (objects.find(kind, found["id"]) or {}).get("name", "")
                name = own_name if run_ids_in(own_name) else name
            age = max(timedelta(0), now - datetime.fromisoformat(found["updated_at"]))
            for run_id in run_ids_in(name)[:1]:
                yield Leftover(run_id, kind, found["id"], name), age
