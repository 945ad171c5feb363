"""Correct until a request fails, lags or races."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import httpx

from conformance import Flags, Plan
from conformance_adapters.mutants.mutant import BugClass, mutant
from conformance_adapters.reference.api import Api, ApiError
from conformance_adapters.reference.applier import Applier
from conformance_adapters.reference.files import Json
from conformance_adapters.reference.planner import Change, Planner, version_of
from conformance_adapters.reference.session import ReferenceSession
from conformance_adapters.reference.shapes import Shapes
from conformance_adapters.reference.slots import Pin
from conformance_adapters.reference.state import Intent, Tracked

T = TypeVar("T")


@mutant(BugClass.PARTIAL_FAILURE, needs_injection=True)
class RetriesCreateBlindly(Applier):
    """A create that landed and then failed is sent again, which leaves a duplicate."""

    def once(self, write: Callable[[], T], landed: Callable[[], T | None]) -> T:
        try:
            return write()
        except ApiError as error:
            if not error.uncertain:
                raise
            return super().once(write, landed)


@mutant(BugClass.PARTIAL_FAILURE, needs_injection=True)
class LosesUncertainCreate(Applier):
    """A create that landed and then failed leaves its object untracked."""

    def intend(self, name: str, intent: Intent) -> Intent:
        return intent

    def once(self, write: Callable[[], T], landed: Callable[[], T | None]) -> T:
        return write()


@mutant(BugClass.PARTIAL_FAILURE, needs_injection=True)
class SavesStateOnlyOnSuccess(Applier):
    """A failure midway loses track of what the apply had created."""

    def apply(self, changes: Iterable[Change]) -> None:
        before = dict(self.state.tracked)
        try:
            super().apply(changes)
        except ApiError:
            self.state.tracked = before
            self.state.save()
            raise


@mutant(BugClass.PARTIAL_FAILURE, needs_injection=True)
class RecordsRefusedUpdate(Applier):
    """An update is recorded as done although the server refused it."""

    def make(self, change: Change, body: Json) -> None:
        try:
            super().make(change, body)
        except ApiError:
            if change.remote:
                wanted = self.planner.wanted(change.resource, body)
                self.track(change.resource.name, change.resource.kind, change.remote, wanted)
            raise


@mutant(BugClass.PARTIAL_FAILURE, needs_injection=True)
class ForgetsFailedRemoval(Applier):
    """An object leaves the state although its removal failed."""

    def remove_all(self, names: Iterable[str]) -> None:
        doomed = list(names)
        try:
            super().remove_all(doomed)
        finally:
            for name in doomed:
                self.state.tracked.pop(name, None)
            self.state.save()


@mutant(BugClass.PARTIAL_FAILURE, needs_injection=True)
class IgnoresRetryAfter(Api):
    """A 429 is retried on the tool's own schedule, whatever `retry-after` says."""

    def retry_after(self, reply: httpx.Response) -> float | None:
        return None


@mutant(BugClass.STALE_READ, needs_injection=True)
class TrustsStaleRead(Planner):
    """A read that predates the tool's own write is believed."""

    def is_stale(self, tracked: Tracked, remote: Json | None) -> bool:
        return False


@mutant(BugClass.STALE_READ, needs_injection=True)
class TakesLagForLoss(Planner):
    """A 404 just after the tool's own create is taken for a deleted object."""

    def is_stale(self, tracked: Tracked, remote: Json | None) -> bool:
        return remote is not None and super().is_stale(tracked, remote)


@mutant(BugClass.STALE_READ, "agent", "skill", needs_injection=True)
class PinsVersionReadBack(Applier):
    """Dependants get the version that a read gives, not the one that the write gave."""

    def pin(self, change: Change) -> Pin:
        pin = super().pin(change)
        remote = self.api.read(change.resource.kind, pin.id)
        return Pin(pin.id, version_of(remote)) if remote else pin


@mutant(BugClass.CONFLICT, "agent", needs_injection=True)
class OmitsVersion(Shapes):
    """An agent update carries no `version`, so it overwrites an edit that raced it."""

    def update_body(self, kind: str, body: Json, remote: Json, changed: Iterable[str]) -> Json:
        request = super().update_body(kind, body, remote, changed)
        request.pop("version", None)
        return request


@mutant(BugClass.CONFLICT, needs_injection=True)
class AppliesOutdatedPlan(ReferenceSession):
    """The apply trusts what the plan read, and misses an edit made in between."""

    planned: list[Change] | None = None

    def plan(self, flags: Flags) -> Plan:
        self.planned = None
        plan = super().plan(flags)
        self.planned = self.planner.changes(self.load(), flags)
        return plan

    def converge(self, flags: Flags) -> None:
        planned, self.planned = self.planned, None
        if planned is None:
            super().converge(flags)
            return
        self.applier.apply(planned)
        self.applier.remove_all(self.planner.removals(self.load(), flags))
