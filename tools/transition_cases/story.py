"""Turns a group of fields into a case.

Each field gets resources of its own, in which nothing else moves. A tool that sends whole bodies
would otherwise hide a field that it never compares behind one that it does.
"""

import copy
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from conformance._families.reconcile.authoring.declared import declared
from conformance._families.reconcile.authoring.lifecycles import change_between
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.cases.states import initial_state
from conformance._format.paths import segments
from conformance._format.values import map_text, merge_patch, walk

Json = dict[str, Any]

_DESCRIPTIONS = (
    "each field is given at create, or left out",
    "each field is changed, or set for the first time",
    "each field is changed or emptied elsewhere, and repaired",
    "each field is cleared",
    "each field is set again, or set elsewhere and cleared again",
)
_LONGEST_SHOWN = 10_000
_RESPELLED = "Terraform plans an update when a value that is the default leaves the file."


@dataclass(frozen=True)
class Move:
    """One field, and the two values that it takes."""

    name: str
    """The logical name of its resource, which is what a failure shows."""
    path: str
    one: Any
    other: Any
    within: Json = field(default_factory=dict)
    """The part of the body that holds a nested field."""
    clears: bool = True
    default: Any = None
    """What the service shows when the field is left out."""
    emptied_by: Json | None = None
    """The update that empties the field, where neither null nor the default does."""
    or_default: str | None = None
    """A default that the service may or may not fill in."""


@dataclass(frozen=True)
class Group:
    """Fields that a published provider has either all or none of, so one case can hold them."""

    kind: str
    topic: str
    moves: Sequence[Move]
    base: Json = field(default_factory=dict)
    """What every body has besides its name. `{name}` stands for the logical name."""
    helpers: Json = field(default_factory=dict)
    """The resources that the bodies refer to."""
    assumes: str | None = None

    @property
    def file_stem(self) -> str:
        return f"{self.kind}-{self.topic}".replace("_", "-").replace(" ", "-")


class _Beat(NamedTuple):
    """What becomes of one field in one step. None stands for a field that is left out."""

    value: Any
    drifts: bool = False
    elsewhere: Any = None


def case_of(group: Group) -> Json:
    resources = dict(group.helpers)
    steps: list[Json] = [{"change": {}, "remote": {}, "checks": {}} for _ in _DESCRIPTIONS]
    for move in group.moves:
        for name, beats in _beats(move):
            subject = Subject(group, move, name)
            body = subject.body(beats[0].value)
            resources[name] = {"kind": group.kind, "body": body}
            for step, beat in zip(steps, beats, strict=False):
                before, body = body, subject.body(beat.value)
                if before != body:
                    step["change"][name] = {"body": change_between(before, body)}
                elif beat.drifts and (patch := subject.patch(beat.value, beat.elsewhere)):
                    step["remote"][name] = {"patch": patch}
                elif step is not steps[0]:
                    continue
                step["checks"][name] = subject.checks(beat.value)
    header = {
        "name": f"{group.kind.replace('_', ' ')} {group.topic}: every transition takes effect",
        "assumes": group.assumes,
        "tags": ["transitions"],
        "incidental": "resources",
        "divergence": [
            {"adapter": "terraform", "field": f"plan.{move.name}", "reason": _RESPELLED}
            for move in group.moves
            if move.clears and move.other == move.default
        ],
    }
    return {
        "schema": 1,
        **{key: value for key, value in header.items() if value},
        "resources": resources,
        "steps": [
            _step(*each) for each in zip(steps, _DESCRIPTIONS, strict=True) if each[0]["checks"]
        ],
    }


def _beats(move: Move) -> Iterator[tuple[str, list[_Beat]]]:
    one, other = move.one, move.other
    # An edit made elsewhere cannot name a resource, so it takes the references away instead.
    elsewhere = None if move.clears and _refers(one) else one
    beats = [_Beat(one), _Beat(other), _Beat(other, True, elsewhere)]
    if not move.clears:
        yield move.name, beats
        return
    yield move.name, [*beats, _Beat(None), _Beat(one)]
    later = [_Beat(None), _Beat(one), _Beat(one, True), _Beat(None), _Beat(None, True, other)]
    yield f"{move.name}-later", later


def _step(step: Json, description: str) -> Json:
    parts = {
        "description": description,
        "remote": step["remote"],
        "change": step["change"],
        "flags": ["force"] if step["remote"] else [],
        "expect": {"remote": step["checks"]},
    }
    return {key: part for key, part in parts.items() if part}


def _refers(value: Any) -> bool:
    return any(at[-1:] == ("$ref",) for at, _ in walk(value))


@dataclass(frozen=True)
class Subject:
    group: Group
    move: Move
    name: str

    def body(self, value: Any) -> Json:
        word = self.name.replace("-", "_")
        base = map_text(self.group.base, lambda text: text.replace("{name}", word))
        label = {KINDS[self.group.kind].label_field: f"cf-{{run}}-{self.name}"}
        return dict(merge_patch({**label, **base}, self._part(value)))

    def patch(self, held: Any, value: Any) -> Json | None:
        """Return the update that puts `value` in the place of `held`, if one can be written."""
        if value is None and self.move.emptied_by:
            return self.move.emptied_by
        old = self._part(held)
        new = self._part(self.move.default if value is None else value)
        patch = {key: new.get(key) for key in {**old, **new} if old.get(key) != new.get(key)}
        if "metadata" in patch:
            patch["metadata"] = change_between(old.get("metadata", {}), new["metadata"])
        return None if _refers(patch) else patch

    def checks(self, value: Any) -> Json:
        move = self.move
        part = self._part(move.default if value is None else value)
        resource = {"kind": self.group.kind, "body": part}
        desired = initial_state({**self.group.helpers, self.name: resource})
        checks = {path: _short(wanted) for path, wanted in declared(self.name, desired)}
        if value is None and move.or_default:
            checks[move.path] = {"$match": f"^(<nil>|{move.or_default})$"}
        elif value is None and move.default in (None, ""):
            checks[move.path] = {"$unset": True} if move.default is None else ""
        return checks

    def _part(self, value: Any) -> Json:
        part = copy.deepcopy(self.move.within)
        if value is not None:
            *parents, last = segments(self.move.path)
            holder: Any = part
            for key in parents:
                holder = holder[int(key) if key.isdigit() else key]
            holder[last] = value
        if "mcp_servers" in part and "tools" not in part:
            part["tools"] = [_toolset_of(server) for server in part["mcp_servers"]]
        return part


def _toolset_of(server: Mapping[str, Any]) -> Json:
    return {"type": "mcp_toolset", "mcp_server_name": server["name"]}


def _short(expected: Any) -> Any:
    """Ask only for the length of a huge text, so that a failure can still be read."""
    if isinstance(expected, str) and len(expected) > _LONGEST_SHOWN:
        return {"$len": len(expected)}
    return expected
