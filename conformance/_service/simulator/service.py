"""The checks that every request passes before it is routed, and the headers of every reply."""

import copy
import json
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from email.utils import formatdate

from conformance._base.http import Request, Response
from conformance._service.simulator.kinds import KINDS
from conformance._service.simulator.routing import Router
from conformance._service.simulator.store import Store
from conformance._service.simulator.wire.guesses import noting
from conformance._service.simulator.wire.headers import (
    ORGANIZATION_ID,
    WORKSPACE_ID,
    authenticate,
    check_version,
)
from conformance._service.simulator.wire.ids import new_id
from conformance._service.simulator.wire.limits import Bucket
from conformance._service.simulator.wire.refusals import Refusal
from conformance._service.simulator.wire.shapes import Json

_MAX_BODY_BYTES = 32 * 1024 * 1024


class Service:
    """Simulates one organization with one workspace. Any number of threads may call it.

    api_key: the only key accepted. Without it, any key that is not empty is.
    read_lag: seconds for which reads give the state before a write. A create shows at once.
    rate_limits: writes and reads per minute.
    write_gap: the least seconds between the times that two writes are given.
    new_fields: unknown keys, at any depth, to accept and echo.
    """

    def __init__(
        self,
        *,
        api_key: str | None = None,
        read_lag: float = 0.0,
        rate_limits: tuple[int, int] | None = None,
        new_fields: Iterable[str] = frozenset(),
        write_gap: float = 0.0,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._api_key = api_key
        self._buckets = [Bucket(limit, clock) for limit in rate_limits or ()]
        self._lock = threading.Lock()
        self._clock = clock
        self._router = Router(Store(clock, read_lag, write_gap), frozenset(new_fields))

    def __deepcopy__(self, memo: dict[int, object]) -> "Service":
        """Return a service with the same objects, which goes its own way from here."""
        twin = copy.copy(self)
        twin._lock = threading.Lock()
        # The tables of the kinds are large, and never change.
        memo |= {id(kind): kind for kind in KINDS}
        with self._lock:
            twin._buckets, twin._router = copy.deepcopy((self._buckets, self._router), memo)
        return twin

    def handle(self, request: Request) -> Response:
        """The reply's `behaviour` is the rule that refused, or the guesses that shaped it."""
        request_id = new_id("req_")
        headers = {"date": formatdate(self._clock(), usegmt=True), "request-id": request_id}
        try:
            authenticate(request.headers, self._api_key)
            headers["anthropic-organization-id"] = ORGANIZATION_ID
            headers["anthropic-workspace-id"] = WORKSPACE_ID
            with self._lock, noting() as guesses:
                self._admit(request, headers)
                reply = self._router.route(request)
        except Refusal as refusal:
            if _advises_on_retry(refusal):
                headers["x-should-retry"] = "true" if refusal.status == 429 else "false"
            error = _json_reply(refusal.status, refusal.envelope(request_id), headers)
            return replace(error, behaviour=refusal.behaviour)
        if not isinstance(reply, Response):
            reply = _json_reply(200, reply, {})
        behaviours = " ".join(dict.fromkeys(guesses))
        return replace(reply, headers={**reply.headers, **headers}, behaviour=behaviours)

    def snapshot(self) -> dict[str, list[Json]]:
        """Return every object of each kind, archived ones too, oldest first and without lag.

        A skill also has its `name`, its newest version's `files`, and its number of `versions`.
        """
        with self._lock:
            return copy.deepcopy(self._router.snapshot())

    def _admit(self, request: Request, reply_headers: dict[str, str]) -> None:
        if self._buckets:
            writes, reads = self._buckets
            allowed, headers = (reads if request.method == "GET" else writes).take()
            reply_headers.update(headers)
            if not allowed:
                message = "This request would exceed your organization's rate limit."
                raise Refusal("limits/rate", message, 429)
        if len(request.body) > _MAX_BODY_BYTES:
            message = "Request exceeds the maximum allowed number of bytes."
            raise Refusal("limits/request-size", message, 413)
        check_version(request.headers)


def _advises_on_retry(refusal: Refusal) -> bool:
    if refusal.status == 409:
        # Of the conflicts, only those of memories are known to have the header.
        return refusal.behaviour.startswith("memories/")
    return refusal.behaviour != "agents/delete-is-refused"


def _json_reply(status: int, value: Json, headers: dict[str, str]) -> Response:
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    # A skill's frontmatter can hold half a surrogate pair, which this turns into a JSON escape.
    body = text.encode(errors="backslashreplace")
    return Response(status, {"content-type": "application/json", **headers}, body)
