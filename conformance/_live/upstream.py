"""The one line to a real service, and the only holder of the real key."""

import dataclasses
import os
import re
import threading
import time
from pathlib import Path
from typing import Self

from conformance._base.errors import RemoteError, SetupError
from conformance._base.http import Request, Response
from conformance._live.lease import forget_old_runs
from conformance._live.pacer import Pacer
from conformance._live.replies import refusal, retry_after
from conformance._live.settings import REDACTED, Live
from conformance._live.transport import Transport

_PUBLIC_API = "https://api.anthropic.com"
_KEY_VARIABLE = "ANTHROPIC_API_KEY"
_RATE_LIMIT_SECONDS = 90
# A shorter key is a placeholder for a simulator, and redacting it would garble ordinary words.
_SHORTEST_SECRET = 8


class Upstream:
    """Entering it checks the key with one read."""

    def __init__(self, live: Live) -> None:
        self.api_key = _read_key(live.credentials)
        base_url = live.base_url or os.getenv("ANTHROPIC_BASE_URL") or _PUBLIC_API
        self._transport = Transport(base_url, self.api_key)
        self.base_url = self._transport.base_url
        self._reads = Pacer(f"read {self.base_url}", live.reads_per_minute)
        self._writes = Pacer(f"write {self.base_url}", live.writes_per_minute)

    def __enter__(self) -> Self:
        forget_old_runs()
        try:
            self._preflight()
        except BaseException:
            self._transport.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._transport.close()

    def handle(self, request: Request, abort: threading.Event | None = None) -> Response:
        """Raises `RemoteError` when no reply came, or when `abort` ended a wait."""
        abort = abort or threading.Event()
        pacer = self._reads if request.method == "GET" else self._writes
        deadline = time.monotonic() + _RATE_LIMIT_SECONDS
        wait: float | None = 0.0
        while wait is not None and time.monotonic() + wait < deadline:
            if abort.wait(wait) or abort.wait(pacer.reserve()):
                raise RemoteError("the request was withdrawn")
            reply = self._transport.send(request)
            # A 429 did nothing, so even a create can go again. With no delay, it is a spend cap.
            wait = retry_after(reply) if reply.status == 429 else None
        if reply.status < 400:
            return reply
        body = self.redact(reply.body.decode("latin-1")).encode("latin-1")
        return dataclasses.replace(reply, body=body)

    def redact(self, text: str) -> str:
        secret = len(self.api_key) >= _SHORTEST_SECRET
        return text.replace(self.api_key, REDACTED) if secret else text

    def _preflight(self) -> None:
        request = Request("GET", "/v1/models?limit=1", {"anthropic-version": "2023-06-01"})
        for delay in (0.2, 1.0, None):
            try:
                reply = self.handle(request)
            except RemoteError as error:
                raise SetupError(self.redact(f"{error}; check the base URL")) from None
            if reply.status < 500 or delay is None:
                break
            time.sleep(delay)
        if reply.status in (401, 403):
            raise SetupError(f"{self.base_url} rejected the key: {refusal(reply)}")
        if reply.status != 200:
            raise SetupError(f"{self.base_url} answered GET /v1/models with {refusal(reply)}")


def _read_key(credentials: str | Path) -> str:
    if credentials == "env":
        source, key = _KEY_VARIABLE, os.getenv(_KEY_VARIABLE, "")
    else:
        source = str(credentials)
        try:
            with Path(credentials).expanduser().open("rb") as file:
                key = file.read(4096).decode("utf-8-sig", errors="replace")
        except OSError as error:
            if Path(source).name.startswith("sk-"):
                raise SetupError("the credentials are `env` or a file, never the key") from None
            raise SetupError(f"cannot read the key file {source}: {error.strerror}") from None
    if not (key := key.strip()):
        raise SetupError(f"a live run needs a key, but {source} holds none")
    if not re.fullmatch(r"[A-Za-z0-9_.~+/-]+=*", key):
        raise SetupError(f"{source} must hold the key alone, as UTF-8: no name, quote or comment")
    return key
