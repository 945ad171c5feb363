"""The one door through which a tool reaches a service, simulated or live.

The tool gets a loopback URL and a throw-away key, so it never holds the real one. Anyone on this
machine can reach the port, so the proxy forwards only the requests that bear that key.
"""

import hmac
import os
import threading
from collections.abc import Callable
from typing import Self

from conformance._base.errors import RemoteError
from conformance._base.http import DropConnection, Handler, LoopbackServer, Request, Response
from conformance._live.replies import is_outage
from conformance._live.stopping import OutOfTime

Send = Callable[[Request, threading.Event], Response]
"""Sends a request to the service. The event withdraws one that still waits for its turn."""


class KeyProxy:
    """Serves on loopback from construction until `close`.

    By default it forwards every request. A `handler` gets each request instead, and calls
    `forward` for those that should reach the service. If the service does not answer, the proxy
    replies with a 502 that says why.
    """

    def __init__(self, send: Send, handler: Handler | None = None) -> None:
        self.api_key = f"sk-ant-conformance-{os.urandom(12).hex()}"
        self.outage: str | None = None
        """How the service last let the tool down. The proxy's owner resets it for each step."""
        self.closed = threading.Event()
        self._send = send
        self._handler = handler or self.forward
        self._in_flight = 0
        self._idle = threading.Condition()
        self._server = LoopbackServer(self._serve)
        self.url = self._server.url

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Shut the tool out, and wait for the outcome of what it has sent."""
        with self._idle:
            self.closed.set()
            self._idle.wait_for(lambda: not self._in_flight)
        self._server.close()

    def check_key(self, request: Request) -> Response | None:
        """Return the 401 for a request that lacks the throw-away key."""
        accepted = {"x-api-key": self.api_key, "authorization": f"Bearer {self.api_key}"}
        for name, value in accepted.items():
            if hmac.compare_digest(request.headers.get(name, "").encode(), value.encode()):
                return None
        return _error(401, "authentication_error", "invalid x-api-key")

    def forward(self, request: Request, withdrawn: threading.Event | None = None) -> Response:
        """Send a request with the right key on to the service, and note an outage.

        Once `withdrawn` is set, nobody waits for the reply, so it cannot be an outage.
        Raises `RemoteError` when no reply came.
        """
        if refused := self.check_key(request):
            return refused
        withdrawn = withdrawn or self.closed
        summary = f"{request.method} {request.path}"
        try:
            reply = self._send(request, withdrawn)
        except (RemoteError, OutOfTime) as error:
            if not withdrawn.is_set():
                self.outage = f"{summary}: {error}"
            raise RemoteError(str(error)) from error
        if is_outage(reply.status) and not withdrawn.is_set():
            self.outage = f"the service answered {summary} with {reply.status}"
        return reply

    def _serve(self, request: Request) -> Response:
        with self._idle:
            if self.closed.is_set():
                raise DropConnection
            self._in_flight += 1
        try:
            return self._handler(request)
        except (RemoteError, OutOfTime) as error:
            return _error(502, "api_error", f"conformance: {error}")
        finally:
            with self._idle:
                self._in_flight -= 1
                self._idle.notify_all()


def _error(status: int, kind: str, message: str) -> Response:
    request_id = "req_01conformancegateway0000"
    body = {"type": "error", "error": {"type": kind, "message": message}, "request_id": request_id}
    return Response.of_json(status, body, {"request-id": request_id})
