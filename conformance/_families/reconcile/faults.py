"""One step's injected faults: what goes wrong between the tool and the simulator."""

import json
import math
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from conformance._base.http import DropConnection, Handler, Request, Response
from conformance._families.reconcile.calls import Call, selects
from conformance._families.reconcile.kinds import KINDS

if TYPE_CHECKING:
    from conformance._families.reconcile.gateway import Sent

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
class _Fault:
    spec: Mapping[str, Any]
    matched: int = 0
    fired: bool = False
    refuses_until: float = 0.0

    def hits(self) -> bool:
        """Count one more matching request, and say whether it is among the chosen."""
        if time.monotonic() < self.refuses_until - _TIMER_SLACK_SECONDS:
            return True
        self.matched += 1
        if not 0 <= self.matched - self.spec.get("nth", 1) < self.spec.get("times", 1):
            return False
        self.fired = True
        self.refuses_until = time.monotonic() + self.spec.get("retry_after", 0)
        return True


class Faults:
    def __init__(
        self,
        specs: Sequence[Mapping[str, Any]],
        name_of: Callable[[str | None], str | None],
        edit: Callable[[str, Mapping[str, Any]], None],
        closed: threading.Event,
    ) -> None:
        self._faults = [_Fault(spec) for spec in specs]
        self._name_of = name_of
        self._edit = edit
        self._closed = closed
        self._stale: dict[str, list[Response]] = {}
        self._lock = threading.Lock()

    def unfired(self) -> list[int]:
        return [index for index, fault in enumerate(self._faults) if not fault.fired]

    def before_apply(self) -> None:
        for fault in self._faults:
            if "request" not in fault.spec and not fault.fired:
                fault.fired = True
                self._edit(fault.spec["resource"], fault.spec)

    def answer(self, request: Request, sent: "Sent", forward: Handler) -> Response:
        call = sent.call
        with self._lock:
            hit = [fault for fault in self._faults if self._selects(fault, sent) and fault.hits()]
            stale = self._stale_reply(request, call)
        sent.note = ", ".join([fault.spec["fault"] for fault in hit] + ["stale"] * bool(stale))
        by_name = {fault.spec["fault"]: fault for fault in reversed(hit)}
        for fault in hit:
            if fault.spec["fault"] == "edit":
                self._edit(fault.spec["resource"], fault.spec)
        failing = by_name.get("drop") or by_name.get("status")
        reply = stale
        if not reply and (not failing or failing.spec.get("commit")):
            lag = by_name.get("lag")
            reply = self._lagging(request, call, forward, lag) if lag else forward(request)
        if stall := by_name.get("stall"):
            self._closed.wait(stall.spec["seconds"])
        if failing:
            return _failure(failing)
        assert reply
        return reply

    def _selects(self, fault: _Fault, sent: "Sent") -> bool:
        selector = fault.spec.get("request")
        if selector is None or (fault.spec["fault"] == "lag" and not sent.call.writes):
            return False
        return selects(selector, sent.call, sent.phase, self._name_of(sent.call.id))

    def _stale_reply(self, request: Request, call: Call) -> Response | None:
        plain_read = call.action == "read" and not call.below and "version" not in request.query
        waiting = self._stale.get(call.id or "") if plain_read else None
        return waiting.pop() if waiting else None

    def _lagging(self, request: Request, call: Call, forward: Handler, fault: _Fault) -> Response:
        if call.kind is None:
            return forward(request)
        before = error_reply(404, "Not found.")
        if call.id:
            headers = {k: v for k, v in request.headers.items() if not k.startswith("content-")}
            before = forward(
                Request("GET", f"/v1/{KINDS[call.kind].collection}/{call.id}", headers)
            )
        reply = forward(request)
        if reply.status < 300:
            with self._lock:
                self._stale[call.id or json.loads(reply.body)["id"]] = [before] * fault.spec[
                    "reads"
                ]
        return reply


def _failure(fault: _Fault) -> Response:
    if fault.spec["fault"] == "drop":
        raise DropConnection
    headers = {}
    if "retry_after" in fault.spec:
        headers["retry-after"] = str(max(0, math.ceil(fault.refuses_until - time.monotonic())))
    message = fault.spec.get("message", "The request could not be completed.")
    return error_reply(fault.spec["status"], message, headers)
