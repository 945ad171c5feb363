"""One step's injected faults: what goes wrong between the tool and the simulator."""

import math
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from conformance._base.http import DropConnection, Handler, Request, Response
from conformance._families.reconcile.cases.steps import Edit, Fault
from conformance._families.reconcile.client.calls import Sent, selects

_ERROR_TYPES = {
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    409: "conflict_error",
    413: "request_too_large",
    429: "rate_limit_error",
    504: "timeout_error",
    529: "overloaded_error",
}
# A tool's timer may fire a moment before ours does.
_TIMER_SLACK_SECONDS = 0.05


def error_reply(status: int, message: str, headers: Mapping[str, str] | None = None) -> Response:
    kind = _ERROR_TYPES.get(status, "api_error" if status >= 500 else "invalid_request_error")
    request_id = "req_01conformancegateway0000"
    body = {"type": "error", "error": {"type": kind, "message": message}, "request_id": request_id}
    return Response.of_json(status, body, {"request-id": request_id, **(headers or {})})


@dataclass
class _Stale:
    """An object's old state, and how many more reads get it."""

    reply: Response
    reads: int


@dataclass
class _Armed:
    """A fault, and how far it has got in its step."""

    fault: Fault
    matched: int = 0
    fired: bool = False
    refuses_until: float = 0.0

    def hits(self) -> bool:
        """Count one more matching request, and say whether it is among the chosen."""
        if time.monotonic() < self.refuses_until - _TIMER_SLACK_SECONDS:
            return True
        self.matched += 1
        if not 0 <= self.matched - self.fault.nth < self.fault.times:
            return False
        self.fired = True
        self.refuses_until = time.monotonic() + (self.fault.retry_after or 0)
        return True

    def failure(self) -> Response:
        if self.fault.name == "drop":
            raise DropConnection
        headers = {}
        if self.fault.retry_after is not None:
            headers["retry-after"] = str(max(0, math.ceil(self.refuses_until - time.monotonic())))
        return error_reply(self.fault.status, self.fault.message, headers)


class Faults:
    def __init__(
        self,
        faults: Sequence[Fault],
        name_of: Callable[[str | None], str | None],
        edit: Callable[[Edit], object],
        closed: threading.Event,
    ) -> None:
        self._armed = [_Armed(fault) for fault in faults]
        self._name_of = name_of
        self._edit = edit
        self._closed = closed
        self._stale: dict[str, _Stale] = {}
        self._lock = threading.Lock()

    def unfired(self) -> list[int]:
        return [index for index, armed in enumerate(self._armed) if not armed.fired]

    def before_apply(self) -> None:
        for armed in self._armed:
            if armed.fault.edit and armed.fault.request is None and not armed.fired:
                armed.fired = True
                self._edit(armed.fault.edit)

    def answer(self, sent: Sent, forward: Handler) -> Response:
        with self._lock:
            hit = [one for one in self._armed if self._selects(one.fault, sent) and one.hits()]
            stale = self._stale_reply(sent)
        notes: list[str] = [armed.fault.name for armed in hit]
        if stale:
            notes.append("stale")
        sent.note = ", ".join(notes)
        by_name = {armed.fault.name: armed for armed in reversed(hit)}
        for armed in hit:
            if armed.fault.edit:
                self._edit(armed.fault.edit)
        failing = by_name.get("drop") or by_name.get("status")
        reply = stale
        if not reply and (not failing or failing.fault.commit):
            lag = by_name.get("lag")
            reply = self._lagging(sent, forward, lag.fault) if lag else forward(sent.request)
        if stall := by_name.get("stall"):
            self._closed.wait(stall.fault.seconds)
        if failing:
            return failing.failure()
        assert reply
        return reply

    def _selects(self, fault: Fault, sent: Sent) -> bool:
        if fault.request is None or (fault.name == "lag" and not sent.call.writes):
            return False
        return selects(fault.request, sent, self._name_of(sent.call.id))

    def _stale_reply(self, sent: Sent) -> Response | None:
        call = sent.call
        plain_read = call.action == "read" and not call.below
        stale = self._stale.get(call.id or "")
        if not (plain_read and stale and stale.reads) or "version" in sent.request.query:
            return None
        stale.reads -= 1
        return stale.reply

    def _lagging(self, sent: Sent, forward: Handler, fault: Fault) -> Response:
        call, request = sent.call, sent.request
        before = error_reply(404, "Not found.")
        if call.id:
            headers = {k: v for k, v in request.headers.items() if not k.startswith("content-")}
            path = request.path.rstrip("/").removesuffix(f"/{call.below}")
            before = forward(Request("GET", path, headers))
        reply = forward(request)
        object_id = call.id or sent.created_id
        if object_id and reply.status < 300:
            with self._lock:
                self._stale[object_id] = _Stale(before, fault.reads)
        return reply
