"""A step's expectations against what happened. Every mismatch is recorded, with its line."""

from collections.abc import Mapping, Sequence
from typing import Any

from conformance._base.errors import RemoteError
from conformance._engine.trial import Trial
from conformance._families.reconcile.calls import selects
from conformance._families.reconcile.gateway import Gateway
from conformance._families.reconcile.kinds import KINDS
from conformance._families.reconcile.model import Action, Plan, Planned
from conformance._families.reconcile.tracking import Tracking
from conformance._format.document import Pointer
from conformance._format.matchers import (
    as_matcher,
    describe_actual,
    describe_expected,
    matches,
    printed,
)
from conformance._format.paths import ABSENT, lookup
from conformance._format.values import show

_NOOP = Planned(Action.NOOP)


class Checks:
    def __init__(self, trial: Trial, gateway: Gateway, tracking: Tracking, step: Pointer) -> None:
        self._fail = trial.fail
        self._gateway = gateway
        self._tracking = tracking
        self._step = step
        self._at = (*step, "expect")
        self._objects: dict[str, dict[str, Any] | str] = {}

    def plan(self, expected: Plan, actual: Plan) -> None:
        for name in sorted({*expected, *actual}):
            want, got = expected.get(name, _NOOP), actual.get(name, _NOOP)
            if want.action != got.action or (want.fields and {*want.fields} != {*got.fields}):
                wanted = str(want) if name in expected else "noop (it is not listed)"
                at = (*self._at, "plan", name)
                self._fail("plan", f"the plan for {name}", at, wanted, str(got))

    def replan(self, actual: Plan) -> None:
        for name, got in sorted(actual.items()):
            if got.action != Action.NOOP:
                message = f"{name} has not converged: the plan after the apply"
                self._fail("replan", message, self._step, "noop", str(got))

    def remote(self, expected: Mapping[str, Mapping[str, Any]]) -> None:
        for name, paths in sorted(expected.items()):
            at = (*self._at, "remote", name)
            found = self._read(name)
            if isinstance(found, str):
                self._fail("remote", f"cannot read {name}: {found}", at)
                continue
            for path, value in sorted(paths.items()):
                actual = lookup(found, path)
                holds, wanted = self._compare(value, actual)
                if not holds:
                    subject = f"{path or 'the whole'} of {name} on the server"
                    self._fail("remote", subject, (*at, path), wanted, describe_actual(actual))

    def gone(self, names: Sequence[str]) -> None:
        last = self._tracking.last
        ours = [last[n] for n in names if n in last and self._gateway.owns(*last[n])]
        active = self._gateway.remote._still_active({id: kind for kind, id in ours})
        for index, name in enumerate(names):
            at = (*self._at, "gone", index)
            if last.get(name) not in ours:
                self._fail("gone", f"the tool never had an object for {name}", at)
            elif last[name].id in active:
                subject = f"{name} ({last[name].id}) on the server"
                self._fail("gone", subject, at, "archived or deleted", "active")

    def files(self, expected: Mapping[str, Mapping[str, Any]]) -> None:
        for name, files in sorted(expected.items()):
            at = (*self._at, "files", name)
            found = self._read(name)
            if isinstance(found, str):
                self._fail("files", f"cannot read {name}: {found}", at)
                continue
            stored = self._gateway.remote._files(found["id"])
            for path in sorted({*files, *stored}):
                value, actual = files.get(path, {"$unset": True}), stored.get(path, ABSENT)
                # Unlike a path, a listed file has to be there unless it is said not to be.
                missing = actual is ABSENT and value != {"$unset": True}
                if missing or not matches(value, actual):
                    wanted = describe_expected(value) if path in files else "no such file"
                    subject = f"the file {path} of {name}"
                    self._fail("files", subject, (*at, path), wanted, describe_actual(actual))

    def requests(self, expected: Sequence[Mapping[str, Any]]) -> None:
        for index, check in enumerate(expected):
            chosen = [
                f"{sent.summary} -> {sent.status or sent.note}"
                for sent in self._gateway.sent
                if selects(check, sent.call, sent.phase, self._tracking.name_of(sent.call.id))
                and check.get("outcome") in (None, _outcome(sent.status))
            ]
            count = check["count"]
            bounds = count if isinstance(count, dict) else {"min": count, "max": count}
            if not bounds.get("min", 0) <= len(chosen) <= bounds.get("max", len(chosen)):
                selector = show({key: value for key, value in check.items() if key != "count"})
                actual = "\n".join([str(len(chosen)), *chosen[:20]])
                at = (*self._at, "requests", index)
                self._fail(
                    "requests", f"the requests that match {selector}", at, show(count), actual
                )

    def faults(self, unfired: Sequence[int]) -> None:
        for index in unfired:
            message = "this fault never fired: the tool sent no such request"
            self._fail("faults", message, (*self._step, "faults", index))

    def _read(self, name: str) -> dict[str, Any] | str:
        """The object, or why the tool has none by this name."""
        if name not in self._tracking.now:
            return "the tool does not track it"
        if name not in self._objects:
            kind, id = self._tracking.now[name]
            try:
                self._objects[name] = self._gateway.remote.get(kind, id)
            except RemoteError as error:
                if error.status not in (400, 404):
                    raise
                self._objects[name] = f"the tool tracks it as {id}, and there is no such {kind}"
        return self._objects[name]

    def _compare(self, expected: Any, actual: Any) -> tuple[bool, str]:
        """Whether it holds, and what was expected, in words."""
        match as_matcher(expected):
            case ("$id" | "$version" as matcher, name):
                what = f"the {matcher[1:]} of {name}"
                found = self._read(name)
                if isinstance(found, str):
                    return False, f"{what}, but {found}"
                field = KINDS[self._tracking.now[name].kind].version_field
                value = found.get("id" if matcher == "$id" else field or "")
                holds = value is not None and printed(value) == printed(actual)
                return holds, f"{show(value)} ({what})"
        return matches(expected, actual), describe_expected(expected)


def _outcome(status: int | None) -> str:
    return "" if status is None else "accepted" if status < 300 else "rejected"
