"""Takes resources out of a case, with all that the case says about them."""

from collections.abc import Collection, Mapping
from typing import Any

from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.cases.states import reached

Json = dict[str, Any]

_EVENTS = ("rename", "change", "remote", "import", "faults")


def subjects(case: ReconcileCase) -> set[str]:
    """Return the names that the case is about. The others are there to be referred to."""
    return case.resource_kinds.keys() - {target for _, target in case.references}


def only(case: ReconcileCase, names: Collection[str]) -> ReconcileCase:
    """Return the case with these names, and those that they need."""
    kept = reached({*names}, case.links)
    kinds = {case.resource_kinds[name] for name in kept}
    data = {
        **case.data,
        "resources": _among(case.data.get("resources", {}), kept),
        "steps": [_step(step, kept, kinds) for step in case.data["steps"]],
    }
    return case.with_data(data)


def without(case: ReconcileCase, names: Collection[str]) -> ReconcileCase | None:
    """Return the case less these names and their dependants, unless that leaves nothing to test."""
    gone = reached({*names}, {(target, name) for name, target in case.links})
    rest = only(case, subjects(case) - gone)
    is_idle = any(_has(case, event) and not _has(rest, event) for event in ("faults", "import"))
    is_idle |= _has(case, *_EVENTS) and not _has(rest, *_EVENTS)
    # An expected error may have had its cause in the part of a step that has gone.
    is_idle |= any(
        "error" in new.get("expect", {}) and any(old.get(key) != new.get(key) for key in _EVENTS)
        for old, new in zip(case.data["steps"], rest.data["steps"], strict=True)
    )
    return None if is_idle or not rest.resource_kinds else rest


def _has(case: ReconcileCase, *events: str) -> bool:
    return any(step.get(event) for step in case.data["steps"] for event in events)


def _among(by_name: Mapping[str, Any], kept: Collection[str]) -> Json:
    return {name: value for name, value in by_name.items() if name in kept}


def _step(step: Json, kept: set[str], kinds: set[str]) -> Json:
    """A step stays even if it comes to nothing, so that the others keep their numbers."""

    def is_about_them(selector: Mapping[str, Any]) -> bool:
        return selector.get("resource") in (None, *kept) and selector.get("kind") in (None, *kinds)

    def trimmed(part: Json, key: str) -> Any:
        value = part[key]
        if key in ("faults", "requests"):
            return [e for e in value if is_about_them(e) and is_about_them(e.get("request", {}))]
        if key in ("import", "gone"):
            return [name for name in value if name in kept]
        return _among(value, kept) if key in (*_EVENTS, "plan", "files") else value

    def whole(part: Json) -> Json:
        parts = {key: trimmed(part, key) for key in part}
        # An empty plan is an expectation. Anything else that is empty says nothing.
        return {key: value for key, value in parts.items() if value or key == "plan"}

    rest, expect = whole(step), whole(step.get("expect", {}))
    if any(event in step and event not in rest for event in _EVENTS):
        # What would have caused these has gone.
        expect = {key: expect[key] for key in expect if key not in ("error", "warning")}
    if "change" in step and "change" not in rest:
        rest.pop("faults", None)
    rest.pop("expect", None)
    return {**rest, "expect": expect} if expect else rest
