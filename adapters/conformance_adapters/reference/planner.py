"""Compares files, state and server, and decides what to do. It only ever reads."""

import hashlib
from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from conformance import Action, Flags, ToolError
from conformance_adapters.reference.api import Api
from conformance_adapters.reference.files import Declared, Json
from conformance_adapters.reference.kinds import KINDS
from conformance_adapters.reference.references import UNKNOWN, References
from conformance_adapters.reference.shapes import Shapes, digest
from conformance_adapters.reference.slots import Pin, values_at
from conformance_adapters.reference.state import State, Tracked

# Reads have been seen to trail writes by up to a second.
SETTLE_SECONDS = 5.0

Digests = dict[str, str]


class Blocked(ToolError):
    """A resource cannot be planned with these flags."""


class Change(NamedTuple):
    resource: Declared
    action: Action
    fields: tuple[str, ...] = ()
    remote: Json | None = None
    """The object as it was read, if it is still usable."""
    removes_first: bool = False
    """Whether the old object is still there, where it may be in the way of the new one."""


def version_of(remote: Json) -> int | str | None:
    version: int | str | None = remote.get("version", remote.get("latest_version_id"))
    return version


class Planner:
    def __init__(self, api: Api, state: State, shapes: Shapes, references: References) -> None:
        self.api = api
        self.state = state
        self.shapes = shapes
        self.references = references
        self.unread: set[str] = set()
        """Ids that were created and never read since, for which a 404 may be mere lag."""

    def changes(self, declared: Mapping[str, Declared], flags: Flags) -> list[Change]:
        """Return a change for each resource, in an order in which they can be made."""
        changes, refusals = [], []
        pins: dict[str, Pin] = {}
        for resource in self.references.in_order(declared):
            try:
                change = self.change(resource, self.references.resolve(resource, pins), flags)
            except Blocked as refusal:
                refusals.append(f"{resource.name}: {refusal}")
                change = Change(resource, Action.REPLACE)
            changes.append(change)
            pins[resource.name] = self.pin(change)
        if refusals:
            raise ToolError("\n".join(refusals))
        return changes

    def removals(self, declared: Mapping[str, Declared], flags: Flags) -> list[str]:
        return [name for name in self.state.tracked if flags.prune and name not in declared]

    def pin(self, change: Change) -> Pin:
        if change.remote is None:
            return Pin(UNKNOWN, UNKNOWN)
        moves = change.action is Action.UPDATE
        return Pin(change.remote["id"], UNKNOWN if moves else version_of(change.remote))

    def change(self, resource: Declared, body: Json, flags: Flags) -> Change:
        tracked = self.state.tracked.get(resource.name)
        wanted = self.wanted(resource, body, tracked)
        if tracked is None:
            return Change(resource, Action.CREATE)
        if tracked.kind != resource.kind:
            if not flags.prune:
                raise Blocked(f"this file was a {tracked.kind}; prune to replace it")
            return Change(resource, Action.REPLACE)
        remote = self.refresh(tracked)
        if remote is None or self.is_archived(remote) or self.lies_in_an_archive(tracked):
            return self.gone(resource, remote, flags)
        held = self.held(tracked, remote, wanted)
        fields = tuple(sorted(f for f in wanted if self.differs(f, wanted[f], held[f], tracked)))
        if not fields:
            return Change(resource, Action.NOOP, remote=remote)
        if field := self.immutable(resource, body, remote, fields):
            if flags.force and flags.prune:
                return Change(resource, Action.REPLACE, removes_first=True)
            raise Blocked(f"{field} cannot be changed after the resource is created")
        if (edited := self.drift(tracked, held)) and not flags.force:
            where = ", ".join(edited)
            raise Blocked(f"changed outside this config (drift in {where}); force overwrites it")
        return Change(resource, Action.UPDATE, fields, remote)

    def gone(self, resource: Declared, remote: Json | None, flags: Flags) -> Change:
        if not flags.force:
            what = "is archived and cannot be revived" if remote else "is no longer on the server"
            object_id = self.state.tracked[resource.name].id
            raise Blocked(f"{object_id} {what}; force creates it again with a new id")
        return Change(resource, Action.REPLACE)

    def is_archived(self, remote: Json) -> bool:
        return remote.get("archived_at") is not None

    def lies_in_an_archive(self, tracked: Tracked) -> bool:
        """Tell whether the parent is archived, where the object itself cannot show that."""
        kind = KINDS[tracked.kind]
        if kind.archives or not (kind.parent and tracked.parent_id):
            return False
        return self.is_archived(self.api.read(kind.parent.kind, tracked.parent_id) or {})

    def refresh(self, tracked: Tracked) -> Json | None:
        """Return the object as it is now, and never as it was before our own last write."""
        for _ in self.api.polls(SETTLE_SECONDS):
            remote = self.api.read(tracked.kind, tracked.id)
            if not self.is_stale(tracked, remote):
                break
        else:
            if remote is not None:
                raise ToolError(f"{tracked.id} still reads as it did before the last write")
        self.unread.discard(tracked.id)
        return remote

    def is_stale(self, tracked: Tracked, remote: Json | None) -> bool:
        if remote is None:
            return tracked.id in self.unread
        if tracked.kind == "skill":
            return version_of(remote) in tracked.superseded
        written = datetime.fromisoformat(tracked.updated_at)
        return datetime.fromisoformat(remote["updated_at"]) < written

    def wanted(self, resource: Declared, body: Json, tracked: Tracked | None = None) -> Digests:
        if resource.kind == "skill":
            content = self.content(resource)
            fields = {"name": resource.skill_name, "display_name": resource.label, "files": content}
        else:
            earlier = tracked.wanted if tracked and tracked.kind == resource.kind else ()
            fields = self.shapes.wanted(resource.kind, body, earlier)
        return {field: digest(value) for field, value in fields.items()}

    def content(self, skill: Declared) -> object:
        return {path: hashlib.sha256(data).hexdigest() for path, data in skill.files.items()}

    def held(self, tracked: Tracked, remote: Json, wanted: Digests) -> Digests:
        if tracked.kind == "skill":
            # A version never changes, so its id says whether the content is still ours.
            ours = version_of(remote) == tracked.version
            return tracked.wanted if ours else {**tracked.wanted, "files": "published elsewhere"}
        fields = self.shapes.held(tracked.kind, remote, wanted)
        return {field: digest(value) for field, value in fields.items()}

    def differs(self, field: str, wanted: str, held: str, tracked: Tracked) -> bool:
        last_wanted, last_held = tracked.wanted.get(field), tracked.held.get(field)
        # These are stored as sent, so a mismatch there was somebody's edit, or a call that failed.
        if last_wanted == last_held or field in ("metadata", "status"):
            return wanted != held
        # The server did not echo what was sent: a write-only token, or a default that is news to
        # us. The two sides cannot be compared, so each is compared with its own past.
        return (wanted, held) != (last_wanted, last_held)

    def drift(self, tracked: Tracked, held: Digests) -> list[str]:
        return [field for field, now in held.items() if tracked.held.get(field, now) != now]

    def immutable(
        self, resource: Declared, body: Json, remote: Json, fields: tuple[str, ...]
    ) -> str | None:
        if resource.kind == "skill":
            return next((field for field in ("name", "display_name") if field in fields), None)
        for path in KINDS[resource.kind].immutable:
            field = path.partition(".")[0]
            wanted = {field: self.shapes.normal(resource.kind, field, body.get(field))}
            # A malformed value is for the server to refuse.
            well_formed = field == path or isinstance(wanted[field], dict)
            if (
                field in fields
                and well_formed
                and values_at(wanted, path) != values_at(remote, path)
            ):
                return path
        return None
