"""The terms in which a kind is described."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from conformance._service.simulator.headers import AGENTS_BETA
from conformance._service.simulator.refusals import Refusal
from conformance._service.simulator.shapes import Json, Nullable, Pairs, Shape, Text
from conformance._service.simulator.store import Store

ABSENT: Any = object()
"""As a default: the key is left out of replies."""

OnNull = Literal["clear", "keep", "refuse"]


class Write(NamedTuple):
    """A create or an update in progress."""

    store: Store
    id: str
    before: Json
    """Empty on create."""


class Field(NamedTuple):
    shape: Shape
    required: bool = False
    """On create. An update cannot clear such a field either."""
    default: Any = None
    on_null: OnNull = "clear"
    """What null does in an update. On create it is as good as leaving the field out."""
    resolve: Callable[[Any, Write], Any] = lambda sent, write: sent
    """From what was sent to what is stored: defaults, merging, and references."""


class Kind(NamedTuple):
    name: str
    prefix: str
    fields: Mapping[str, Field]
    betas: tuple[str, ...] = (AGENTS_BETA,)
    """A request needs exactly one of these."""
    initial: Json = {}  # noqa: RUF012
    """Keys that only the service writes."""
    versioned: bool = False
    deleted_keys: tuple[str, ...] = ()
    """The keys that repeat the id in the reply to a delete. None of them: there is no delete."""
    filters: tuple[str, ...] = ()
    """Of lists, beside `include_archived`."""
    null_last_page: bool = False
    """Whether the last page has `next_page: null`, or no such key."""
    refuses_empty_update: bool = False
    archived_code: str | None = None
    archived_with: tuple[str, str] | None = None
    """Another kind, and the field that refers to it: archiving that object archives this one."""
    pausable: bool = False
    unsimulated: tuple[str, ...] = ()
    """Routes below an object that only the real service has."""
    check: Callable[[Json, Write], None] = lambda after, write: None
    """Rules over several fields, judged after the merge."""
    present: Callable[[Json, float], Json] = lambda stored, now: stored
    """From what is stored to what a reply shows."""

    @property
    def noun(self) -> str:
        return self.name.replace("_", " ")


def blank_is_null(sent: str, write: Write) -> str | None:
    return sent or None


def metadata(*, on_null: OnNull = "keep", blank_removes: bool = False) -> Field:
    def patch(sent: Json, write: Write) -> Json:
        if not write.before and None in sent.values():
            raise Refusal("metadata: Values should be valid strings")
        removing = (None, "") if blank_removes and write.before else (None,)
        merged = {**write.before.get("metadata", {}), **sent}
        kept = {k: v for k, v in merged.items() if k not in sent or v not in removing}
        if len(kept) > 16:
            raise Refusal("metadata: At most 16 pairs are allowed")
        return kept

    shape = Pairs(Text(1, 64), Nullable(Text(0, 512)))
    return Field(shape, default={}, on_null=on_null, resolve=patch)
