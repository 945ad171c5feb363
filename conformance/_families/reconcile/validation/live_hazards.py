"""Finds what could go on billing after a live run: a schedule that fires, or a name that hides."""

from collections.abc import Iterator, Mapping
from typing import Any

from conformance._base.errors import Problem
from conformance._base.run_ids import NAME_PREFIX, is_named_for, new_run_id
from conformance._engine.model.placeholders import FAR_MONTH, RUN, filler
from conformance._families.reconcile.cases.case import ReconcileCase, resource_entries
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.cases.model import Resource
from conformance._families.reconcile.cases.schedules import QUIET_DAYS, may_fire_soon, month_of
from conformance._families.reconcile.cases.skill_files import MANIFEST
from conformance._families.reconcile.validation.files import frontmatter
from conformance._families.reconcile.validation.history import History
from conformance._format.document import Document
from conformance._format.pointers import Pointer

_MEND = f"write five cron fields with {FAR_MONTH} as the month, as in `0 3 1 {FAR_MONTH} *`"


def fixed_schedules(document: Document, data: Mapping[str, Any]) -> Iterator[Problem]:
    """Warn of each schedule that a live run refuses on some days of the year, or on all."""
    for at, expression in _schedules(data):
        if month_of(expression) != FAR_MONTH:
            message = f"this schedule can fire, so a live run may refuse the case; {_MEND}"
            yield document.problem(at, message, warning=True)


def live_hazards(case: ReconcileCase) -> Iterator[Problem]:
    for at, expression in _schedules(case.data):
        if may_fire_soon(expression):
            message = f"this schedule could fire within {QUIET_DAYS} days, which bills; {_MEND}"
            yield case.document.problem(at, message)
    yield from _hidden_names(case)


def _schedules(data: Mapping[str, Any]) -> Iterator[tuple[Pointer, object]]:
    """Yield each expression that the tool or the runner would send, or what stands for one."""
    bodies = [((*at, "body"), entry.get("body")) for at, entry in resource_entries(data)]
    for index, step in enumerate(data.get("steps", ())):
        for name, edit in step.get("remote", {}).items():
            if isinstance(edit, dict):
                bodies.append((("steps", index, "remote", name, "patch"), edit.get("patch")))
    for at, body in bodies:
        schedule = (body or {}).get("schedule")
        if isinstance(schedule, str):
            yield (*at, "schedule"), schedule
        elif isinstance(schedule, dict) and schedule.get("type") not in ("cron", None):
            yield (*at, "schedule", "type"), None
        elif isinstance(schedule, dict) and schedule.get("expression") is not None:
            yield (*at, "schedule", "expression"), schedule["expression"]


def _hidden_names(case: ReconcileCase) -> Iterator[Problem]:
    history, run_id = History(case.document, case.data, {}, []), new_run_id()
    fill = filler(run_id)

    def hides(label: object) -> bool:
        return not (isinstance(label, str) and is_named_for(fill(label), run_id))

    def message(name: str) -> str:
        mend = f"begin it with {NAME_PREFIX}{RUN}-"
        return f"after a kill, a sweep could not find {name!r} by this name; {mend}"

    for index, (step, written) in enumerate(zip(case.steps, case.data["steps"], strict=True)):
        history.rename(step.rename)
        history.advance(index, written)
        for name in step.desired.keys() & step.changed if index else step.desired:
            labels = _labels(step.desired[name])
            if labels and all(hides(label) for _, label in labels):
                yield history.problem_in(name, labels[0][0], message(name))
        for edit in step.edits_before_plan:
            kind = KINDS[history.earlier_kinds[edit.resource]]
            field = kind.label_field
            if not kind.parent and field in edit.patch and hides(edit.patch[field]):
                at = ("steps", index, "remote", edit.resource, "patch", field)
                yield history.problem(at, message(edit.resource))


def _labels(resource: Resource) -> list[tuple[Pointer, str]]:
    """Return the names that a sweep reads. It finds an object that has a parent through that."""
    kind = KINDS[resource.kind]
    if kind.parent:
        return []
    given = [(("body", kind.label_field), resource.body.get(kind.label_field))]
    if resource.kind == "skill" and (front := frontmatter(resource.files)) is not None:
        at = ("files", MANIFEST)
        shown = given if given[0][1] else [(at, front.get("display_name"))]
        given = [*shown, (at, front.get("name", ""))]
    # Without a name, the service creates nothing.
    return [(at, str(label)) for at, label in given if label is not None]
