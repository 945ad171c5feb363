"""Reads a plan: its verbs from the stream of `plan -json`, and its fields from `show -json`."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any

from conformance import Action, AdapterError, Completed, Planned
from conformance_adapters.messages import last_words
from conformance_adapters.terraform.files.hcl import GATE_TYPE, logical_name
from conformance_adapters.terraform.running.output import Json, reading
from conformance_adapters.terraform.tables.rules import AttributePath, KindRule
from conformance_adapters.terraform.tables.table import Table

_ACTIONS = {
    "create": Action.CREATE,
    "update": Action.UPDATE,
    "replace": Action.REPLACE,
    "delete": Action.DESTROY,
}
_NO_CHANGE = ("noop", "no-op", "import")


class FoundLater(Sequence[str]):
    """The fields of an update, which cost a start of Terraform, and which few steps ask for."""

    def __init__(self, find: Callable[[], Sequence[str]]) -> None:
        self._find = find

    def __getitem__(self, index: Any) -> Any:
        return self._find()[index]

    def __len__(self) -> int:
        return len(self._find())

    def __eq__(self, other: object) -> bool:
        return tuple(self) == other

    def __hash__(self) -> int:
        return hash(tuple(self))


def changes(stream: list[Json]) -> dict[str, Action]:
    """Return each change by its logical name, checked against the plan's own summary."""
    with reading("the plan"):
        listed = [message["change"] for message in stream if message["type"] == "planned_change"]
        changing = [change for change in listed if change["action"] not in _NO_CHANGE]
        verbs = [_ACTIONS[change["action"]] for change in changing]
        found = [
            (logical_name(change["resource"]["resource_name"]), verb)
            for change, verb in zip(changing, verbs, strict=True)
            if change["resource"].get("resource_type") != GATE_TYPE
        ]
        summaries = [m["changes"] for m in stream if m["type"] == "change_summary"]
        summed = [[summary[key] for key in ("add", "change", "remove")] for summary in summaries]
    counted = [
        verbs.count(Action.CREATE) + verbs.count(Action.REPLACE),
        verbs.count(Action.UPDATE),
        verbs.count(Action.DESTROY) + verbs.count(Action.REPLACE),
    ]
    if summed != [counted]:
        raise AdapterError(
            f"the plan lists {counted} to add, change and remove, but its summary says {summed}"
        )
    return _one_each(found)


def detailed(shown: Completed, table: Table) -> dict[str, Planned]:
    """Return a saved plan, with the body fields that each update touches, and what causes it."""
    found: list[tuple[str, Action]] = []
    fields, causes = {}, {}
    with reading(f"the saved plan ({last_words(shown.stderr) or 'no message'})"):
        plan = json.loads(shown.stdout_bytes)
        configured = {
            resource["address"]: _given(resource.get("expressions", {}))
            for resource in plan["configuration"]["root_module"]["resources"]
        }
        changing = {
            resource["address"]
            for resource in plan["resource_changes"]
            if resource["change"]["actions"] != ["no-op"]
        }
        for resource in plan["resource_changes"]:
            if resource["type"] == GATE_TYPE:
                continue
            name, change = logical_name(resource["name"]), resource["change"]
            verb = "replace" if len(change["actions"]) > 1 else change["actions"][0]
            rule = table.kind_of(resource["type"])
            if verb == "update" and "importing" in change and _sets_only_constants(change, rule):
                continue
            if verb in ("update", "replace"):
                causes[name] = _causes(change, configured.get(resource["address"], {}), rule)
            if verb == "update":
                fields[name] = _touched_fields(
                    change, configured[resource["address"]], rule, changing
                )
            if verb not in _NO_CHANGE:
                found.append((name, _ACTIONS[verb]))
    return {
        name: Planned(verb, fields.get(name, ()), attributes=causes.get(name, ()))
        for name, verb in _one_each(found).items()
    }


def _given(expressions: Json) -> Json:
    return {name: each for name, each in expressions.items() if each != {"constant_value": None}}


def _one_each(found: Iterable[tuple[str, Action]]) -> dict[str, Action]:
    verbs: dict[str, set[Action]] = {}
    for name, action in found:
        verbs.setdefault(name, set()).add(action)
    planned = {}
    for name, actions in verbs.items():
        if Action.UPDATE in actions:
            # A delete beside an update is of a deposed object, which an earlier apply replaced.
            planned[name] = Action.UPDATE
        else:
            # A name that changes its kind is two resources to Terraform.
            planned[name] = Action.REPLACE if len(actions) > 1 else actions.pop()
    return planned


