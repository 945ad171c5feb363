"""Desired state: how it is read from a case's data, and carried from step to step."""

import graphlib
from collections.abc import Callable, Mapping
from typing import Any

from conformance._families.reconcile.cases.model import Desired, Ref, Resource
from conformance._families.reconcile.cases.skill_files import Files, decoded
from conformance._format.pointers import Pointer
from conformance._format.values import merge_patch

Folders = Mapping[str, Files]
"""The content of each folder that a case names with `files_from`."""


def with_refs(value: Any) -> Any:
    """Return a copy in which each `{$ref: name}` is a `Ref`, and so one indivisible value."""
    if isinstance(value, str):
        return value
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


def refs_of(resource: Resource) -> dict[Pointer, Ref]:
    found: dict[Pointer, Ref] = {}
    _gather_refs(resource.body, (), found)
    return found


def _gather_refs(value: Any, at: Pointer, found: dict[Pointer, Ref]) -> None:
    """Unlike `walk`, this makes no pointer for the many values that are plain."""
    for key, child in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(child, Ref):
            found[*at, key] = child
        elif isinstance(child, (dict, list)):
            _gather_refs(child, (*at, key), found)


def dependency_order(state: Desired) -> list[str]:
    """Return the names, each after those that it refers to."""
    graph = {name: [ref.name for ref in refs_of(state[name]).values()] for name in sorted(state)}
    try:
        return list(graphlib.TopologicalSorter(graph).static_order())
    except graphlib.CycleError:
        # A step that expects an error may have a cycle on purpose.
        return list(graph)


def reached(names: set[str], links: set[tuple[str, str]]) -> set[str]:
    """Return the names, and all that a chain of links leads to from them."""
    wider = names | {target for name, target in links if name in names}
    return names if wider == names else reached(wider, links)


def _body(entry: Mapping[str, Any]) -> dict[str, Any]:
    return {key: with_refs(value) for key, value in entry.get("body", {}).items()}


def _files(old: Files, entry: Mapping[str, Any], folders: Folders | None) -> Files:
    base = (folders or {}).get(entry["files_from"], {}) if "files_from" in entry else old
    return dict(merge_patch(base, decoded(entry.get("files", {}))))


def initial_state(resources: Mapping[str, Any], folders: Folders | None = None) -> Desired:
    return {
        name: Resource(entry.get("kind", ""), _body(entry), _files({}, entry, folders))
        for name, entry in resources.items()
    }


def next_state(
    state: Desired, change: Mapping[str, Any], folders: Folders | None = None
) -> Desired:
    changed = dict(state)
    for name, patch in change.items():
        if patch is None:
            changed.pop(name, None)
            continue
        old = state.get(name, Resource(patch.get("kind", "")))
        body = merge_patch(old.body, _body(patch))
        changed[name] = Resource(old.kind, body, _files(old.files, patch, folders))
    return changed


def renamed(state: Desired, old_to_new: Mapping[str, str]) -> Desired:
    """Return the state under its new names, which the references follow."""
    if not old_to_new:
        return state

    def follow(_: Pointer, ref: Ref) -> Ref:
        return Ref(old_to_new.get(ref.name, ref.name))

    return {
        old_to_new.get(name, name): Resource(old.kind, replace_refs(old.body, follow), old.files)
        for name, old in state.items()
    }


def with_written_refs(value: Any, names: Mapping[str, str]) -> Any:
    """Return a copy with each `Ref` as a case writes it, under its new name if it has one."""
    return replace_refs(value, lambda _, ref: {"$ref": names.get(ref.name, ref.name)})
