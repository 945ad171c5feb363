"""The scripted server of one case. In a live run, the real service answers in its place."""

import threading
from collections.abc import Iterator, Sequence

from conformance._base.errors import RemoteError
from conformance._base.http import DropConnection, Request, Response
from conformance._engine.family.trial import Trial
from conformance._engine.results.result import Exchange
from conformance._families.command.scene import ScriptedReply
from conformance._live.proxy import KeyProxy

_INFERENCE = ("/v1/messages", "/v1/messages/count_tokens", "/v1/chat/completions", "/v1/complete")


class ScriptedServer:
    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self._lock = threading.Lock()
        self._step_over = threading.Event()
        self._proxy = KeyProxy(self._send_to_service, self._handle)
        self.url, self.api_key = self._proxy.url, self._proxy.api_key
        trial.secrets.append(self.api_key)
        self.begin(())

    @property
    def outage(self) -> str | None:
        """Say how the real service let the tool down. The step is then no evidence about it."""
        return self._proxy.outage

    @property
    def awaits_service(self) -> bool:
        """Tell whether the real service has yet to answer a request of this step."""
        return bool(self._unanswered)

    def begin(self, script: Sequence[ScriptedReply]) -> None:
        """Start a step, and hang up on whatever the last one left waiting."""
        with self._lock:
            self._step_over.set()
            self._step_over = threading.Event()
            self._script = script
            self._unanswered: list[Request] = []
            self.received: list[Request] = []
            self._proxy.outage = None

    def close(self) -> None:
        self.begin(())
        self._proxy.close()

    def _handle(self, request: Request) -> Response:
        with self._lock:
            index, script, step_over = len(self.received), self._script, self._step_over
            self.received.append(request)
        if index >= len(script):
            message = f"{self._trial.case.id} scripts {len(script)} response(s), and no more"
            reply = Response.of_json(500, {"error": {"message": message}})
        elif self._trial.live_service and not _leaves_nothing(request):
            message = f"{request.method} {request.path} could leave an object, so it was not sent"
            self._trial.errors.append(f"{message}; a live command case has no teardown")
            reply = Response.of_json(403, {"error": {"message": message}})
        elif self._trial.live_service:
            try:
                reply = self._proxy.forward(request, step_over)
            except RemoteError as error:
                self._record(request, None)
                raise DropConnection from error
        elif script[index].is_silent:
            self._record(request, None)
            step_over.wait()
            raise DropConnection
        else:
            reply = _response(script[index], step_over)
        self._record(request, reply)
        return reply

    def _send_to_service(self, request: Request, withdrawn: threading.Event) -> Response:
        assert self._trial.live_service
        unanswered = self._unanswered
        unanswered.append(request)
        try:
            return self._trial.live_service.handle(request, withdrawn)
        finally:
            unanswered.remove(request)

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


def _leaves_nothing(request: Request) -> bool:
    return request.method in ("GET", "HEAD") or request.path in _INFERENCE


def _response(reply: ScriptedReply, step_over: threading.Event) -> Response:
    return Response(
        reply.status,
        body="".join(reply.chunks).encode(),
        stream=_stream(reply, step_over) if reply.is_streamed else None,
        repeated_headers=reply.headers,
    )


def _stream(reply: ScriptedReply, step_over: threading.Event) -> Iterator[bytes]:
    for index, chunk in enumerate(reply.chunks):
        if index and step_over.wait(reply.interval):
            raise DropConnection
        yield chunk.encode()
    if reply.then == "stall":
        step_over.wait()
    if reply.then:
        raise DropConnection
