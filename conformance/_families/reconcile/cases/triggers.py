"""Says in plain sentences what each step does to the tool, for a reader who lacks the case."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from conformance._families.reconcile.cases.steps import Edit, Fault, Selector, Step


def triggers_of(step: Step, change: Mapping[str, Any], before: Step | None) -> Iterator[str]:
    """Yield them in the order in which they happen. `change` is as the case writes it."""
    if not before:
        declared = [f"{each.kind} {name}" for name, each in step.desired.items()]
        yield f"The configuration declares {', '.join(declared) or 'nothing'}."
    for edit in step.edits_before_plan:
        yield f"Outside the tool, {_edited(edit)}."
    for old, new in step.rename.items():
        yield f"The configuration renames {old} to {new}."
    for name, patch in change.items():
        if patch is None:
            yield f"The configuration drops {name}."
        elif before and name not in before.desired and name not in step.rename.values():
            yield f"The configuration adds {step.desired[name].kind} {name}."
        else:
            shown = patch["body"] if patch.keys() == {"body"} else patch
            yield f"The configuration changes {name} by the merge patch {_json(shown)}."
    if made := sorted(step.made_elsewhere):
        yield f"Outside the tool, {', '.join(made)} is created, and the tool imports by id."
    if forgotten := [name for name in step.imports if name not in made]:
        yield f"The tool forgets {', '.join(forgotten)}, and imports by id."
    yield from (f"The tool runs with {flag}." for flag, is_on in vars(step.flags).items() if is_on)
    yield from (f"Injected fault: {_injected(fault)}." for fault in step.faults)
    yield from _of_the_form(step, before)
    if step.retry:
        yield f"{'Then' if step.retry == 'always' else 'After an error,'} the tool runs once more."


def _of_the_form(step: Step, before: Step | None) -> Iterator[str]:
    if step.settings != (before.settings if before else None):
        named = f"`{step.settings}`" if step.settings else "the usual ones"
        yield f"The tool's own settings are {named}."
    if step.spelling:
        yield f"The configuration is written in the spelling `{step.spelling}`."
    elif before and before.spelling:
        yield "The configuration goes back to its plain spelling."


def _edited(edit: Edit) -> str:
    if edit.action != "update":
        return f"{edit.resource} is {'deleted' if edit.action == 'purge' else 'archived'}"
    if edit.files:
        return f"{edit.resource} gets a new version with {', '.join(edit.files)}"
    return f"{edit.resource} is updated with {_json(edit.patch)}"


def _injected(fault: Fault) -> str:
    request = _request(fault)
    if fault.edit:
        when = f"just before {request}" if fault.request else "between the plan and the apply"
        return f"{when}, outside the tool, {_edited(fault.edit)}"
    outcome = {
        "status": f"is answered with {fault.status}",
        "drop": "loses its connection",
        "stall": f"is answered {fault.seconds:g} s late",
        "lag": f"is followed by stale reads, {fault.reads} in all",
    }[fault.name]
    lands = "takes effect, but " if fault.commit else ""
    return f"{request} {lands}{outcome}" + (f", {fault.times} times" if fault.times > 1 else "")


def _request(fault: Fault) -> str:
    picks = fault.request or Selector()
    subject = picks.resource or picks.kind
    words = (
        "the tool's first" if fault.nth == 1 else "the tool's",
        picks.action,
        "request" if fault.nth == 1 else f"request number {fault.nth}",
        subject and f"for {subject}",
        picks.phase and f"during the {picks.phase}",
    )
    return " ".join(filter(None, words))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
