"""Says which transitions of a tool's own fields a case is about, and which a run measured."""

from collections.abc import Iterator, Mapping
from typing import Any

from conformance._engine.family.trial import Trial
from conformance._engine.results.coverage import TRANSITIONS
from conformance._engine.results.result import Reach
from conformance._families.reconcile.adapters.adapter import Adapter
from conformance._families.reconcile.authoring.fields import BodyField, update_paths
from conformance._families.reconcile.authoring.transitions import (
    SLOT,
    fields_with_files,
    moves,
)
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.checks import ONLOOKERS

_SETTING = ("create", "set later", "set again")


def reach(adapter: Adapter) -> Reach:
    return Reach(mapped=possible_cells(adapter), unmapped=tuple(adapter.unmapped()))


def possible_cells(adapter: Adapter) -> dict[str, tuple[str, ...]]:
    """Return each mapped field with the transitions that it can go through."""
    return {
        f"{field.kind}.{field.path}": tuple(_possible(field, lacks, adapter))
        for field, lacks in _mapped(adapter)
    }


def cells(case: ReconcileCase, adapter: Adapter) -> Iterator[tuple[str, int, str]]:
    """Yield each cell that the case is about, with its step and its resource."""
    fields = [field for field, _ in _mapped(adapter) if field.kind in case.kinds]
    for move in moves(case, fields) if fields else ():
        kind, path, transition = move.cell
        if transition != SLOT:
            word = "set" if transition in _SETTING else transition
            yield f"{kind}.{path} {word}", move.step, move.resource


def note_cells(case: ReconcileCase, adapter: Adapter, trial: Trial) -> None:
    reached = {seen.number for seen in trial.seen if seen.is_settled}
    failed = {(each.step, each.resource) for each in trial.failures if each.check not in ONLOOKERS}
    for cell, step, name in cells(case, adapter):
        is_measured = step in reached and (step, name) not in failed
        if step > trial.trusted_steps:
            trial.cells[cell] = trial.cells.get(cell, False) or is_measured


def _mapped(adapter: Adapter) -> Iterator[tuple[BodyField, Any]]:
    """Yield the innermost fields that the adapter maps, each with the transitions that it lacks."""
    for kind in sorted(filter(adapter.supports, KINDS)):
        own: Mapping[str, Any] = adapter.mapped_fields(kind)
        fields = {field.path.replace("[]", ""): field for field in fields_with_files(kind)}
        yield from ((fields[path], own[path]) for path in own if path in fields)


def _possible(field: BodyField, lacks: Any, adapter: Adapter) -> Iterator[str]:
    kind = KINDS[field.kind]
    is_secret = field.path in kind.write_only
    is_a_reference = field.path in kind.slots or f"{field.path}[]" in kind.slots
    can_be_edited = field.path == "files" or field.path in update_paths(field.kind)
    can = {
        "clear": not field.required and not is_secret,
        # An edit elsewhere cannot name a resource, and no read shows a secret.
        "drift": can_be_edited and not is_secret and not (is_a_reference and field.required),
        "import": "import" in adapter.capabilities and not is_secret,
    }
    return (word for word in TRANSITIONS if can.get(word, True) and word not in lacks)
