"""The terms in which a kind is described."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from conformance._service.simulator.query import Query
from conformance._service.simulator.store import Store
from conformance._service.simulator.wire.guesses import note
from conformance._service.simulator.wire.headers import AGENTS_BETA
from conformance._service.simulator.wire.refusals import Refusal
from conformance._service.simulator.wire.shapes import Json, Nullable, Pairs, Rule, Shape, Text

ABSENT: Any = object()
"""As a default, this leaves the key out of replies."""

OnNull = Literal["clear", "keep", "refuse"]


class Write(NamedTuple):
    """A create or an update in progress."""

    store: Store
    id: str
    before: Json
    """This is empty on create."""
    parent: Json
    """This is empty for a kind that has no parent."""
    body: Json
    guesses: dict[str, list[str]]
    """This receives, for each field that the body sets, the guesses that shaped its value."""


class Field(NamedTuple):
    shape: Shape
    required: bool = False
    """Whether a create needs it. An update cannot clear such a field either."""
    default: Any = None
    on_null: OnNull = "clear"
    """What null does in an update. On create it is as good as leaving the field out."""
    resolve: Callable[[Any, Write], Any] = lambda sent, write: sent
    """Turns what was sent into what is stored, with defaults, merging and references."""
    update_shape: Shape | None = None
    """What an update may send, if that differs from `shape`."""
    null_behaviour: str = "objects/field-types"
    """The behaviour by which an update refuses, ignores or obeys a null."""


class Kind(NamedTuple):
    """A kind needs only a name, an id prefix and fields. The defaults fit most kinds."""

    name: str
    prefix: str
    fields: Mapping[str, Field]
    parent: str | None = None
    """The kind under whose objects it lies. It is archived and deleted with its parent."""
    plural: str | None = None
    """The collection's path segment, if that is not the name with an `s`."""
    betas: tuple[str, ...] = (AGENTS_BETA,)
    """A request needs exactly one of these."""
    initial: Mapping[str, Any] = {}
    """The keys that only the service writes."""
    versioned: bool = False
    deleted_keys: tuple[str, ...] = ()
    """The keys that repeat the id in the reply to a delete. Without any, there is no delete."""
    refuses_delete: str | None = None
    """The behaviour by which a delete is a 404, in place of the usual 405."""
    refuses_empty_update: bool = False
    actions: Mapping[str, Callable[[Json, Store], Json]] = {}
    """Further POST routes below an object. Each returns its next state, or another reply."""
    check: Callable[[Json, Write], None] = lambda after, write: None
    """Applies the rules over several fields, after the merge."""
    present: Callable[[Json, float], Json] = lambda stored, now: stored
    """Turns what is stored into what a reply shows."""

    archived_with: Callable[[Json], str] | None = None
    """Returns the id of another object. Archiving that one archives this one."""
    needs: Callable[[Json], list[str]] = lambda stored: []
    """Returns the ids of objects that it needs, and that can be deleted all the same."""
    maybe_unique: str | None = None
    """The field in which two active objects are only assumed to be free to agree."""
    deletes_archived: str = "objects/delete"
    """The behaviour by which an archived object can be deleted."""
    list_order: str = "lists/newest-first"
    """The behaviour by which a list has its order."""
    archived_code: str | None = None
    archived_behaviour: str = "objects/archive"
    """The behaviour by which an archived object refuses changes."""
    archived_action_behaviour: str = "objects/archive"

    facts: Callable[[Json], dict[str, str]] = lambda stored: {}
    """Returns what lists and quotas can select an object by."""
    filters: Callable[[Query], dict[str, str]] = lambda query: {}
    """Returns the facts that a list's query asks for."""
    age_filters: tuple[str, ...] = ()
    """The comparisons that a list takes in `created_at[...]`."""
    largest_page: int = 100
    null_last_page: bool = False
    """Whether the last page has `next_page: null`, or no such key."""

    @property
    def noun(self) -> str:
        return self.name.replace("_", " ")

    @property
    def segment(self) -> str:
        return self.plural or f"{self.name}s"


def blank_is_null(sent: str, write: Write) -> str | None:
    if not sent:
        note("objects/blank-text-reads-as-null")
    return sent or None


def metadata(
    *,
    on_null: OnNull = "keep",
    blank_removes: bool = False,
    behaviour: str = "objects/metadata-limits",
    null_behaviour: str = "objects/null-metadata",
) -> Field:
    def patch(sent: Json, write: Write) -> Json:
        if not write.before and None in sent.values():
            raise Refusal("objects/field-types", "metadata: Values should be valid strings")
        removing = (None, "") if blank_removes and write.before else (None,)
        merged = {**write.before.get("metadata", {}), **sent}
        kept = {k: v for k, v in merged.items() if k not in sent or v not in removing}
        if len(kept) > 16:
            raise Refusal(behaviour, "metadata: At most 16 pairs are allowed")
        return kept

    shape = Rule(behaviour, Pairs(Text(1, 64), Nullable(Text(0, 512))))
    return Field(shape, default={}, on_null=on_null, resolve=patch, null_behaviour=null_behaviour)
