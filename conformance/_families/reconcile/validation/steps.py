"""Checks of what a step does: its change, its remote edits and its faults."""

from collections.abc import Iterator, Mapping
from typing import Any

from conformance._base.errors import Problem
from conformance._engine.inputs import path_flaws
from conformance._families.reconcile.kinds import KINDS, update_schema
from conformance._families.reconcile.model import Ref
from conformance._families.reconcile.states import with_refs
from conformance._families.reconcile.validation.history import History
from conformance._families.reconcile.validation.resources import (
    body_violations,
    skill_flaw,
    word_violation,
)
from conformance._format.document import Pointer
from conformance._format.values import choose_from, walk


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
            hint = f"give it a `kind` to add it, or {choose_from(name, history.state)}"
            yield history.problem((*at, name), f"{name!r} is a new name; {hint}", key=True)
        elif old and old.kind and patch.get("kind", old.kind) != old.kind:
            message = f"{name!r} has kind {old.kind}; remove it in one step and add it in the next"
            yield history.problem((*at, name, "kind"), message)


def check_disturbances(history: History, index: int, step: Mapping[str, Any]) -> Iterator[Problem]:
    at: Pointer = ("steps", index)
    for name, edit in step.get("remote", {}).items():
        yield from _check_edit(history, (*at, "remote", name), name, edit)
    for number, fault in enumerate(step.get("faults", ())):
        where = (*at, "faults", number)
        if history.is_malformed(where):
            continue
        yield from check_selector(history, (*where, "request"), fault.get("request", {}))
        if fault["fault"] == "edit":
            yield from _check_edit(history, where, fault["resource"], fault)
    if step.get("retry") and "error" in step.get("expect", {}):
        message = "`retry` needs the step to succeed and `error` needs it to fail; keep one"
        yield history.problem((*at, "retry"), message, key=True)


def check_selector(history: History, at: Pointer, selector: Mapping[str, Any]) -> Iterator[Problem]:
    """Refuses a selector that no request can match, since `count: 0` would then always hold."""
    name, kind = selector.get("resource"), selector.get("kind")
    if name is None:
        return
    yield from history.unknown_name((*at, "resource"), name, history.kinds)
    if selector.get("action") in ("create", "list"):
        message = f"a {selector['action']} names no object; select it by `kind`"
        yield history.problem((*at, "resource"), message, key=True)
    elif kind and history.kinds.get(name, kind) not in (kind, ""):
        yield history.problem((*at, "kind"), f"{name!r} has another kind; remove `kind`")


def _check_edit(
    history: History, at: Pointer, name: str, edit: str | Mapping[str, Any]
) -> Iterator[Problem]:
    kind = history.earlier_kinds.get(name)
    if kind is None and name in history.kinds:
        message = f"{name!r} is not on the server yet; move this edit to a later step"
        yield history.problem(at, message, key=True)
    elif kind is None:
        yield from history.unknown_name(at, name, history.earlier_kinds)
    elif not kind or history.is_malformed(at):
        return
    elif isinstance(edit, str):
        if edit == "purge" and not KINDS[kind].deletes:
            yield history.problem(at, f"the API cannot delete kind {kind}; write `archive`")
    elif kind == "skill":
        yield from _check_new_version(history, at, edit)
    elif "files" in edit or not edit.get("patch"):
        yield history.problem(at, f"kind {kind} is edited by a non-empty `patch` alone", key=True)
    else:
        yield from _check_patch(history, (*at, "patch"), kind, edit["patch"])


def _check_new_version(history: History, at: Pointer, edit: Mapping[str, Any]) -> Iterator[Problem]:
    files = edit.get("files", {})
    if flaw := skill_flaw(files):
        message = f"a skill is edited by `files`, the whole content of a new version: {flaw}"
        yield history.problem((*at, "files"), message, key=True)
    elif "patch" in edit:
        message = "`patch` is ignored beside `files`; remove it"
        yield history.problem((*at, "patch"), message, key=True, warning=True)
    for path, flaw in path_flaws(files):
        yield history.problem((*at, "files", path), flaw, key=True)


def _check_patch(history: History, at: Pointer, kind: str, patch: Any) -> Iterator[Problem]:
    refs = [pointer for pointer, value in walk(with_refs(patch)) if isinstance(value, Ref)]
    for pointer in refs:
        yield history.problem((*at, *pointer), "a $ref works only in a resource's body; remove it")
    for violation in () if refs else body_violations(history, update_schema(kind), patch):
        message = word_violation(violation, ("patch",))
        yield history.problem((*at, *violation.pointer), message, key=violation.about_key)
