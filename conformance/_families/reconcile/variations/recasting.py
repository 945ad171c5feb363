"""Gives a plain resource of a case another kind, where the kind does not matter."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.cases.kinds import KINDS, create_schema
from conformance._families.reconcile.variations.leaving_out import Json
from conformance._format.values import merge_patch

_LEAST_BODIES: Mapping[str, Json] = {
    "vault": {},
    "memory_store": {},
    "environment": {"config": {"type": "cloud", "networking": {"type": "unrestricted"}}},
    "agent": {"model": "claude-sonnet-4-6"},
}
"""What each kind that needs no other has besides its name, in the order in which they are tried."""
_TEXTS = ("description", "system")


class _CannotRecast(Exception):
    """The case uses something of the resource that the other kind has no counterpart of."""


def recast(case: ReconcileCase, name: str) -> Iterator[tuple[str, ReconcileCase]]:
    """Yield each kind that the resource could take, with the case in which it has."""
    old, links = case.resource_kinds[name], case.links
    names = {name, *(other for own, other in links if own == name)}
    # A selector of a kind has to go on picking what it did.
    alike = {other for other, kind in case.resource_kinds.items() if kind == old}
    if old not in _LEAST_BODIES or not names <= alike or _is_a_target(alike, links):
        return
    for new in (kind for kind in _LEAST_BODIES if kind not in case.kinds):
        try:
            yield new, case.with_data(_Recasting(alike, old, new).case(case.data))
        except _CannotRecast:
            continue


def _is_a_target(names: set[str], links: set[tuple[str, str]]) -> bool:
    return any(target in names and own not in names for own, target in links)


class _Recasting:
    def __init__(self, names: set[str], old: str, new: str) -> None:
        self._names, self._old, self._new = names, old, new
        self._fields = create_schema(new).definition["properties"]
        own = create_schema(old).definition["properties"]
        self._moves_text = any(text in own and text not in self._fields for text in _TEXTS)

    def case(self, data: Mapping[str, Any]) -> Json:
        resources = self._each(data.get("resources", {}), self._resource)
        return {**data, "resources": resources, "steps": list(map(self._step, data["steps"]))}

    def _each(self, by_name: Json, change: Callable[[Any], Any]) -> Json:
        return {name: change(v) if v and name in self._names else v for name, v in by_name.items()}

    def _path(self, path: str) -> str:
        field = path.partition(".")[0]
        if field == KINDS[self._old].label_field:
            return KINDS[self._new].label_field
        if field in _TEXTS and field not in self._fields:
            return f"metadata.{field}"
        if field in (*_TEXTS, "metadata", "archived_at"):
            return path
        raise _CannotRecast

    def _body(self, body: Json) -> Json:
        recast_body: Json = {}
        # Clearing the metadata would take along a text that has moved there.
        if body.get("metadata", {}) is None and self._moves_text:
            raise _CannotRecast
        for key, value in body.items():
            if key not in _LEAST_BODIES[self._old] or _LEAST_BODIES[self._old][key] != value:
                field, _, inner = self._path(key).partition(".")
                part = {inner: value} if inner else value
                is_merged = field == "metadata" and isinstance(part, dict)
                recast_body[field] = recast_body.get(field, {}) | part if is_merged else part
        return recast_body

    def _resource(self, entry: Json) -> Json:
        body = self._body(entry.get("body", {}))
        if "kind" not in entry:
            return {"body": body}
        return {"kind": self._new, "body": merge_patch(_LEAST_BODIES[self._new], body)}

    def _edit(self, edit: Any) -> Any:
        if (edit == "purge" or "purge" in edit) and not KINDS[self._new].deletes:
            raise _CannotRecast
        return {**edit, "patch": self._body(edit["patch"])} if "patch" in edit else edit

    def _checks(self, checks: Json) -> Json:
        version = KINDS[self._old].version_field
        return {self._path(path): checks[path] for path in checks if path != version}

    def _line(self, line: Any) -> Any:
        if isinstance(line, str):
            return line
        return {"update": sorted({self._path(field).partition(".")[0] for field in line["update"]})}

    def _selector(self, selector: Json) -> Json:
        if "body" in selector:
            raise _CannotRecast
        return {**selector, "kind": self._new} if selector.get("kind") == self._old else selector

    def _fault(self, fault: Json) -> Json:
        fault = self._edit(fault) if fault.get("resource") in self._names else fault
        return (
            {**fault, "request": self._selector(fault["request"])} if "request" in fault else fault
        )

    def _step(self, step: Json) -> Json:
        def changed(part: Json, changes: Mapping[str, Callable[[Any], Any]]) -> Json:
            return {key: changes[key](v) if key in changes else v for key, v in part.items()}

        expectations = {
            "plan": lambda plan: self._each(plan, self._line),
            "remote": lambda remote: self._each(remote, self._checks),
            "requests": lambda requests: list(map(self._selector, requests)),
        }
        parts = {
            "change": lambda change: self._each(change, self._resource),
            "remote": lambda remote: self._each(remote, self._edit),
            "faults": lambda faults: list(map(self._fault, faults)),
            "expect": lambda expect: changed(expect, expectations),
        }
        return changed(step, parts)
