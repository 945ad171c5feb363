"""Makes a case for each request of a plain run, and each way in which that request can fail."""

from collections.abc import Iterator, Sequence
from typing import Any

from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.cases.steps import Selector
from conformance._families.reconcile.checks.seen import Seen
from conformance._families.reconcile.client.calls import Sent, selects
from conformance._families.reconcile.variations.leaving_out import Json, subjects

_REFUSED = {"fault": "status", "status": 403, "message": "not permitted"}
_LANDED = {"fault": "status", "status": 500, "commit": True}


def each_request_failed(case: ReconcileCase, seen: Seen) -> Iterator[tuple[str, list[Json]]]:
    """Yield a name and the case's steps up to this one, for each failure of this step's."""
    assert seen.number
    *before, step = case.data["steps"][: seen.number]
    own = subjects(case)
    only_removes = bool(step.get("change")) and not any(step["change"].values())
    for index, sent in enumerate(seen.sent):
        name = seen.name_of(sent)
        # A target's own requests are failed in the case that is about its kind.
        is_a_targets = name and name not in own and (sent.phase == "plan" or sent.call.writes)
        if sent.phase not in ("plan", "apply") or is_a_targets:
            continue
        request, nth = _selector(sent, seen.sent[:index])
        for way, fault in _ways(sent, name if name in own else ""):
            place = {"request": request, **({"nth": nth} if nth > 1 else {}), "optional": True}
            failed = {
                **step,
                "flags": sorted({*step.get("flags", ()), "force"}),
                "retry": _retry(way, only_removes=only_removes),
                "faults": [{**fault, **place}],
                "expect": _outcome(step.get("expect", {})),
            }
            what = (
                f"{sent.call.action}{f' {nth}' if nth > 1 else ''} of {sent.call.kind or 'other'}"
            )
            yield f"step {seen.number}, {what} in {sent.phase}, {way}", [*before, failed]


def _retry(way: str, *, only_removes: bool) -> bool | str:
    if way == "refused":
        # A tool that reports success has to have succeeded, so only an error earns a second round.
        return True
    # An object that has gone by itself is as the tool wants it, so that is no error.
    return False if way == "gone" and only_removes else "always"


def _selector(sent: Sent, earlier: Sequence[Sent]) -> tuple[Json, int]:
    """Pick the request among those of its sort, since a tool may send others at the same time."""
    parts = {"phase": sent.phase, "action": sent.call.action, "kind": sent.call.kind}
    request: Json = {key: value for key, value in parts.items() if value}
    return request, 1 + sum(selects(Selector(**request), each, None) for each in earlier)


def _ways(sent: Sent, name: str) -> Iterator[tuple[str, Json]]:
    yield "refused", _REFUSED
    if sent.call.writes:
        yield "landed", _LANDED
    if name and sent.call.id and sent.call.kind:
        removal = "purge" if KINDS[sent.call.kind].deletes else "archive"
        yield "gone", {"fault": "edit", "resource": name, removal: True}


def _outcome(expect: Json) -> Json:
    """Keep what says where the step ends, and drop what says how it gets there."""
    outcome: dict[str, Any] = {key: expect[key] for key in ("gone", "files") if key in expect}
    if "remote" in expect:
        outcome["remote"] = {
            name: {path: value for path, value in checks.items() if path != "version"}
            for name, checks in expect["remote"].items()
        }
    # Only a request shows that a secret has arrived, and it may now take a create to bring it.
    arrivals = [
        {"action": "write", "outcome": "accepted", "body": each["body"], "count": {"min": 1}}
        for each in expect.get("requests", ())
        if "body" in each and each.get("outcome") == "accepted" and _least(each["count"])
    ]
    return {**outcome, "requests": arrivals} if arrivals else outcome


def _least(count: Any) -> int:
    return int(count.get("min", 0) if isinstance(count, dict) else count)