def _sets_only_constants(change: Json, rule: KindRule) -> bool:
    """Say whether an import differs only in what the table adds, which no service can know."""
    before, after, unknown = change["before"], change["after"], change["after_unknown"]
    differing = {name for name in after if before.get(name) != after[name]}
    moved = {name for name in differing if not _has_unknown(unknown.get(name))}
    return bool(moved) and moved <= rule.constants.keys()


def _causes(change: Json, configured: Json, rule: KindRule) -> tuple[str, ...]:
    """Return the attributes that force a replacement, or that an update changes."""
    before, unknown = change["before"], change["after_unknown"]
    differing = list(_differing(before, change["after"], unknown))
    if len(change["actions"]) > 1:
        # An index or a set's entry says nothing that holds in the next run.
        paths = change.get("replace_paths", ())
        forcing = [tuple(takewhile(lambda part: isinstance(part, str), path)) for path in paths]
        return _dotted(at for path in forcing for at in _below(path, differing) or [path])
    inputs = {path[0] for field in rule.fields for path in rule.attributes(field)}
    unknowns = [name for name in unknown if _has_unknown(unknown[name])]
    # A nested attribute that left the files starts an update even if the provider then keeps it.
    left = (name for name in inputs - configured.keys() if _holds_objects(before.get(name)))
    return (
        _dotted(path for path in differing if path[0] not in rule.constants)
        or tuple(sorted(inputs.intersection(unknowns) or left))
        or _dotted(differing)
        # Outputs turn unknown in every update, so they are its cause only if nothing else is.
        or tuple(sorted(unknowns))
    )


def _dotted(paths: Iterable[AttributePath]) -> tuple[str, ...]:
    return tuple(sorted({".".join(path) for path in paths}))


def _holds_objects(value: Any) -> bool:
    return any(
        isinstance(each, dict) and each for each in (value if isinstance(value, list) else [value])
    )


def _below(path: AttributePath, paths: list[AttributePath]) -> list[AttributePath]:
    return [other for other in paths if other[: len(path)] == path]


def _differing(before: Any, after: Any, unknown: Any) -> Iterator[AttributePath]:
    if isinstance(before, dict) and isinstance(after, dict):
        marks = unknown if isinstance(unknown, dict) else {}
        for key in {*before, *after}:
            below = _differing(before.get(key), after.get(key), marks.get(key))
            yield from ((key, *path) for path in below)
    elif _differs_where_known(before, after, unknown):
        yield ()


def _touched_fields(
    change: Json, configured: Json, rule: KindRule, changing: set[str]
) -> tuple[str, ...]:
    def is_touched(path: AttributePath) -> bool:
        before, after, unknown = (
            _at(change[k], path) for k in ("before", "after", "after_unknown")
        )
        # Any other unknown is the provider's own: an attribute that is optional and computed.
        follows_a_change = not changing.isdisjoint(_references(configured.get(path[0])))
        if _has_unknown(unknown) and follows_a_change:
            return True
        if unknown is True and path[0] in configured:
            return True
        return _differs_where_known(before, after, unknown)

    return tuple(
        sorted(name for name in rule.fields if any(map(is_touched, rule.attributes(name))))
    )


def _references(expression: Any) -> Iterator[str]:
    """Yield what an attribute's expression, or the expressions in a block, refer to."""
    if isinstance(expression, list):
        for block in expression:
            yield from _references(block)
    elif isinstance(expression, dict) and "constant_value" not in expression:
        for key, value in expression.items():
            yield from value if key == "references" else _references(value)


def _differs_where_known(before: Any, after: Any, unknown: Any) -> bool:
    if unknown is True:
        return False
    if isinstance(before, dict) and isinstance(after, dict) and isinstance(unknown, dict):
        return any(
            _differs_where_known(before.get(key), after.get(key), unknown.get(key))
            for key in {*before, *after}
        )
    if isinstance(before, list) and isinstance(after, list) and isinstance(unknown, list):
        return len(before) != len(after) or any(map(_differs_where_known, before, after, unknown))
    return bool(before != after)


def _at(value: Any, path: AttributePath) -> Any:
    for name in path:
        if value is True:
            break
        value = value.get(name) if isinstance(value, dict) else None
    return value


def _has_unknown(marks: Any) -> bool:
    if isinstance(marks, dict | list):
        return any(map(_has_unknown, marks.values() if isinstance(marks, dict) else marks))
    return marks is True
