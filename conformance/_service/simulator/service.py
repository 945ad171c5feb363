"""The service's front door: what every request passes before it reaches a kind."""

import copy
import json
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from urllib.parse import unquote

from conformance._base.http import Request, Response
from conformance._service.simulator.collection import Collection
from conformance._service.simulator.headers import (
    ORGANIZATION_ID,
    WORKSPACE_ID,
    authenticate,
    check_version,
    read_betas,
)
from conformance._service.simulator.kinds import KINDS
from conformance._service.simulator.limits import Bucket
from conformance._service.simulator.models import list_models, read_model
from conformance._service.simulator.refusals import Refusal
from conformance._service.simulator.shapes import Json
from conformance._service.simulator.skills import Skills
from conformance._service.simulator.store import Store, new_id

_MAX_BODY_BYTES = 32 * 1024 * 1024


class Service:
    """One organization with one workspace. Any number of threads may call it.

    api_key: the only key accepted. Without it, any key that is not empty is.
    read_lag: seconds for which reads give the state before a write. A create shows at once.
    rate_limits: writes and reads per minute.
    new_fields: unknown keys, at any depth, to accept and echo.
    """

    def __init__(
        self,
        *,
        api_key: str | None = None,
        read_lag: float = 0.0,
        rate_limits: tuple[int, int] | None = None,
        new_fields: Iterable[str] = frozenset(),
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._api_key = api_key
        self._buckets = [Bucket(limit, clock) for limit in rate_limits or ()]
        self._lock = threading.Lock()
        store, extra = Store(clock, read_lag), frozenset(new_fields)
        self._collections: dict[str, Collection | Skills] = {
            "skill": Skills(store, extra),
            **{kind.name: Collection(kind, store, extra) for kind in KINDS},
        }

    def handle(self, request: Request) -> Response:
        request_id = new_id("req_")
        headers = {"request-id": request_id}
        try:
            authenticate(request.headers, self._api_key)
            headers["anthropic-organization-id"] = ORGANIZATION_ID
            headers["anthropic-workspace-id"] = WORKSPACE_ID
            with self._lock:
                self._admit(request, headers)
                reply = self._route(request)
        except Refusal as refusal:
            # Whether the real conflict says this too is not known, so clients decide that one.
            if refusal.status != 409:
                headers["x-should-retry"] = "true" if refusal.status == 429 else "false"
            return _json_reply(refusal.status, refusal.envelope(request_id), headers)
        if isinstance(reply, Response):
            return replace(reply, headers={**reply.headers, **headers})
        return _json_reply(200, reply, headers)

    def snapshot(self) -> dict[str, list[Json]]:
        """Every object of each kind, archived ones too, oldest first and without lag.

        A skill also has its `name`, its newest version's `files`, and its number of `versions`.
        """
        with self._lock:
            return copy.deepcopy({kind: c.snapshot() for kind, c in self._collections.items()})

    def _admit(self, request: Request, reply_headers: dict[str, str]) -> None:
        if self._buckets:
            writes, reads = self._buckets
            allowed, headers = (reads if request.method == "GET" else writes).take()
            reply_headers.update(headers)
            if not allowed:
                raise Refusal("This request would exceed your organization's rate limit.", 429)
        if len(request.body) > _MAX_BODY_BYTES:
            raise Refusal("Request exceeds the maximum allowed number of bytes.", 413)
        check_version(request.headers)

    def _route(self, request: Request) -> Json | Response:
        betas = read_betas(request.headers)
        reply: Json | Response | None = None
        match [unquote(part) for part in request.path.split("/")]:
            case ["", "v1", "models"] if request.method == "GET":
                reply = list_models(request.query)
            case ["", "v1", "models", model_id] if request.method == "GET":
                reply = read_model(model_id)
            case ["", "v1", plural, *path] if plural.endswith("s"):
                if collection := self._collections.get(plural[:-1]):
                    reply = collection.route(request, path, betas)
        if reply is None:
            raise Refusal("Not found", 404)
        return reply


def _json_reply(status: int, value: Json, headers: dict[str, str]) -> Response:
    body = json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()
    return Response(status, {"content-type": "application/json", **headers}, body)
