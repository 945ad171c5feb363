"""Finds what killed runs left behind. Only what is provably a finished run's may be removed."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from conformance._base.run_ids import run_ids_in
from conformance._families.reconcile.kinds import KINDS
from conformance._families.reconcile.leftovers import label, occupying
from conformance._families.reconcile.remote import Remote
from conformance._live.lease import in_progress
from conformance._live.settings import LIVE_CASE_SECONDS

DEFAULT_PREFIX = "cf-"
SAFE_AGE = timedelta(seconds=2 * LIVE_CASE_SECONDS)
"""No live case lasts this long, wherever it runs."""


@dataclass(frozen=True)
class Leftover:
    run_id: str
    kind: str
    id: str
    name: str
    spared: str | None
    """Why it must be left alone."""


@dataclass(frozen=True)
class _Candidate:
    run_id: str
    kind: str
    id: str
    name: str
    age: timedelta


def find_leftovers(
    remote: Remote, *, run_ids: Collection[str], older_than: timedelta, prefix: str
) -> list[Leftover]:
    """Of the given runs, or else of all runs whose last write is `older_than`; in removal order."""
    candidates = list(_candidates(remote))
    idle: dict[str, timedelta] = {}
    for found in candidates:
        idle[found.run_id] = min(found.age, idle.get(found.run_id, found.age))
    # Leases are read after the lists, so a run that began meanwhile is seen to be in progress.
    chosen = {
        run_id: _why_spared(in_progress(run_id), named=bool(run_ids), idle=age)
        for run_id, age in idle.items()
        if (run_id in run_ids if run_ids else age >= older_than)
    }
    return [
        Leftover(c.run_id, c.kind, c.id, c.name, chosen[c.run_id] or _why_not_ours(c, prefix))
        for c in candidates
        if c.run_id in chosen
    ]


def _why_spared(running: bool | None, *, named: bool, idle: timedelta) -> str | None:
    if running:
        return "its run is in progress"
    if running is None and not named and idle < SAFE_AGE:
        return "its run may be in progress on another machine; wait, or name it with --run"
    return None


def _why_not_ours(found: _Candidate, prefix: str) -> str | None:
    if re.match(rf"{re.escape(prefix)}{found.run_id}(?![^\W_])", found.name):
        return None
    return f"its name does not begin with {prefix}{found.run_id}; see --prefix"


def _candidates(remote: Remote) -> Iterator[_Candidate]:
    now = datetime.now(UTC)
    for kind in KINDS:
        for found in occupying(remote, kind):
            name = label(kind, found)
            if kind == "skill" and not run_ids_in(name):
                name = (remote._find(kind, found["id"]) or {}).get("name", "")
            age = max(timedelta(0), now - datetime.fromisoformat(found["updated_at"]))
            for run_id in run_ids_in(name)[:1]:
                yield _Candidate(run_id, kind, found["id"], name, age)
