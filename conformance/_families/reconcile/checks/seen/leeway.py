"""What a plan may hold beyond the case's words, without being held against the tool.

There are two grounds. The adapter has declared that a change of some field replaces the object.
Or an imported resource has something that no read tells: a secret, or a skill's local files.
Either gives an object a new id or version, which its dependants then have to follow.

A plan may also hold less than the case's words, where all that changed is the order of a set.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from conformance._families.reconcile.adapters.sets import Sets
from conformance._families.reconcile.cases.kinds import KINDS, dotted
from conformance._families.reconcile.cases.model import Action, Plan, Planned, Resource
from conformance._families.reconcile.cases.states import dependency_order, refs_of
from conformance._families.reconcile.cases.steps import Edit, ExpectedLine, Step
from conformance._families.reconcile.cases.write_only import secrets_in
from conformance._format.pointers import Pointer
from conformance._format.values import merge_patch

NOOP = ExpectedLine(Action.NOOP)
_FILES = "files"


@dataclass
class Leeway:
    excused: set[str] = field(default_factory=set)
    """The names whose line in the plan is acceptable."""
    replaced: dict[str, str] = field(default_factory=dict)
    """The names that are replaced as declared, each with the field that causes it."""


class Baseline(NamedTuple):
    """What the last good apply left, and the runner's edits since."""

    desired: Mapping[str, Resource] = {}
    edits: tuple[Edit, ...] = ()


def find_leeway(
    step: Step,
    expected: Mapping[str, ExpectedLine] | None,
    actual: Plan,
    baseline: Baseline,
    replaced_when: Mapping[str, frozenset[str]],
) -> Leeway:
    """Judge the lines of a plan. `expected` is None where the step has no expectation of it."""
    leeway = Leeway()
    if not replaced_when and not step.imports:
        return leeway
    imported, moved = set(step.imports), set[str]()
    edited = _edited_paths(baseline.edits)
    for name in dependency_order(step.desired):
        resource, line = step.desired[name], actual.get(name, NOOP)
        wanted = None if expected is None else expected.get(name, NOOP)
        if wanted and wanted.action not in (Action.NOOP, Action.UPDATE):
            continue
        refs = refs_of(resource)
        loose = {dotted(at) for at, ref in refs.items() if ref.name in moved}
        if name in imported:
            loose |= _unreadable_paths(resource)
        if line.action == Action.REPLACE:
            changed = set(loose)
            if wanted is None or wanted.action == Action.UPDATE:
                changed |= _changed_paths(baseline.desired.get(name, resource), resource)
                changed |= edited.get(name, set())
                changed |= {
                    dotted(at)
                    for at, ref in refs.items()
                    if _moves(step.desired[ref.name], actual.get(ref.name, NOOP))
                }
            if cause := _first_touched(replaced_when.get(resource.kind, ()), changed):
                leeway.replaced[name] = cause
                leeway.excused.add(name)
        elif line.action == Action.UPDATE and loose and _fits(line, wanted, loose):
            leeway.excused.add(name)
        if name in leeway.excused and _moves(resource, line):
            moved.add(name)
    return leeway


def find_reorders(
    step: Step, actual: Plan, baseline: Baseline, unordered: Mapping[str, frozenset[str]]
) -> dict[str, Planned]:
    """Find the lines that lack only what a new order of sets would change. Return each with it."""
    spared: dict[str, Planned] = {}
    for name in dependency_order(step.desired) if unordered else ():
        new, old, line = step.desired[name], baseline.desired.get(name), actual.get(name, NOOP)
        if old is None or line.action not in (Action.NOOP, Action.UPDATE):
            continue
        before, files_differ = dict(old.body), old.files != new.files
        for edit in baseline.edits:
            if edit.resource == name:
                before = merge_patch(before, edit.patch)
                files_differ |= bool(edit.files) or edit.action != "update"
        before.pop(KINDS[new.kind].version_field or "", None)
        sets, keys = Sets(unordered.get(new.kind, ())), {*before, *new.body}
        changed = {key for key in keys if before.get(key) != new.body.get(key)}
        real = {
            key for key in changed if not sets.are_same(before.get(key), new.body.get(key), key)
        }
        for at, ref in refs_of(new).items():
            if _moves(step.desired[ref.name], actual.get(ref.name, NOOP)):
                real.add(str(at[0]))
            elif ref.name in spared and KINDS[step.desired[ref.name].kind].version_field:
                changed.add(str(at[0]))
        lacking = changed - real - {*line.fields}
        expected = step.expect.plan
        wanted = ExpectedLine(Action.UPDATE) if expected is None else expected.get(name, NOOP)
        if line.action == Action.NOOP:
            fits = not real and not files_differ and {*wanted.fields} <= lacking
        else:
            fits = wanted.any_fields or {*wanted.fields} - lacking == {*line.fields}
        if lacking and fits and wanted.action == Action.UPDATE:
            spared[name] = Planned(Action.UPDATE, tuple(sorted({*line.fields, *lacking})))
    return spared


def _moves(resource: Resource, line: Planned) -> bool:
    """Say whether the line gives the resource a new id or a new version."""
    if line.action == Action.UPDATE:
        return KINDS[resource.kind].version_field is not None
    return line.action in (Action.CREATE, Action.REPLACE)


def _fits(line: Planned, wanted: ExpectedLine | None, loose: set[str]) -> bool:
    if wanted is None or wanted.is_met_by(line):
        return True
    allowed = {*wanted.fields, *(path.partition(".")[0] for path in loose)}
    return set(wanted.fields) <= set(line.fields) <= allowed


def _first_touched(declared: Iterable[str], changed: set[str]) -> str | None:
    for name in sorted(declared):
        for path in changed:
            if f"{path}.".startswith(f"{name}.") or name.startswith(f"{path}."):
                return name
    return None


def _unreadable_paths(resource: Resource) -> set[str]:
    if resource.files:
        return {_FILES}
    return set(map(dotted, secrets_in(resource.kind, resource.body)))


def _changed_paths(old: Resource, new: Resource) -> set[str]:
    paths = set(map(dotted, _differences(old.body, new.body)))
    if old.files != new.files:
        paths.add(_FILES)
    return paths


def _edited_paths(edits: Iterable[Edit]) -> dict[str, set[str]]:
    paths: dict[str, set[str]] = {}
    for edit in edits:
        patched = paths.setdefault(edit.resource, set())
        patched.update(map(dotted, _differences(_CHANGED, edit.patch)))
        if edit.files:
            patched.add(_FILES)
    return paths


_CHANGED = object()
"""This differs from every value of a patch, null included."""


def _differences(old: Any, new: Any, at: Pointer = ()) -> Iterator[Pointer]:
    """Yield the deepest places where two values differ. A list is one value."""
    sides = [side for side in (old, new) if isinstance(side, dict) and side]
    if not sides:
        if at and old != new:
            yield at
        return
    for key in {key for side in sides for key in side}:
        below = [side.get(key) if isinstance(side, dict) else side for side in (old, new)]
        yield from _differences(below[0], below[1], (*at, key))
