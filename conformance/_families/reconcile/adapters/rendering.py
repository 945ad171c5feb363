"""Has an adapter render each step of a case, and finds what else it would have to say."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from conformance._base.errors import Unsupported
from conformance._engine.family.families import Inputs
from conformance._families.reconcile.adapters.adapter import Adapter
from conformance._families.reconcile.adapters.omissions import (
    explicit_empties,
    is_valid,
    with_empties,
)
from conformance._families.reconcile.adapters.stand_ins import checked_stand_in
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.cases.model import Desired
from conformance._families.reconcile.cases.steps import Edit, Step


def render(case: ReconcileCase, adapter: Adapter) -> Inputs:
    """Return the files of each step, and then those of no resources."""
    rendered = []
    for step, emptied in zip(case.fresh_steps(), explicit_empties(case, adapter), strict=True):
        state, writer = with_empties(step.desired, emptied), configured(step, adapter)
        if step.spelling is None:
            rendered.append(writer.render(state))
        elif step.spelling in adapter.spellings:
            rendered.append(writer.render_spelled(state, step.spelling))
        else:
            raise Unsupported(f"{adapter.name} has no spelling {step.spelling!r}")
    inputs = tuple(map(dict, [*rendered, configured(case.steps[-1], adapter).render({})]))
    has_edits = any(step.edits for step in case.steps)
    for number, step in enumerate(case.fresh_steps() if has_edits else (), 1):
        for edit in step.edits:
            if refusal := _cannot_say(adapter, step.desired, edit):
                raise Unsupported(
                    f"step {number} edits a field elsewhere that the tool cannot manage: {refusal}"
                )
    return inputs


def configured(step: Step, adapter: Adapter) -> Adapter:
    """Return the adapter under the settings that the step names."""
    if step.settings is None:
        return adapter
    if step.settings not in adapter.settings:
        raise Unsupported(f"{adapter.name} has no settings named {step.settings!r}")
    return adapter.with_settings(step.settings)


def lacking(case: ReconcileCase, adapter: Adapter) -> str | None:
    """Say what the adapter lacks for the case, as far as that shows with nothing rendered."""
    if missing := sorted(kind for kind in case.kinds if not adapter.supports(kind)):
        return f"{adapter.name} does not manage {', '.join(missing)}"
    if "pause" not in adapter.capabilities and _pauses(case):
        return f"{adapter.name} does not declare pause"
    return checked_stand_in(case, adapter) if adapter.stand_ins else None


def _pauses(case: ReconcileCase) -> bool:
    switches = [field for kind in case.kinds for field in KINDS[kind].switches]
    if not switches:
        return False
    bodies = [resource.body for step in case.steps for resource in step.desired.values()]
    bodies += [edit.patch for step in case.steps for edit in step.edits]
    return any(body.get(field) is not None for body in bodies for field in switches)


def _cannot_say(adapter: Adapter, desired: Desired, edit: Edit) -> str | None:
    """Ask whether the files could declare what the edit adds. If not, no repair can be demanded."""
    resource = desired.get(edit.resource)
    if resource is None:
        return None
    patch = {k: v for k, v in edit.patch.items() if k != KINDS[resource.kind].version_field}
    body = _with_additions(resource.body, patch)
    # An adapter owes no answer about a body that no case could declare.
    if body == resource.body or not is_valid(resource.kind, body):
        return None
    try:
        adapter.render({**desired, edit.resource: dataclasses.replace(resource, body=body)})
    except Unsupported as error:
        return str(error)
    return None


def _with_additions(body: Mapping[str, Any], patch: Mapping[str, Any]) -> dict[str, Any]:
    """Add the parts of a patch that the body lacks. The adapter can evidently say the others."""
    merged = dict(body)
    if "type" in body and patch.get("type", body["type"]) != body["type"]:
        return merged
    for key, value in patch.items():
        declared = body.get(key)
        if isinstance(value, dict) and (declared is None or isinstance(declared, dict)):
            if inner := _with_additions(declared or {}, value):
                merged[key] = inner
        elif declared is None and value is not None:
            merged[key] = value
    return merged
