"""A step's plan and the whole server state, in a form that is equal for equal behaviour.

This is the one place that normalises, for parity, the oracle and the fuzzer. Ids and current
versions become the matchers `{$id: name}` and `{$version: name}`, the run id becomes `{run}`, and
times go. What the adapter declares makes no difference: a set has the order of the case's body, and
what a new order would have changed counts as changed. Every other list keeps its order.
"""

import json
from collections.abc import Mapping
from typing import Any

from conformance._engine.model.placeholders import RUN
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.cases.model import Action, Plan, Planned
from conformance._families.reconcile.cases.skill_files import as_written
from conformance._families.reconcile.checks.seen import Seen
from conformance._families.reconcile.checks.seen.orders import arranged
from conformance._families.reconcile.client.ledger import Json, is_gone
from conformance._families.reconcile.proxy.gateway import Gateway
from conformance._families.reconcile.proxy.tracking import Tracking
from conformance._format.values import map_text

ARCHIVED, DELETED = "archived", "deleted"
EARLIER = "$earlier"
"""`{$earlier: name}` is an object, or a skill's version, that `name` has moved on from."""

_UNSTABLE = (
    *("id", "latest_version_id", "memory_version_id"),
    *("created_at", "updated_at", "archived_at"),
)
_UNSTABLE_IN_SCHEDULE = ("last_run_at", "upcoming_runs_at")


def observe(seen: Seen, gateway: Gateway, tracking: Tracking) -> Json:
    kinds = dict(gateway.ledger.created)
    objects = {id: gateway.objects.find(kind, id) for id, kind in kinds.items()}
    names = _Names(objects, tracking, gateway)
    server: Json = {}
    others = []
    for id, found in objects.items():
        name = tracking.name_of(id)
        if name and names.is_current(id):
            found = found and _undeclared(found, name, seen)
            server[name] = _state(kinds[id], found, gateway, names)
        else:
            state = _state(kinds[id], found, gateway, names)
            others.append({"kind": kinds[id], "was": name, "state": state})
    others.sort(key=lambda other: json.dumps(other, sort_keys=True))
    plan = {**(seen.attempt.plan or {}), **seen.reorders}
    left = {
        "plan": _plan(plan) if seen.is_settled else "error",
        "server": dict(sorted(server.items())),
        "untracked": others,
    }
    return dict(map_text(left, lambda text: text.replace(seen.run_id, RUN)))


def _undeclared(found: Json, name: str, seen: Seen) -> Json:
    """Return the object as a tool with no declarations would have left it."""
    found = dict(arranged(found, name, seen))
    if "version" in found:
        found["version"] += seen.spared_updates[name]
    # Of the empty values, the service tells only this one from none.
    if found.get("type") == "environment" and "description" in seen.emptied.get(name, ()):
        found["description"] = found.get("description") or None
    return found


def _plan(plan: Plan) -> Json:
    def line(planned: Planned) -> Any:
        return {"update": sorted(planned.fields)} if planned.fields else str(planned.action)

    return {name: line(plan[name]) for name in sorted(plan) if plan[name].action != Action.NOOP}


def _state(kind: str, found: Json | None, gateway: Gateway, names: "_Names") -> Json | str:
    if found is None or is_gone(found):
        return ARCHIVED if found else DELETED
    state = {key: value for key, value in found.items() if key not in _UNSTABLE}
    if schedule := state.get("schedule"):
        state["schedule"] = {k: v for k, v in schedule.items() if k not in _UNSTABLE_IN_SCHEDULE}
    state = names.within(state)
    if kind == "skill":
        files = gateway.objects.files(found["id"])
        state["files"] = {path: as_written(content) for path, content in files.items()}
    return dict(sorted(state.items()))


class _Names:
    def __init__(
        self, objects: Mapping[str, Json | None], tracking: Tracking, gateway: Gateway
    ) -> None:
        self._gateway = gateway
        self._objects = objects
        self._tracking = tracking

    def within(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self.within(item) for item in value]
        if isinstance(value, dict):
            named = {key: self.within(item) for key, item in value.items()}
            target = value.get("skill_id", value.get("id"))
            if "version" in value and isinstance(target, str) and target in self._objects:
                named["version"] = self._version(target, value["version"])
            return named
        if isinstance(value, str) and value in self._objects:
            name = self._tracking.name_of(value)
            return {"$id" if self.is_current(value) else EARLIER: name}
        return value

    def is_current(self, id: str) -> bool:
        name = self._tracking.name_of(id)
        return name is not None and self._tracking.last[name].id == id

    def _version(self, id: str, version: Any) -> Any:
        name, target = self._tracking.name_of(id), self._objects[id] or {}
        fields = {kind.version_field for kind in KINDS.values()}
        if self.is_current(id) and any(target.get(field or "") == version for field in fields):
            return {"$version": name}
        is_skill = target.get("type") == "skill" and self.is_current(id)
        if is_skill and version in self._gateway.objects.old_version_names(id):
            return {"$version": name}
        # An agent's versions count from 1 in every run, and `latest` floats.
        return version if isinstance(version, int) or version == "latest" else {EARLIER: name}
