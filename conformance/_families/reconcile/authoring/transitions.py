"""Finds the transitions that a case takes each field through, where it checks the outcome."""

import re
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
from conformance._families.reconcile.cases.steps import Edit, Step
from conformance._format.matchers import as_matcher
from conformance._format.pointers import format_path
from conformance._format.values import grouped, merge_patch, walk

TRANSITIONS = ("create", "set later", "change", "clear", "set again", "drift")
SLOT = "slot"

Values = Mapping[str, Any]
"""What a resource declares, by the path at which the service would show it."""

_EMPTY = ({"$len": 0}, {"$unset": True})


class Cell(NamedTuple):
    kind: str
    path: str
    transition: str
    """One of `TRANSITIONS`, `import`, or `SLOT` for a reference that stands at this path."""


def fields_with_files(kind: str) -> tuple[BodyField, ...]:
    """Return the fields of the body, and for a skill its files as one more."""
    files = (BodyField(kind, "files", "mapping", required=False),) if kind == "skill" else ()
    return (*body_fields(kind), *files)


class Move(NamedTuple):
    cell: Cell
    step: int
    resource: str


def transitions(case: ReconcileCase) -> Iterator[Cell]:
    fields = [field for kind in sorted(case.kinds) for field in fields_with_files(kind)]
    return (move.cell for move in moves(case, fields) if move.cell.transition != "import")


def moves(case: ReconcileCase, fields: Iterable[BodyField]) -> Iterator[Move]:
    by_kind = grouped(fields, lambda each: each.kind)
    before: dict[str, Values] = {}
    once_set: dict[str, set[str]] = defaultdict(set)
    for number, step in enumerate(case.steps, 1):
        if step.expect.error is not None:
            continue
        now = {name: _values(name, step.desired) for name in step.desired}
        # A renamed resource is no new object, so its new name must not count as a create.
        before = {step.rename.get(name, name): values for name, values in before.items()}
        for name, resource in step.desired.items():
            checked, edited, found = _checked(step, name), _edited(step, name), []
            olds, news = _by_holder(before.get(name, {})), _by_holder(now[name])
            edits = None if edited is None else _by_holder(edited)
            for each in by_kind.get(resource.kind, ()):
                old, new = olds[each.path], news[each.path]
                if checked.sees(old, new):
                    again = each.path in once_set[name]
                    word = _transition(each, old, new, again) if name in before else "create"
                    found.append((each.path, word))
                if edits is not None and checked.sees(edits[each.path], old):
                    found.append((each.path, "drift"))
                if new:
                    once_set[name].add(each.path)
                if new and name in step.imports:
                    found.append((each.path, "import"))
            for pointer, value in walk(dict(resource.body)):
                if isinstance(value, Ref) and checked.covers(slot := generic_path(pointer)):
                    found.append((slot, SLOT))
            yield from (Move(Cell(resource.kind, *each), number, name) for each in found)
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
    edit, resource = name in step.remote and Edit.read(name, step.remote[name]), step.desired[name]
    if not edit or edit.action != "update":
        return None
    body = merge_patch(dict(resource.body), edit.patch)
    edited = replace(resource, body=body, files=edit.files or resource.files)
    return _values(name, {**step.desired, name: edited})


def _by_holder(values: Values) -> Mapping[str, Values]:
    """Return for the path of any field the values that lie within it."""
    within: dict[str, dict[str, Any]] = defaultdict(dict)
    for path, value in values.items():
        whole = field_path(path)
        for end in re.finditer(r"[.\[]|$", whole):
            within[whole[: end.start()]][path] = value
    return within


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
