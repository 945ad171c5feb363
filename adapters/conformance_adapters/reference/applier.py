"""Makes the planned writes, one at a time, and saves the state after each."""

import time
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import TypeVar

from conformance import ToolError
from conformance_adapters.reference.api import ApiError
from conformance_adapters.reference.files import Declared, Json, label_in
from conformance_adapters.reference.kinds import KINDS
from conformance_adapters.reference.planner import Change, Digests, Planner, version_of
from conformance_adapters.reference.slots import Pin
from conformance_adapters.reference.state import Intent, Tracked

# How long a write that may have landed is looked for: reads trail writes by up to a second.
_SEARCH_SECONDS = 1.1
_CLOCK_SKEW_SECONDS = 300

T = TypeVar("T")


class Applier:
    def __init__(self, planner: Planner) -> None:
        self.planner = planner
        self.api = planner.api
        self.state = planner.state
        self.warnings: list[str] = []

    def apply(self, changes: Iterable[Change]) -> None:
        pins: dict[str, Pin] = {}
        for change in changes:
            name = change.resource.name
            try:
                self.make(change, self.planner.references.resolve(change.resource, pins))
            except ApiError as error:
                raise ApiError(f"{name}: {error}", error.status) from error
            pins[name] = self.pin(change)

    def pin(self, change: Change) -> Pin:
        tracked = self.state.tracked[change.resource.name]
        return Pin(tracked.id, tracked.version)

    def make(self, change: Change, body: Json) -> None:
        resource, remote = change.resource, change.remote
        wanted = self.planner.wanted(resource, body, self.state.tracked.get(resource.name))
        switches = KINDS[resource.kind].switches
        fields = [field for field in change.fields if field not in switches]
        if change.removes_first:
            self.remove_all([resource.name])
        if remote is None:
            self.create(resource, body, wanted)
        elif not fields:
            self.track(resource.name, resource.kind, remote, wanted)
        elif resource.kind == "skill":
            self.track(resource.name, "skill", self.publish(resource, remote), wanted)
        else:
            request = self.planner.shapes.update_body(resource.kind, body, remote, fields)
            reply = self.api.update(resource.kind, remote["id"], request)
            self.track(resource.name, resource.kind, reply, wanted)
        for field in switches:
            self.switch(resource, field, body.get(field), wanted)

    def switch(self, resource: Declared, field: str, value: object, wanted: Digests) -> None:
        """Set a field that has a call of its own. The object is tracked by now, should it fail."""
        kind, tracked = resource.kind, self.state.tracked[resource.name]
        if tracked.held[field] != wanted[field]:
            calls = KINDS[kind].switches[field]
            if not (call := calls.get(str(self.planner.shapes.normal(kind, field, value)))):
                raise ToolError(f"{resource.name}: {field} is one of {', '.join(calls)}")
            self.track(resource.name, kind, self.api.switch(kind, tracked.id, call), wanted)

    def create(self, resource: Declared, body: Json, wanted: Digests) -> None:
        name, kind = resource.name, resource.kind
        if name in self.state.tracked and self.state.tracked[name].kind != kind:
            # Set aside under a key that no file can have, to go once its dependants have moved.
            old = self.state.tracked.pop(name)
            self.state.tracked[f"{name} ({old.id})"] = old
            self.state.save()
        intent = Intent(kind, resource.label, time.time(), wanted, _parent_id(kind, body))
        self.intend(name, intent)
        try:
            remote = self.once(lambda: self.post(resource, body), lambda: self.find(intent))
        except _Refused:
            self.state.intents.pop(name, None)
            self.state.save_one(name)
            raise
        self.planner.unread.add(remote["id"])
        self.track(name, kind, remote, wanted)

    def intend(self, name: str, intent: Intent) -> Intent:
        """Leave a note first, so that a later run can find what this one never learns of."""
        self.state.intents[name] = intent
        self.state.save_one(name)
        return intent

    def post(self, resource: Declared, body: Json) -> Json:
        if resource.kind == "skill":
            return self.api.create_skill(resource)
        return self.api.create(resource.kind, self.planner.shapes.create_body(resource.kind, body))

    def publish(self, skill: Declared, remote: Json) -> Json:
        def upload() -> Json:
            return {**remote, "latest_version_id": self.api.publish(remote["id"], skill)}

        def landed() -> Json | None:
            now = self.api.read("skill", remote["id"])
            return now if now and version_of(now) not in before else None

        before = [*self.state.tracked[skill.name].superseded, str(version_of(remote))]
        published = self.once(upload, landed)
        self.state.tracked[skill.name].superseded = before
        return published

    def once(self, write: Callable[[], T], landed: Callable[[], T | None]) -> T:
        """Make a write that must not happen twice: repeat it only if it left no trace."""
        delays = iter(self.api.backoff()[:2])
        while True:
            try:
                return write()
            except ApiError as error:
                if not error.uncertain:
                    raise _Refused(str(error), error.status) from error
                if (found := self.search(landed)) is not None:
                    return found
                if (delay := next(delays, None)) is None:
                    raise
                self.api.sleep(delay)

    def search(self, look: Callable[[], T | None]) -> T | None:
        return next(filter(None, (look() for _ in self.api.polls(_SEARCH_SECONDS))), None)

    def find(self, intent: Intent) -> Json | None:
        known = {tracked.id for tracked in self.state.tracked.values()}
        if intent.parent_id:
            listed: Iterable[Json] = self.api.children(intent.kind, intent.parent_id)
        else:
            listed = self.api.active(intent.kind)
        for remote in listed:
            label = label_in(remote)
            created = datetime.fromisoformat(remote["created_at"]).timestamp()
            recent = created > intent.sent_at - _CLOCK_SKEW_SECONDS
            if label == intent.label and recent and remote["id"] not in known:
                return remote
        return None

    def recover(self) -> None:
        """Adopt what an earlier run created without learning of it."""
        for name, intent in list(self.state.intents.items()):
            if remote := self.search(lambda: self.find(intent)):  # noqa: B023 - called at once
                self.track(name, intent.kind, remote, intent.wanted)
            else:
                del self.state.intents[name]
                self.state.save_one(name)

    def track(self, name: str, kind: str, remote: Json, wanted: Digests) -> None:
        before = self.state.tracked.get(name)
        tracked = Tracked(kind, remote["id"], version_of(remote), remote["updated_at"], wanted, {})
        if parent_id := _parent_id(kind, remote):
            tracked.parent_id = self.api.parents[tracked.id] = parent_id
        tracked.held = self.planner.held(tracked, remote, wanted)
        if before and before.id == tracked.id:
            tracked.superseded = before.superseded
        self.state.tracked[name] = tracked
        if self.state.intents.pop(name, None) or tracked != before:
            self.state.save_one(name)

    def remove_all(self, names: Iterable[str]) -> None:
        """Carry on after a failure, so that one stubborn object does not strand the rest."""
        failures = []
        order = list(KINDS)
        for name in sorted(names, key=lambda n: order.index(self.state.tracked[n].kind)):
            try:
                self.remove(self.state.tracked[name])
            except ApiError as error:
                failures.append(f"{name}: {error}")
            else:
                if KINDS[self.state.tracked[name].kind].archives:
                    self.warnings.append(f"{name}: its object is archived, and not deleted")
                del self.state.tracked[name]
                self.state.save_one(name)
        if failures:
            raise ToolError("\n".join(failures))

    def remove(self, tracked: Tracked) -> None:
        def already_gone() -> bool:
            remote = self.api.read(tracked.kind, tracked.id)
            return remote is None or self.planner.is_archived(remote)

        try:
            self.api.remove(tracked.kind, tracked.id)
        except ApiError as error:
            # What a second archive call answers is undocumented, so a refusal is checked.
            refused = error.status in (400, 409)
            if not (
                self.search(already_gone) if refused else self.api.is_gone(tracked.kind, error)
            ):
                raise


def _parent_id(kind: str, body: Json) -> str | None:
    parent = KINDS[kind].parent
    return body.get(parent.field) if parent else None


class _Refused(ApiError):
    """The write certainly did not happen."""
