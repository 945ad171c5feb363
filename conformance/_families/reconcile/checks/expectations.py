"""Compares a step's expectations with what happened. Each mismatch is recorded with its line."""

import dataclasses
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from conformance._base.errors import ToolError
from conformance._engine.family.trial import Trial
from conformance._families.reconcile.cases.model import Action, Plan
from conformance._families.reconcile.cases.outlines import object_outline, why_impossible
from conformance._families.reconcile.cases.skill_files import describe_content, text_if_possible
from conformance._families.reconcile.cases.steps import ExpectedLine, RequestCount, Selector, Step
from conformance._families.reconcile.checks.claims import missing_objects, untrue_plan
from conformance._families.reconcile.checks.leeway import NOOP
from conformance._families.reconcile.checks.readback import Readback
from conformance._families.reconcile.client.calls import Sent, json_body, selects
from conformance._families.reconcile.proxy.gateway import Gateway
from conformance._families.reconcile.proxy.tracking import Tracking
from conformance._format.matchers import (
    as_matcher,
    describe_actual,
    describe_expected,
    matches,
    printed,
)
from conformance._format.paths import ABSENT, lookup
from conformance._format.patterns import search
from conformance._format.pointers import Pointer
from conformance._format.values import show

_UNSET = {"$unset": True}
_MOST_LISTED = 20


