"""Finds the transitions that a case takes each field through, where it checks the outcome."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from conformance._families.reconcile.authoring.declared import declared
from conformance._families.reconcile.authoring.fields import (
    BodyField,
    body_fields,
    field_path,
)
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.cases.kinds import KINDS, generic_path
from conformance._families.reconcile.cases.model import Desired, Ref
from conformance._families.reconcile.cases.steps import Step
from conformance._format.matchers import as_matcher
from conformance._format.pointers import format_path
from conformance._format.values import merge_patch, walk

TRANSITIONS = ("create", "set later", "change", "clear", "set again", "drift")
SLOT = "slot"

Values = Mapping[str, Any]
"""What a resource declares, by the path at which the service would show it."""

_EMPTY = ({"$len": 0}, {"$unset": True})


class Cell(NamedTuple):
    kind: str
    path: str
    transition: str
    """One of `TRANSITIONS`, or `SLOT` for a reference that stands at this path."""


def fields_with_files(kind: str) -> tuple[BodyField, ...]:
    """Return the fields of the body, and for a skill its files as one more."""
    files = (BodyField(kind, "files", "mapping", required=False),) if kind == "skill" else ()
    return (*body_fields(kind), *files)


def transitions(case: ReconcileCase) -> Iterator[Cell]:
    before: dict[str, Values] = {}
    once_set: dict[str, set[str]] = defaultdict(set)
    for step in case.steps:
        if step.expect.error is not None:
            continue
        now = {name: _values(name, step.desired) for name in step.desired}
        # A renamed resource is no new object, so its new name must not count as a create.
        before = {step.rename.get(name, name): values for name, values in before.items()}
        for name, resource in step.desired.items():
            checked = _checked(step, name)
            edited = _edited(step, name)
            for each in fields_with_files(resource.kind):
                old, new = _within(before.get(name, {}), each.path), _within(now[name], each.path)
                if checked.sees(old, new):
                    again = each.path in once_set[name]
                    transition = _transition(each, old, new, again) if name in before else "create"
                    yield Cell(resource.kind, each.path, transition)
                if edited is not None and checked.sees(_within(edited, each.path), old):
                    yield Cell(resource.kind, each.path, "drift")
                if new:
                    once_set[name].add(each.path)
            for pointer, value in walk(dict(resource.body)):
                if isinstance(value, Ref) and checked.covers(slot := generic_path(pointer)):
                    yield Cell(resource.kind, slot, SLOT)
        before = now


def _transition(field: BodyField, old: Values, new: Values, again: bool) -> str:
    if not new or (field.path == "files" and new.keys() < old.keys()):
        return "clear"
    if not old or (field.path == "files" and new.keys() > old.keys()):
        return "set again" if again and not old else "set later"
    return "change"


def _values(name: str, desired: Desired) -> Values:
    resource = desired[name]
    values = {path: value for path, value in declared(name, desired) if value not in _EMPTY}
    for pointer, value in walk({**resource.body, "files": dict(resource.files)}):
        is_file = len(pointer) == 2 and pointer[0] == "files"
        if is_file or generic_path(pointer) in KINDS[resource.kind].write_only:
            values[format_path(pointer)] = value
    return values


def _edited(step: Step, name: str) -> Values | None:
    """Return the values after this step's edit on the service, if there is one."""
    edit, resource = step.remote.get(name), step.desired[name]
    if not isinstance(edit, Mapping):
        return None
    body = merge_patch(dict(resource.body), edit.get("patch", {}))
    edited = replace(resource, body=body, files=edit.get("files", resource.files))
    return _values(name, {**step.desired, name: edited})


def _within(values: Values, holder: str) -> Values:
    return {path: value for path, value in values.items() if _holds(holder, field_path(path))}


def _holds(holder: str, path: str) -> bool:
    return path == holder or path.startswith((f"{holder}.", f"{holder}["))


@dataclass
class _Checked:
    """The field paths that a step's expectations look at."""

    values: set[str] = field(default_factory=set)
    wholes: set[str] = field(default_factory=set)
    """Those whose expectation also settles everything within them."""

    def add(self, checks: Iterable[tuple[str, Any]]) -> None:
        for path, expected in checks:
            matcher = as_matcher(expected)
            if expected in _EMPTY or (matcher and matcher[0] == "$eq"):
                self.wholes.add(field_path(path))
            elif matcher is None:
                inner = (format_path(at) for at, _ in walk(expected))
                self.values.update(field_path(f"{path}.{each}") for each in inner)
            elif matcher[0] != "$set":
                self.values.add(field_path(path))

    def covers(self, path: str) -> bool:
        within = any(_holds(path, each) for each in self.values | self.wholes)
        return within or any(_holds(whole, path) for whole in self.wholes)

    def sees(self, old: Values, new: Values) -> bool:
        """Say whether one of the values that differ is checked."""
        moved = (path for path in {*old, *new} if old.get(path) != new.get(path))
        return any(self.covers(field_path(path)) for path in moved)


def _checked(step: Step, name: str) -> _Checked:
    checked = _Checked()
    checked.add(step.expect.remote.get(name, {}).items())
    for count in step.expect.requests:
        if count.selector.resource in (None, name) and count.least:
            checked.add(count.selector.body.items())
    if name in step.expect.files or name in step.from_folders:
        checked.wholes.add("files")
    return checked
