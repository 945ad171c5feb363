"""Gives a placeholder to each id, version and time that the service has issued in a run."""

import contextlib
import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from conformance._engine.family.trial import Trial
from conformance._families.reconcile.client.ledger import Ledger
from conformance._families.reconcile.proxy.tracking import Tracking

_TIMES = ("created_at", "updated_at", "archived_at")
_VERSIONS = ("latest_version_id", "latest_version")


def note_issued_values(trial: Trial, ledger: Ledger, tracking: Tracking) -> None:
    owners = {id: tracking.made_for(id) or kind for id, kind in ledger.created.items()}
    # Objects count in the order in which their name had them, which parallel calls do not change.
    counts: Counter[object] = Counter()
    for id, name in tracking.names.items():
        counts[name] += 1
        number = f" {counts[name]}" if counts[name] > 1 else ""
        if id in ledger.created:
            trial.volatile.add(id, f"{{id{number} of {name}}}")
    for id, owner in owners.items():
        trial.volatile.add(id, f"{{untracked id of {owner}}}")
    versions: set[str] = set()
    for found in _objects_in_replies(trial):
        trial.volatile.add(str(found.get("request_id") or ""), "{request}")
        trial.volatile.add(str(found.get("next_page") or ""), "{page}")
        schedule = found.get("schedule") or {}
        times = [*map(found.get, _TIMES), schedule.get("last_run_at")]
        for time in filter(None, [*times, *(schedule.get("upcoming_runs_at") or ())]):
            trial.volatile.add_time(str(time))
        skill = found.get("skill_id") or found.get("id")
        keys = ("id", "version") if "skill_id" in found else _VERSIONS
        for version in (str(found[key]) for key in keys if found.get(key) and skill in owners):
            if version not in versions:
                # A version has a number in the API's old shape, and an id in both.
                form = "version" if version.isdecimal() else "version id"
                versions.add(version)
                counts[skill, form] += 1
                trial.volatile.add(version, f"{{{form} {counts[skill, form]} of {owners[skill]}}}")


def _objects_in_replies(trial: Trial) -> Iterator[Any]:
    for exchange in trial.requests:
        with contextlib.suppress(ValueError, RecursionError):
            body = json.loads(exchange.response)
            if isinstance(body, dict):
                yield from (body, *(body.get("data") or ()))