class Checks:
    def __init__(self, trial: Trial, gateway: Gateway, tracking: Tracking, step: Pointer) -> None:
        self._trial = trial
        self._fail = trial.fail
        self._earlier_failures = len(trial.failures)
        self._gateway = gateway
        self._tracking = tracking
        self._readback = Readback(gateway, tracking)
        self._step = step
        self._at = (*step, "expect")

    def plan(
        self, expected: Mapping[str, ExpectedLine], actual: Plan, excused: Collection[str]
    ) -> None:
        for name in sorted({*expected, *actual}):
            want, got = expected.get(name, NOOP), actual.get(name, NOOP)
            if want.is_met_by(got) or name in excused:
                continue
            wanted = str(want) if name in expected else "noop (it is not listed)"
            planned = str(got)
            if want.action == got.action and not got.fields:
                planned += " (the plan touches no field)"
            self._fail("plan", f"the plan for {name}", (*self._at, "plan", name), wanted, planned)

    def replan(self, actual: Plan, check: str) -> bool:
        """Check the plan after the apply, and return whether it is empty."""
        pending = sorted(name for name in actual if actual[name].action != Action.NOOP)
        for name in pending:
            message = f"{name} has not converged: the plan after the apply"
            self._fail(check, message, self._step, "noop", str(actual[name]))
        return not pending

    def error(self, pattern: str, error: ToolError | None) -> None:
        at, wanted = (*self._at, "error"), f"an error that matches /{pattern}/"
        if error is None:
            self._fail("error", "the plan and the apply succeeded", at, wanted, "no error")
        elif not search(pattern, str(error)):
            message = f"the {self._trial.phase} failed in another way"
            self._fail("error", message, at, wanted, str(error))

    def claims(self, step: Step, plan: Plan) -> None:
        """Check what every good apply claims, unless the step has a failure that says more."""
        if len(self._trial.failures) > self._earlier_failures:
            return
        gateway, tracking = self._gateway, self._tracking
        for claim in (
            *missing_objects(step, self._trial, gateway, tracking, self._readback),
            *untrue_plan(step, plan, gateway, tracking),
        ):
            self._fail(claim.check, claim.message, self._step, claim.expected, claim.actual)

    def remote(self, expected: Mapping[str, Mapping[str, Any]]) -> None:
        new_fields = self._trial.case.data.get("new_fields", ())
        for name, paths in sorted(expected.items()):
            at = (*self._at, "remote", name)
            found = self._readback.object(name)
            if isinstance(found, str):
                self._fail("remote", f"cannot read {name}: {found}", at)
                continue
            outline = object_outline(self._tracking.now[name].kind)
            for path, value in sorted(paths.items()):
                actual = lookup(found, path)
                holds, wanted = self._compare(value, actual)
                seen = describe_actual(actual)
                if actual is ABSENT and (why := why_impossible(outline, path, new_fields)):
                    holds, seen = False, f"absent, as the case's path is wrong: {why}"
                if not holds:
                    subject = f"{path or 'the whole'} of {name} on the server"
                    self._fail("remote", subject, (*at, path), wanted, seen)

    def gone(self, names: Sequence[str]) -> None:
        last = self._tracking.last
        ours = {n: last[n] for n in names if n in last and self._gateway.owns(*last[n])}
        active = self._gateway.objects.still_active({id: kind for kind, id in ours.values()})
        for index, name in enumerate(names):
            at = (*self._at, "gone", index)
            if name not in ours:
                self._fail("gone", f"the tool never had an object for {name}", at)
            elif ours[name].id in active:
                subject = f"{name} ({ours[name].id}) on the server"
                self._fail("gone", subject, at, "archived or deleted", "active")

    def files(self, expected: Mapping[str, Mapping[str, Any]]) -> None:
        for name, files in sorted(expected.items()):
            at = (*self._at, "files", name)
            found = self._readback.object(name)
            if isinstance(found, str):
                self._fail("files", f"cannot read {name}: {found}", at)
                continue
            stored = self._gateway.objects.files(found["id"])
            for path in sorted({*files, *stored}):
                holds, wanted, actual = _compare_file(files.get(path, _UNSET), stored.get(path))
                if not holds:
                    wanted = wanted if path in files else "no such file"
                    self._fail("files", f"the file {path} of {name}", (*at, path), wanted, actual)

    def requests(self, expected: Sequence[RequestCount], replaced: Collection[str]) -> None:
        named = list(self._named_requests(replaced)) if expected else []
        by_name: dict[str | None, list[tuple[Sent, str | None]]] = {}
        for sent, name in named:
            by_name.setdefault(name, []).append((sent, name))
        for index, count in enumerate(expected):
            selector = count.selector
            among = by_name.get(selector.resource, []) if selector.resource else named
            chosen = [sent for sent, name in among if selects(selector, sent, name)]
            if count.allows(len(chosen)):
                continue
            lines = [f"{sent.summary} -> {sent.status or sent.note}" for sent in chosen]
            if selector.body and len(chosen) < count.least:
                lines += _near_misses(selector, among)
            at = (*self._at, "requests", index)
            written = dict(self._trial.case.data["steps"][at[1]]["expect"]["requests"][index])
            wanted = show(written.pop("count"))
            actual = "\n".join([str(len(chosen)), *lines[:_MOST_LISTED]])
            self._fail("requests", f"the requests that match {show(written)}", at, wanted, actual)

    def faults(self, unfired: Sequence[int]) -> None:
        for index in unfired:
            message = "this fault never fired: the tool sent no such request"
            self._fail("faults", message, (*self._step, "faults", index))

    def _named_requests(self, replaced: Collection[str]) -> Iterator[tuple[Sent, str | None]]:
        """Yield the requests with their objects' names. A declared replacement is one update."""
        for sent in self._gateway.sent:
            name = self._tracking.name_of(sent.call.id)
            if (created := self._tracking.name_of(sent.created_id)) in replaced:
                update = dataclasses.replace(sent.call, action="update")
                yield dataclasses.replace(sent, call=update), created
            elif name not in replaced or sent.call.action != "remove":
                yield sent, name

    def _compare(self, expected: Any, actual: Any) -> tuple[bool, str]:
        """Return whether the expectation holds, and what it was, in words."""
        match as_matcher(expected):
            case ("$id" | "$version" as matcher, name):
                what = f"the {matcher[1:]} of {name}"
                found = self._readback.object(name)
                if isinstance(found, str):
                    return False, f"{what}, but {found}"
                value = found["id"] if matcher == "$id" else self._readback.version(name, found)
                holds = value is not None and printed(value) == printed(actual)
                if not holds and matcher == "$version":
                    holds = self._readback.is_old_name_of_version(name, printed(actual))
                return holds, f"{show(value)} ({what})"
        return matches(expected, actual), describe_expected(expected)


def _compare_file(expected: Any, stored: bytes | None) -> tuple[bool, str, str]:
    """Return whether a file is as expected, and both sides in words."""
    if isinstance(expected, bytes):
        return expected == stored, describe_content(expected), describe_content(stored)
    wanted = describe_expected(expected)
    # Unlike a path, a listed file has to be there unless it is said not to be.
    if stored is None:
        return expected == _UNSET, wanted, describe_actual(ABSENT)
    content = text_if_possible(stored)
    if isinstance(content, str):
        return matches(expected, content), wanted, describe_actual(content)
    # Latin-1 gives a matcher one character for each byte.
    holds = as_matcher(expected) is not None and matches(expected, stored.decode("latin-1"))
    return holds, wanted, describe_content(stored)


def _near_misses(selector: Selector, named: list[tuple[Sent, str | None]]) -> Iterator[str]:
    """Show what the requests held that would match but for their body."""
    lax = dataclasses.replace(selector, body={})
    for sent, name in named:
        body = json_body(sent.request)
        if body is not None and selects(lax, sent, name) and not selects(selector, sent, name):
            held = (f"{path} is {describe_actual(lookup(body, path))}" for path in selector.body)
            yield f"not {sent.summary}, where {', '.join(held)}"
