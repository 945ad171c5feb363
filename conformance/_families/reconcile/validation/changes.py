"""Checks of what a step does to the files and the tool's state: rename, change and import."""

from collections.abc import Iterator, Mapping
from typing import Any

from conformance._base.errors import Problem
from conformance._families.reconcile.cases.model import Resource
from conformance._families.reconcile.validation.history import History
from conformance._format.pointers import Pointer


def check_rename(history: History, index: int, step: Mapping[str, Any]) -> Iterator[Problem]:
    """Check a step's `rename`, and carry out the part of it that is valid."""
    valid: dict[str, str] = {}
    taken = set(history.state)
    for old, new in step.get("rename", {}).items():
        at = ("steps", index, "rename", old)
        if index == 0:
            yield history.problem(at, "nothing exists yet; rename it in a later step", key=True)
        elif old not in history.state:
            yield from history.unknown_name(at, old, history.state)
        elif new in taken:
            yield history.problem(at, f"{new!r} is in use; choose a name that no resource has")
        else:
            valid[old] = new
            taken.add(new)
    history.rename(valid)


def check_import(history: History, index: int, step: Mapping[str, Any]) -> Iterator[Problem]:
    for number, name in enumerate(step.get("import", ())):
        at = ("steps", index, "import", number)
        yield from history.unknown_name(at, name, history.state)
        is_new = name in history.state and name not in history.earlier_state
        # The runner makes the object of a resource that a later step adds, but uploads no skill.
        if is_new and (index == 0 or history.state[name].kind == "skill"):
            yield history.problem(at, f"{name!r} has no object yet; import it in a later step")


def check_change(history: History, index: int, step: Mapping[str, Any]) -> Iterator[Problem]:
    at: Pointer = ("steps", index, "change")
    if index == 0 and step.get("change"):
        message = "the first step cannot have a `change`; put this into `resources`"
        yield history.problem(at, message, key=True)
    for name, patch in step.get("change", {}).items():
        old = history.state.get(name)
        if history.is_malformed((*at, name)):
            continue
        if patch is None:
            yield from history.unknown_name((*at, name), name, history.state)
        elif old is None and "kind" not in patch:
            hint = f"give it a `kind` to add it, or {history.hint(name, history.state)}"
            yield history.problem((*at, name), f"{name!r} is a new name; {hint}", key=True)
        elif old and old.kind and patch.get("kind", old.kind) != old.kind:
            message = f"{name!r} has kind {old.kind}; remove it in one step and add it in the next"
            yield history.problem((*at, name, "kind"), message)
        elif old is None or history.is_well_formed(name):
            yield from _check_nulls(history, (*at, name), old or Resource(""), patch)


def _check_nulls(
    history: History, at: Pointer, old: Resource, patch: Mapping[str, Any]
) -> Iterator[Problem]:
    files = history.folders.get(patch["files_from"], {}) if "files_from" in patch else old.files
    for part, before in (("body", old.body), ("files", files)):
        for pointer, keys in _idle_nulls(before, patch.get(part, {}), (*at, part)):
            hint = history.hint(pointer[-1], keys)
            message = f"this null deletes nothing, since {pointer[-1]!r} is not there; {hint}"
            yield history.problem(pointer, message, key=True, warning=True)


def _idle_nulls(
    before: Any, patch: Mapping[str, Any], at: Pointer
) -> Iterator[tuple[Pointer, Mapping[str, Any]]]:
    """Yield each null of a merge patch that has no key to delete, with the keys beside it."""
    before = before if isinstance(before, dict) else {}
    for key, value in patch.items():
        if value is None and key not in before:
            yield (*at, key), before
        elif isinstance(value, dict):
            yield from _idle_nulls(before.get(key), value, (*at, key))
