"""Fields that a tool leaves alone where its files omit them, so that clearing one takes a value."""

import copy
import dataclasses
from collections.abc import Iterator, Mapping
from typing import Any

from conformance._base.errors import Unsupported
from conformance._engine.model.placeholders import fill_sample
from conformance._families.reconcile.adapters.adapter import Adapter
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.cases.kinds import KINDS, Slot, create_schema, generic_path
from conformance._families.reconcile.cases.model import Desired, Resource
from conformance._families.reconcile.cases.states import replace_refs
from conformance._format.paths import ABSENT, lookup
from conformance._format.values import map_text

Emptied = Mapping[str, Mapping[str, Any]]
"""By logical name and dotted field, the value that a step's files write in place of none."""

# These mean the same to the service as no value. So do `[]` for a list, and `false` for a flag.
_EMPTY = {
    "async_tools": {"type": "disabled"},
    "config": {"type": "cloud", "networking": {"type": "unrestricted"}},
    "config.networking": {"type": "unrestricted"},
    "config.packages": {},
    "description": "",
    "execution_identity": {"type": "service_account"},
    "metadata": {},
    "model.speed": "standard",
    "scope": "organization",
    "status": "active",
    "system": "",
}


def explicit_empties(case: ReconcileCase, adapter: Adapter) -> list[Emptied]:
    """Return what each step has to write out. Raise `Unsupported` if no value clears a field."""
    found: list[Emptied] = []
    held: dict[str, dict[str, Any]] = {}
    for number, step in enumerate(case.steps, 1):
        held = {step.rename.get(name, name): values for name, values in held.items()}
        held = {name: held.get(name, {}) for name in step.desired}
        emptied: dict[str, dict[str, Any]] = {}
        for name, resource in step.desired.items():
            patches = [edit.patch for edit in step.edits if edit.resource == name]
            for path in sorted(adapter.kept_when_omitted.get(resource.kind, ())):
                for value in (given(body, path) for body in (resource.body, *patches)):
                    if value is not None and value != _empty(path, value):
                        held[name][path] = value
                if path not in held[name]:
                    continue
                empty = _empty(path, held[name][path])
                if not _omits(resource, path, held[name][path] if empty is None else empty):
                    continue
                if empty is None:
                    raise Unsupported(
                        f"step {number} clears the {path} of {name}, which {adapter.name} keeps "
                        "where it is omitted, and which has no empty value"
                    )
                emptied.setdefault(name, {})[path] = empty
        found.append(emptied)
    return found


def with_empties(desired: Desired, emptied: Emptied) -> Desired:
    written = dict(desired)
    for name, values in emptied.items():
        for path, value in values.items():
            body = with_value(written[name].body, path, value)
            written[name] = dataclasses.replace(written[name], body=body)
    return written


def describe_empties(desired: Desired, emptied: Emptied) -> Iterator[str]:
    for name, values in emptied.items():
        for path in values:
            yield (
                f"The tool keeps the {desired[name].kind}'s {path} where it is omitted, "
                "so the files clear it with an explicit value."
            )


def is_valid(kind: str, body: Mapping[str, Any]) -> bool:
    slots = KINDS[kind].slots
    written = {key: value for key, value in body.items() if value is not None}
    plain = replace_refs(written, lambda at, _: slots.get(generic_path(at), Slot("")).stand_in)
    return not create_schema(kind).violations(map_text(plain, fill_sample))


def given(body: Mapping[str, Any], path: str) -> Any:
    value = lookup(dict(body), path)
    return None if value is ABSENT else value


def _empty(path: str, earlier: Any) -> Any:
    return _EMPTY.get(path, {list: [], bool: False}.get(type(earlier)))


def _omits(resource: Resource, path: str, sample: Any) -> bool:
    """Tell whether a body lacks a field that it could have. One of another variant could not."""
    if given(resource.body, path) is not None:
        return False
    return is_valid(resource.kind, with_value(resource.body, path, sample))


def with_value(body: Mapping[str, Any], path: str, value: Any) -> dict[str, Any]:
    whole = inner = copy.deepcopy(dict(body))
    *above, last = path.split(".")
    for depth, key in enumerate(above, 1):
        if inner.get(key) is None:
            inner[key] = copy.deepcopy(_EMPTY.get(".".join(above[:depth]), {}))
        elif not isinstance(inner[key], dict):
            # A model or an agent may be written as its id alone.
            inner[key] = {"id": inner[key]}
        inner = inner[key]
    inner[last] = copy.deepcopy(value)
    return whole
