"""Checks of one step's desired state: names, references, bodies and skill files."""

import graphlib
import re
from collections.abc import Iterator, Mapping
from typing import Any

from conformance._base.errors import Problem
from conformance._engine.loaders.inputs import path_flaws
from conformance._engine.model.placeholders import RUN, SAMPLE_RUN_ID, fill_sample
from conformance._families.reconcile.cases.kinds import KINDS, create_schema, generic_path
from conformance._families.reconcile.cases.model import Ref
from conformance._families.reconcile.cases.states import refs_of, replace_refs
from conformance._families.reconcile.validation.files import skill_flaw
from conformance._families.reconcile.validation.history import History
from conformance._format.pointers import Pointer, format_path
from conformance._format.schema import Schema
from conformance._format.values import choose_from, map_text
from conformance._format.violation import Violation


def check_resources(history: History, step: Mapping[str, Any]) -> Iterator[Problem]:
    # A tool's refusal of a wrong body is worth a case, so such a step gets the basic checks only.
    strict = "error" not in step.get("expect", {})
    names = list(filter(history.is_well_formed, history.state))
    refs = {name: refs_of(history.state[name]) for name in names}
    for name in names:
        for pointer, ref in refs[name].items():
            if flaw := _reference_flaw(history, name, pointer, ref, strict=strict):
                yield history.problem_in(name, ("body", *pointer), flaw)
        if name in history.unchecked:
            yield from _check_basics(history, name, strict=strict)
            if strict:
                yield from _check_body(history, name)
                yield from _check_skill(history, name)
    if strict:
        history.unchecked.clear()
        yield from _check_cycles(history, refs)


def _reference_flaw(
    history: History, name: str, pointer: Pointer, ref: Ref, *, strict: bool
) -> str | None:
    if ref.name == name:
        return f"{name!r} refers to itself; in a roster, write {{type: self}}"
    if ref.name not in history.state:
        if ref.name in history.kinds:
            return f"{name!r} refers to {ref.name!r}, which a step removes; remove this there too"
        others = (other for other in history.state if other != name)
        return f"$ref names no resource: {ref.name!r}; {history.hint(ref.name, others)}"
    if not strict:
        return None
    slots, target = KINDS[history.state[name].kind].slots, history.state[ref.name].kind
    if not (slot := slots.get(generic_path(pointer))):
        hint = choose_from(generic_path(pointer), slots)
        return f"{format_path(pointer)} cannot hold a $ref; {hint}"
    if target and target != slot.target:
        return (
            f"{format_path(pointer)} needs kind {slot.target}, but {ref.name!r} has kind {target}"
        )
    return None


def _check_cycles(history: History, refs: dict[str, dict[Pointer, Ref]]) -> Iterator[Problem]:
    graph = {name: sorted({r.name for r in refs[name].values()} - {name}) for name in refs}
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        cycle = error.args[1][::-1]
        pointer = next(at for at, ref in refs[cycle[0]].items() if ref.name == cycle[1])
        message = f"the references form a cycle, {' -> '.join(cycle)}; remove one"
        yield history.problem_in(cycle[0], ("body", *pointer), message)


def _check_basics(history: History, name: str, *, strict: bool) -> Iterator[Problem]:
    resource = history.state[name]
    if resource.files and resource.kind != "skill":
        message = f"only a skill has files, and {name!r} has kind {resource.kind}; remove them"
        yield history.problem_in(name, ("files",), message, key=True)
    for path, flaw in path_flaws(resource.files):
        yield history.problem_in(name, ("files", path), flaw, key=True)
    for path in resource.files:
        if '"' in path:
            message = (
                f"many clients upload the quote in {path!r} as %22, the reference too; rename it"
            )
            yield history.problem_in(name, ("files", path), message, key=True, warning=True)
    if parent_field := KINDS[resource.kind].parent_field:
        # It is found through its parent, so its own name needs no run id.
        if isinstance(resource.body.get(parent_field), str):
            message = (
                f"{parent_field} must be a $ref, so that the case touches only its own objects"
            )
            yield history.problem_in(name, ("body", parent_field), message)
        return
    labels: dict[Pointer, Any] = {
        ("body", "name"): resource.body.get("name"),
        ("body", "display_name"): resource.body.get("display_name"),
        ("files", "SKILL.md"): resource.files.get("SKILL.md"),
    }
    where = next((where for where, label in labels.items() if isinstance(label, str)), None)
    if where is None and strict:
        return  # The missing name or SKILL.md is reported as such.
    if where is None or RUN not in labels[where]:
        message = f"the name of {name!r} lacks {RUN}, so runs would collide; use cf-{RUN}-{name}"
        yield history.problem_in(name, where or ("body",), message)
    elif not re.search(r"(?<![^\W_])\{run\}(?![^\W_])", labels[where]):
        message = f"a sweep finds {RUN} only as a word of its own; use cf-{RUN}-{name}"
        yield history.problem_in(name, where, message, warning=True)


def _check_body(history: History, name: str) -> Iterator[Problem]:
    resource = history.state[name]
    slots, schema = KINDS[resource.kind].slots, create_schema(resource.kind)
    misplaced: set[Pointer] = set()

    def stand_in(pointer: Pointer, _: Ref) -> Any:
        if slot := slots.get(generic_path(pointer)):
            return slot.stand_in
        misplaced.add(pointer)
        return None

    # The SDK types an optional list as never null, yet null is a usual way to write "none".
    optional = schema.definition["properties"].keys() - set(schema.definition.get("required", ()))
    body = {k: v for k, v in resource.body.items() if v is not None or k not in optional}
    for violation in body_violations(history, schema, replace_refs(body, stand_in)):
        if violation.pointer not in misplaced:
            message = describe_violation(violation, (name, "body"))
            where = ("body", *violation.pointer)
            yield history.problem_in(name, where, message, key=violation.about_key)


def body_violations(history: History, schema: Schema, body: Any) -> Iterator[Violation]:
    for violation in schema.violations(map_text(body, fill_sample)):
        if history.new_fields.isdisjoint(violation.pointer):
            yield violation


def describe_violation(violation: Violation, prefix: Pointer) -> str:
    text = violation.text(prefix).replace(SAMPLE_RUN_ID, RUN)
    if violation.keyword != "additionalProperties":
        return text
    if violation.pointer[-1] == "$ref":
        return (
            f"{format_path(prefix)}: $ref must be the only key of its mapping, and name a resource"
        )
    return f"{text} (if it is newer than our schemas, list it in `new_fields`)"


def _check_skill(history: History, name: str) -> Iterator[Problem]:
    resource = history.state[name]
    if resource.kind == "skill" and (flaw := skill_flaw(resource.files)):
        yield history.problem_in(name, ("files", "SKILL.md"), flaw, key=True)
