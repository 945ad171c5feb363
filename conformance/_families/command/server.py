"""The scripted server of one case. In a live run, the real service answers in its place."""

import json
import os
import threading
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from conformance._base.http import DropConnection, LoopbackServer, Request, Response
from conformance._engine.result import Exchange
from conformance._engine.trial import Trial, describe_error

Script = Sequence[Mapping[str, Any]]

_OUTAGES = (401, 402, 403, 408, 429)


class ScriptedServer:
    def __init__(self, trial: Trial) -> None:
        self.api_key = f"sk-ant-conformance-{os.urandom(12).hex()}"
        trial.secrets.append(self.api_key)
        self._trial = trial
        self._lock = threading.Lock()
        self._over = threading.Event()
        self.begin(())
        self._server = LoopbackServer(self._handle)
        self.url = self._server.url

    def begin(self, script: Script) -> None:
        """Start a step, and hang up on whatever the last one left waiting."""
        with self._lock:
            self._over.set()
            self._over = threading.Event()
            self._script = script
            self.received: list[Request] = []
            self.outage: str | None = None
            """How the real service let the command down. The step is then no evidence."""

    def close(self) -> None:
        self.begin(())
        self._server.close()

    def _handle(self, request: Request) -> Response:
        with self._lock:
            index, script, over = len(self.received), self._script, self._over
            self.received.append(request)
        if index >= len(script):
            message = f"{self._trial.case.id} scripts {len(script)} response(s), and no more"
            reply = Response.of_json(500, {"error": {"message": message}})
        elif self._trial.upstream:
            reply = self._forward(request, over)
        elif script[index].get("silent"):
            self._record(request, None)
            over.wait()
            raise DropConnection
        else:
            reply = _scripted(script[index], over)
        self._record(request, reply)
        return reply

    def _forward(self, request: Request, over: threading.Event) -> Response:
        assert self._trial.upstream
        offered = (request.headers.get("x-api-key"), request.headers.get("authorization"))
        if offered[0] != self.api_key and offered[1] != f"Bearer {self.api_key}":
            return Response.of_json(401, {"error": {"message": "send the key in {api-key}"}})
        try:
            reply = self._trial.upstream.handle(request, over)
        except Exception as error:
            if not over.is_set():
                self.outage = f"{request.method} {request.path}: {describe_error(error)}"
            self._record(request, None)
            raise DropConnection from error
        if reply.status in _OUTAGES or reply.status >= 500:
            self.outage = f"the service answered {request.method} {request.path}: {reply.status}"
        return reply

    def _record(self, request: Request, reply: Response | None) -> None:
        self._trial.requests.append(
            Exchange(
                step=self._trial.step,
                phase=self._trial.phase,
                client="tool",
                method=request.method,
                target=request.target,
                status=reply.status if reply else None,
                request=request.body.decode(errors="replace"),
                response=reply.body.decode(errors="replace") if reply else "",
            )
        )


def _scripted(response: Mapping[str, Any], over: threading.Event) -> Response:
    if "events" in response:
        kind, chunks = "text/event-stream", list(map(_event, response["events"]))
    elif "json" in response:
        kind, chunks = "application/json", [json.dumps(response["json"])]
    else:
        kind, chunks = "text/plain", response.get("chunks", [response.get("body", "")])
    headers = {"content-type": kind, **response.get("headers", {})}
    streamed = response.keys() & {"events", "chunks", "then"}
    stream = _paced(chunks, response, over) if streamed else None
    return Response(int(response.get("status", 200)), headers, "".join(chunks).encode(), stream)


def _paced(
    chunks: Sequence[str], response: Mapping[str, Any], over: threading.Event
) -> Iterator[bytes]:
    for index, chunk in enumerate(chunks):
        if index and over.wait(response.get("interval", 0)):
            raise DropConnection
        yield chunk.encode()
    if response.get("then") == "stall":
        over.wait()
    if "then" in response:
        raise DropConnection


def _event(data: str | Mapping[str, Any]) -> str:
    if isinstance(data, str):
        return "".join(f"data: {line}\n" for line in data.split("\n")) + "\n"
    name = f"event: {data['type']}\n" if "type" in data else ""
    return f"{name}data: {json.dumps(data)}\n\n"
