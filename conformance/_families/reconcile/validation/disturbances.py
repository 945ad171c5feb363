"""Checks of what disturbs a step: its edits elsewhere, its faults and their selectors."""

from collections.abc import Iterator, Mapping
from typing import Any

from conformance._base.errors import Problem
from conformance._engine.loaders.inputs import path_flaws
from conformance._families.reconcile.cases.kinds import KINDS, update_schema
from conformance._families.reconcile.cases.model import Ref
from conformance._families.reconcile.cases.skill_files import decoded
from conformance._families.reconcile.cases.states import with_refs
from conformance._families.reconcile.cases.steps import PAUSES, REMOVALS
from conformance._families.reconcile.validation.files import skill_flaw
from conformance._families.reconcile.validation.history import History
from conformance._families.reconcile.validation.paths import check_request_path, check_value
from conformance._families.reconcile.validation.resources import body_violations, describe_violation
from conformance._format.matchers import VALUE_MATCHERS
from conformance._format.pointers import Pointer
from conformance._format.values import walk


def check_disturbances(history: History, index: int, step: Mapping[str, Any]) -> Iterator[Problem]:
    at: Pointer = ("steps", index)
    for name, edit in step.get("remote", {}).items():
        yield from _check_edit(history, (*at, "remote", name), name, edit, history.earlier_kinds)
    for number, fault in enumerate(step.get("faults", ())):
        where = (*at, "faults", number)
        if history.is_malformed(where):
            continue
        yield from check_selector(history, (*where, "request"), fault.get("request", {}))
        if fault["fault"] == "edit":
            yield from _check_edit_fault(history, where, fault)
    if step.get("retry") and "error" in step.get("expect", {}):
        message = "`retry` needs the step to succeed and `error` needs it to fail; keep one"
        yield history.problem((*at, "retry"), message, key=True)


def check_selector(history: History, at: Pointer, selector: Mapping[str, Any]) -> Iterator[Problem]:
    """Refuse a selector that no request can match, since `count: 0` would then always hold."""
    name, kind = selector.get("resource"), selector.get("kind")
    if "body" in selector:
        yield from _check_selected_body(history, (*at, "body"), selector)
    if name is None:
        return
    yield from history.unknown_name((*at, "resource"), name, history.kinds)
    if selector.get("action") in ("create", "list"):
        message = f"a {selector['action']} names no object; select it by `kind`"
        yield history.problem((*at, "resource"), message, key=True)
    elif kind and history.kinds.get(name, kind) not in (kind, ""):
        yield history.problem((*at, "kind"), f"{name!r} has another kind; remove `kind`")


def _check_selected_body(
    history: History, at: Pointer, selector: Mapping[str, Any]
) -> Iterator[Problem]:
    kind = selector.get("kind") or history.kinds.get(selector.get("resource", ""))
    if kind == "skill" or selector.get("action") in ("read", "list", "remove"):
        yield history.problem(at, "such a request has no JSON body; remove `body`", key=True)
        return
    kinds = [kind] if kind else history.distinct_kinds
    for path, expected in selector["body"].items():
        yield from check_request_path(history, (*at, path), kinds, path)
        yield from check_value(history, (*at, path), expected, VALUE_MATCHERS)


def _check_edit_fault(history: History, at: Pointer, fault: Mapping[str, Any]) -> Iterator[Problem]:
    name, words = fault["resource"], [key for key in (*REMOVALS, "patch", "files") if key in fault]
    edit = words[0] if words and words[0] in REMOVALS else fault
    if isinstance(edit, str) and words[1:]:
        yield history.problem((*at, words[1]), f"give either `{edit}` or `{words[1]}`", key=True)
    else:
        # A request may follow the object's create within one step.
        kinds = history.kinds if "request" in fault else history.earlier_kinds
        yield from _check_edit(history, at, name, edit, kinds)


def _check_edit(
    history: History,
    at: Pointer,
    name: str,
    edit: str | Mapping[str, Any],
    kinds: Mapping[str, str],
) -> Iterator[Problem]:
    kind = kinds.get(name)
    if kind is None and name in history.kinds:
        message = f"{name!r} is not on the server yet; move this edit to a later step"
        yield history.problem(at, message, key=True)
    elif kind is None:
        yield from history.unknown_name(at, name, kinds)
    elif not kind or history.is_malformed(at):
        return
    elif isinstance(edit, str):
        if edit == "purge" and not KINDS[kind].deletes:
            yield history.problem(at, f"the API cannot delete kind {kind}; write `archive`")
        elif edit in PAUSES and "status" not in KINDS[kind].switches:
            yield history.problem(at, f"the API cannot {edit} kind {kind}; remove this")
    elif kind == "skill":
        yield from _check_new_version(history, at, edit)
    elif "files" in edit or not edit.get("patch"):
        yield history.problem(at, f"kind {kind} is edited by a non-empty `patch` alone", key=True)
    else:
        yield from _check_patch(history, (*at, "patch"), kind, edit["patch"])


def _check_new_version(history: History, at: Pointer, edit: Mapping[str, Any]) -> Iterator[Problem]:
    files = decoded(edit.get("files", {}))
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
    metadata = patch.get("metadata")
    for key, value in metadata.items() if isinstance(metadata, dict) else ():
        if value is None and key not in history.written_keys:
            message = f"this null deletes nothing, since the case never sets {key!r}"
            yield history.problem((*at, "metadata", key), message, key=True, warning=True)
    for violation in () if refs else body_violations(history, update_schema(kind), patch):
        message = describe_violation(violation, ("patch",))
        yield history.problem((*at, *violation.pointer), message, key=violation.about_key)
