"""The tool-neutral vocabulary: desired state, flags and plans."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any


@dataclass(frozen=True)
class Ref:
    """Stands in a body for another resource. An adapter writes it the way its tool does."""

    name: str


@dataclass(frozen=True)
class Resource:
    """One API object as a case declares it."""

    kind: str
    body: Mapping[str, Any] = field(default_factory=dict)
    """The create request body. Values may contain `Ref`."""
    files: Mapping[str, str | bytes] = field(default_factory=dict)
    """A skill's content, by path from its root. Only an adapter with `binary-files` gets bytes."""


Desired = Mapping[str, Resource]
"""A full desired state by logical name. Names match `[A-Za-z0-9_][A-Za-z0-9_.-]*`."""


@dataclass(frozen=True, kw_only=True)
class Flags:
    """The tool options of one step. An adapter ignores those its tool has no word for."""

    force: bool = False
    prune: bool = False


class Action(StrEnum):
    CREATE = "create"
    NOOP = "noop"
    UPDATE = "update"
    REPLACE = "replace"
    """A new object in place of one that the tool can no longer use."""
    DESTROY = "destroy"


@dataclass(frozen=True)
class Planned:
    """One resource's line in a plan."""

    action: Action
    fields: Sequence[str] = ()
    """The top-level body fields that an update touches. A skill's content has none."""
    attributes: Sequence[str] | Callable[[], Sequence[str]] = field(
        default=(), kw_only=True, compare=False, repr=False
    )
    """What causes an update or a replacement, in the tool's own names. No check depends on it.

    If that is costly to find out, give a function, which is called only for a failure.
    """

    def __str__(self) -> str:
        return f"{self.action} [{', '.join(self.fields)}]" if self.fields else str(self.action)


Plan = Mapping[str, Planned]
"""What a tool would do, by logical name. An absent name is a no-op."""


@dataclass(frozen=True)
class Output:
    """One thing that a tool tells its user about an object."""

    resource: str
    path: str
    """The dotted path, in the API's object, of what it shows. The whole object has an empty one."""
    value: Any
    name: str = ""
    """What the tool calls it, if that is not the path."""
