"""Desired state: read from a case's data, and carried from step to step."""

from collections.abc import Callable, Mapping
from typing import Any

from conformance._families.reconcile.model import Desired, Ref, Resource
from conformance._format.document import Pointer
from conformance._format.values import merge_patch


def with_refs(value: Any) -> Any:
    """A copy in which each `{$ref: name}` is a `Ref`, and so one indivisible value."""
    if isinstance(value, list):
        return [with_refs(item) for item in value]
    if not isinstance(value, dict):
        return value
    if len(value) == 1 and isinstance(value.get("$ref"), str):
        return Ref(value["$ref"])
    return {key: with_refs(item) for key, item in value.items()}


def replace_refs(value: Any, replace: Callable[[Pointer, Ref], Any], at: Pointer = ()) -> Any:
    if isinstance(value, Ref):
        return replace(at, value)
    if isinstance(value, list):
        return [replace_refs(item, replace, (*at, index)) for index, item in enumerate(value)]
    if isinstance(value, dict):
        return {key: replace_refs(item, replace, (*at, key)) for key, item in value.items()}
    return value


def _body(entry: Mapping[str, Any]) -> dict[str, Any]:
    return {key: with_refs(value) for key, value in entry.get("body", {}).items()}


def initial_state(resources: Mapping[str, Any]) -> Desired:
    return {
        name: Resource(entry.get("kind", ""), _body(entry), entry.get("files", {}))
        for name, entry in resources.items()
    }


def next_state(state: Desired, change: Mapping[str, Any]) -> Desired:
    changed = dict(state)
    for name, patch in change.items():
        if patch is None:
            changed.pop(name, None)
            continue
        old = state.get(name, Resource(patch.get("kind", "")))
        changed[name] = Resource(
            old.kind,
            merge_patch(old.body, _body(patch)),
            merge_patch(old.files, patch.get("files", {})),
        )
    return changed
