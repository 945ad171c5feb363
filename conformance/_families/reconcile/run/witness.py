"""Reads from the service all that the checks of a step need, so that they need only compare."""

import dataclasses
from collections.abc import Mapping, Sequence

from conformance._base.errors import RemoteError
from conformance._families.reconcile.cases.steps import Step
from conformance._families.reconcile.checks.gone import doomed
from conformance._families.reconcile.checks.seen import Attempt, Held, Seen, Stray
from conformance._families.reconcile.client.calls import Sent
from conformance._families.reconcile.client.ledger import Json
from conformance._families.reconcile.proxy.gateway import Gateway
from conformance._families.reconcile.proxy.tracking import Tracking
from conformance._format.matchers import as_matcher


class Witness:
    def __init__(self, gateway: Gateway, tracking: Tracking) -> None:
        self._gateway = gateway
        self._objects = gateway.objects
        self._tracking = tracking
        self._dealt_with: set[str] = set()
        """The untracked objects that are gone, or that an earlier step has reported."""

    def after_step(self, seen: Seen) -> Seen:
        sent = self._gateway.take_sent()
        return dataclasses.replace(
            seen,
            sent=sent,
            names=dict(self._tracking.names),
            held=self._held(seen.step, seen.attempt),
            last_states=self._last_states(seen) if seen.is_settled else {},
            unannounced=self._tracking.settle(applied=seen.is_settled),
            strays=self._lost(sent, seen.is_settled),
        )

    def after_destroy(self, seen: Seen) -> Seen:
        tracking, created = self._tracking, self._gateway.ledger.created
        ours = {id: kind for id, kind in created.items() if id not in tracking.forgotten}
        # What the tool forgot at our word may well be in the way of its destroy.
        if tracking.forgotten and seen.attempt.error:
            seen, ours = dataclasses.replace(seen, attempt=Attempt()), {}
        sent, names = self._gateway.take_sent(), dict(tracking.names)
        return dataclasses.replace(seen, sent=sent, names=names, strays=self._active(ours))

    def _held(self, step: Step, attempt: Attempt) -> dict[str, Held]:
        expected = (value for paths in step.expect.remote.values() for value in paths.values())
        matchers = filter(None, map(as_matcher, expected))
        pinned = {name for matcher, name in matchers if matcher == "$version"}
        shown = [e for e in (*attempt.outputs, *attempt.looked_up) if e.path == "latest_version_id"]
        held = {}
        for name, (kind, id) in self._tracking.now.items():
            found = self._find(kind, id)
            is_skill = kind == "skill" and found is not None
            needs_files = is_skill and (name in step.from_folders or name in step.expect.files)
            held[name] = Held(
                kind,
                id,
                found,
                is_ours=found is not None and bool(self._gateway.owns(kind, id)),
                files=self._objects.files(id) if needs_files else {},
                old_version_names=(
                    self._old_names(
                        found, name in pinned, [e.value for e in shown if e.resource == name]
                    )
                    if is_skill and found
                    else ()
                ),
            )
        return held

    def _old_names(self, skill: Json, is_pinned: bool, shown: list[object]) -> Sequence[str]:
        """Ask for no more than a check needs, since each id that is read counts in the records."""
        others = [value for value in shown if value != skill["latest_version_id"]]
        if others and not is_pinned:
            number = self._objects.old_version_number(skill["id"])
            if number and all(value == number for value in others):
                return [number]
        return self._objects.old_version_names(skill["id"]) if is_pinned or others else ()

    def _find(self, kind: str, id: str) -> Json | None:
        try:
            return self._objects.find(kind, id)
        except RemoteError as error:
            # The tool's id may not even have the form of one.
            if error.status != 400:
                raise
            return None

    def _last_states(self, seen: Seen) -> dict[str, str]:
        names = {*seen.step.expect.gone, *doomed(seen.step, seen.attempt.plan or {})}
        last = self._tracking.last
        ours = {n: last[n] for n in sorted(names) if n in last and self._gateway.owns(*last[n])}
        active = self._objects.still_active({id: kind for kind, id in ours.values()})
        return {name: "active" if each.id in active else "gone" for name, each in ours.items()}

    def _lost(self, sent: Sequence[Sent], applied: bool) -> list[Stray]:
        tracking = self._tracking
        # Until an apply succeeds, a tool cannot know of an object whose reply a fault took away.
        told = {each.created_id for each in sent if not each.note}
        untracked = {
            id: kind
            for id, kind in self._gateway.ledger.created.items()
            if id not in self._dealt_with
            and not tracking.is_accounted_for(id)
            and (applied or id in told or id in tracking.names)
        }
        self._dealt_with.update(untracked)
        return self._active(untracked)

    def _active(self, kinds: Mapping[str, str]) -> list[Stray]:
        active = self._objects.still_active(kinds)
        return [Stray(kind, id, self._tracking.made_for(id)) for id, kind in active.items()]
