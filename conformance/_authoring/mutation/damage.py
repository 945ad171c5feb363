"""Makes the mechanical mutants from the body schemas: each damages one field at one moment.

Nobody chooses among them, so their kill rate does not depend on the bugs that we thought of.
"""

import copy
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from conformance._families.reconcile.authoring.fields import (
    BodyField,
    body_fields,
    update_paths,
)
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._format.paths import ABSENT

Json = dict[str, Any]

_DAMAGES = {
    "text": ("drop", "cut", "alter"),
    "number": ("drop", "alter"),
    "flag": ("drop", "alter"),
    "choice": ("drop", "alter"),
    "list": ("drop", "cut", "reorder"),
    "mapping": ("drop", "cut", "alter"),
    "object": ("drop", "alter"),
}
_NO_VALUE: tuple[Any, ...] = (None, "", [], {})


class Write(NamedTuple):
    """A create or an update, as the tool means to send it."""

    kind: str
    body: Json
    earlier: Json | None
    """What the tool has sent for this object so far. None for a create."""


@dataclass(frozen=True)
class MechanicalMutant:
    field: BodyField
    damage: str
    moment: str

    @property
    def name(self) -> str:
        # Brackets would be special in a glob.
        path = self.field.path.replace("[]", "")
        return f"{self.field.kind}.{path}:{self.damage}-on-{self.moment}"

    def tamper(self, write: Write) -> Json:
        """Return the body to send in place of this one."""
        if moment_of(self.field, write) != self.moment:
            return write.body
        body = copy.deepcopy(write.body)
        for holder, key in _places(body, self.field.path):
            damaged = _OPERATIONS[self.damage](holder[key], self.field.choices)
            if damaged is ABSENT:
                del holder[key]
            else:
                holder[key] = damaged
        return body


def mechanical_mutants(kind: str) -> Iterator[MechanicalMutant]:
    """Yield every damage to every field, at each moment that the schemas allow."""
    # A skill is uploaded as a form, and the written mutants damage that.
    if kind == "skill":
        return
    fields = {field.path: field for field in body_fields(kind)}
    # A parent's id travels in the URL, and so does a switch.
    for path in (KINDS[kind].parent_field or "", *KINDS[kind].switches):
        fields.pop(path, None)
    for field in fields.values():
        moments = ["create"]
        if field.path in update_paths(kind):
            moments += ["change"] if _always_there(field, fields) else ["first-set", "change"]
        for damage in _DAMAGES[field.shape]:
            if (field.shape, damage) != ("object", "alter") or len(field.choices) > 1:
                yield from (MechanicalMutant(field, damage, moment) for moment in moments)


def moment_of(field: BodyField, write: Write) -> str | None:
    """Say whether this write creates, first sets or changes the field, if it does any of these."""
    now = _values(write.body, field.path) if write.kind == field.kind else None
    if not now:
        return None
    if write.earlier is None:
        return "create"
    before = _values(write.earlier, field.path)
    if not before:
        return "first-set"
    return None if before == now else "change"


def _always_there(field: BodyField, fields: Mapping[str, BodyField]) -> bool:
    holder = field.path.rpartition(".")[0]
    # The entries of a list come and go.
    if not field.required or holder.endswith("[]"):
        return False
    return not holder or _always_there(fields[holder], fields)


def _values(body: Json, path: str) -> list[Any]:
    return [holder[key] for holder, key in _places(body, path)]


def _places(holder: Any, path: str) -> list[tuple[Json, str]]:
    """Return each mapping and key at which the path has a value."""
    first, _, rest = path.partition(".")
    key = first.removesuffix("[]")
    if not isinstance(holder, dict) or holder.get(key) in _NO_VALUE:
        return []
    # Text in the place of an object is short for its id.
    if not rest or (rest == "id" and isinstance(holder[key], str)):
        return [(holder, key)]
    entries = holder[key] if isinstance(holder[key], list) else [holder[key]]
    return [place for entry in entries for place in _places(entry, rest)]


def _cut(value: Any, choices: Sequence[str]) -> Any:
    """Take away the last character, entry or key."""
    return dict(list(value.items())[:-1]) if isinstance(value, dict) else value[:-1]


def _alter(value: Any, choices: Sequence[str]) -> Any:
    """Give the next choice, the opposite flag, the next number, or text in the other case."""
    if choices:
        word = value.get("type") if isinstance(value, dict) else value
        following = choices[(choices.index(word) + 1) % len(choices) if word in choices else 0]
        return {"type": following} if isinstance(value, dict) else following
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return value + 1
    if isinstance(value, dict) and value:
        last = list(value)[-1]
        return {**value, last: _alter(value[last], ())}
    if isinstance(value, str):
        return value.swapcase() if value.swapcase() != value else f"1{value}"
    return value


_OPERATIONS: Mapping[str, Callable[[Any, Sequence[str]], Any]] = {
    "drop": lambda value, choices: ABSENT,
    "cut": _cut,
    "reorder": lambda value, choices: value[::-1],
    "alter": _alter,
}
