"""The one connection to a real service, and the only holder of the real key."""

import contextlib
import dataclasses
import os
import shlex
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Self

from conformance._base.errors import RemoteError, SetupError
from conformance._base.http import Request, Response
from conformance._live.credentials import WORKSPACE_VARIABLE, read_credentials
from conformance._live.lease import forget_old_runs, lease
from conformance._live.masking import SHORTEST_DISTINCT, Masker
from conformance._live.pacer import Pacer
from conformance._live.replies import (
    is_json,
    is_outage,
    refusal,
    retry_after,
    retry_delay,
    retry_hint,
)
from conformance._live.settings import Live
from conformance._live.stopping import OutOfTime, StopTimer, say
from conformance._live.transport import Transport

_PUBLIC_API = "https://api.anthropic.com"
_RATE_LIMIT_SECONDS = 90
_RATE_LIMIT_BACKOFF_SECONDS = 1.0


class LiveService:
    """A real service, for the length of a `with` block. Entering it checks the key with one read.

    Once `cancelled` is set, it says that teardown has begun and bounds every wait.
    """

    def __init__(self, live: Live, cancelled: threading.Event) -> None:
        self._live = live
        self._cancelled = cancelled
        self._credentials = read_credentials(live.credentials)
        secret = self._credentials.secret
        # A shorter key is a placeholder for a simulator.
        self.redact = Masker([secret] if len(secret) >= SHORTEST_DISTINCT else [])
        base_url = live.base_url or os.getenv("ANTHROPIC_BASE_URL") or _PUBLIC_API
        self._transport = Transport(base_url, self._credentials)
        self.base_url = self._transport.base_url
        self.sweep_flags: Sequence[str] | None = None
        """A sweep puts its own flags here for as long as it has not done its work."""
        self._reads = Pacer(f"read {self.base_url}", live.reads_per_minute)
        self._writes = Pacer(f"write {self.base_url}", live.writes_per_minute)
        self._in_progress: set[str] = set()
        self._in_doubt: set[str] = set()
        self._resources = contextlib.ExitStack()

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as stack:
            stack.callback(self._transport.close)
            forget_old_runs()
            self._timer = StopTimer(self._cancelled, self._sweep_hint)
            stack.callback(self._timer.close)
            self._check_key()
            self._resources = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()
        say(self._sweep_hint())

    @contextlib.contextmanager
    def new_run(self) -> Iterator[str]:
        """Yield a new run id, which no sweep touches until the block ends."""
        with lease() as run_id:
            self._in_progress.add(run_id)
            try:
                yield run_id
            except BaseException:
                self._in_doubt.add(run_id)
                raise
            finally:
                self._in_progress.remove(run_id)

    def suspect_leftovers(self, run_id: str) -> None:
        """Have the sweep command for this run printed at the end."""
        self._in_doubt.add(run_id)

    def sweep_command(self, run_ids: Iterable[str]) -> str:
        """Return the shell command that removes what these runs left on this service."""
        flags = [word for run_id in sorted(run_ids) for word in ("--run", run_id)]
        return self._sweep_with([*flags, "--yes"])

    def _sweep_with(self, flags: Sequence[str]) -> str:
        source = self._live.credentials
        path = source if source == "env" else Path(source).expanduser().absolute()
        words = ["conformance", "sweep", *flags]
        words += ["--credentials", str(path), "--base-url", self.base_url]
        workspace_id = self._credentials.workspace_id
        setting = f"{WORKSPACE_VARIABLE}={workspace_id} " if workspace_id else ""
        return setting + shlex.join(words)

    def handle(
        self, request: Request, withdrawn: threading.Event | None = None, *, signed: bool = True
    ) -> Response:
        """Send the request in its turn, with the key unless `signed` is false.

        Raises `RemoteError` when no reply came or `withdrawn` ended a wait, and `OutOfTime` once
        the time for teardown is over.
        """
        try:
            reply = self._send_in_turn(request, withdrawn or threading.Event(), signed)
        except RemoteError as error:
            raise RemoteError(self.redact(str(error))) from None
        except OutOfTime:
            self._doubt_runs()
            raise
        if reply.status < 400:
            return reply
        if signed and is_outage(reply.status):
            self._doubt_runs()
        body = self.redact(reply.body.decode("latin-1")).encode("latin-1")
        return dataclasses.replace(reply, body=body)

    def _send_in_turn(self, request: Request, withdrawn: threading.Event, signed: bool) -> Response:
        pacer = self._reads if request.method == "GET" else self._writes
        deadline = time.monotonic() + _RATE_LIMIT_SECONDS
        while True:
            self._timer.sleep(pacer.reserve(), withdrawn)
            try:
                reply = self._timer.await_reply(
                    lambda: self._transport.send(request, signed=signed), self.base_url
                )
            except RemoteError:
                self._doubt_runs()
                raise
            wait = _rate_limit_wait(reply)
            if wait is None or time.monotonic() + wait >= deadline:
                return reply
            self._timer.sleep(wait, withdrawn)

    def _doubt_runs(self) -> None:
        """Note an outage. A write may land after teardown has looked, or teardown may fail."""
        self._in_doubt.update(self._in_progress.copy())

    def _sweep_hint(self) -> str:
        if (flags := self.sweep_flags) is not None:
            return f"the sweep is not complete; to repeat it, run: {self._sweep_with(flags)}"
        if run_ids := self._in_doubt.copy() | self._in_progress.copy():
            return f"objects may be left; to remove them, run: {self.sweep_command(run_ids)}"
        return ""

    def _check_key(self) -> None:
        request = Request("GET", "/v1/models?limit=1", {"anthropic-version": "2023-06-01"})
        try:
            reply = self.handle(request, self._cancelled)
            for backoff in (0.2, 1.0):
                delay = retry_delay(reply, repeatable=True, backoff=backoff)
                # `handle` has sat out a rate limit already.
                if delay is None or reply.status == 429:
                    break
                self._timer.sleep(delay, self._cancelled)
                reply = self.handle(request, self._cancelled)
        except RemoteError as error:
            if self._cancelled.is_set():
                raise SetupError("interrupted before anything was changed") from None
            raise SetupError(f"{error}; check the base URL and any proxy") from None
        if reply.status in (401, 403):
            raise SetupError(f"{self.base_url} rejected the key: {refusal(reply)}")
        if reply.status != 200:
            problem = f"{self.base_url} answered GET /v1/models with {refusal(reply)}"
            if "workspace" in refusal(reply):
                problem += f"; name the workspace in {WORKSPACE_VARIABLE}"
            raise SetupError(problem)
        if not is_json(reply):
            raise SetupError(f"{self.base_url} does not answer with JSON; check the base URL")


def _rate_limit_wait(reply: Response) -> float | None:
    """Return how long to sit out a 429. It did nothing, so even a create can go again."""
    hint = retry_hint(reply)
    if reply.status != 429 or hint is False:
        return None
    # With neither a delay nor a hint, it is a spend cap.
    return retry_after(reply) or (_RATE_LIMIT_BACKOFF_SECONDS if hint else None)
