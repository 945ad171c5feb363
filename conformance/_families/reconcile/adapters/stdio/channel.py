"""One adapter process: a line out, a line back, and a diagnosis when that goes wrong."""

import contextlib
import json
import os
import selectors
import subprocess
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from conformance._base.errors import AdapterError
from conformance._base.process import MAX_OUTPUT_BYTES, Completed, kill_group, spawn
from conformance._base.programs import tail
from conformance._families.reconcile.adapters.stdio.messages import (
    VERSION,
    decode_reply,
    encode_request,
    stray_output,
)

# How long a process gets to exit once its input is closed. Less than the runner's own grace, so
# that our diagnosis of a hang comes before it gives up on us.
_GRACE_SECONDS = 1.5
_POLL_SECONDS = 0.05


class Channel:
    def __init__(
        self, argv: Sequence[str], *, cwd: Path, env: Mapping[str, str], timeout: float
    ) -> None:
        self.argv = argv
        self._timeout = timeout
        self._stack = contextlib.ExitStack()
        self._process = self._stack.enter_context(
            spawn(argv, cwd=cwd, env=env, stdin=subprocess.PIPE)
        )
        assert self._process.stdin and self._process.stdout and self._process.stderr
        self._stdin = self._process.stdin
        # A process that never reads must not block our write.
        os.set_blocking(self._stdin.fileno(), False)
        self._unsent, self._unread, self._stderr, self._dialogue = (bytearray() for _ in range(4))
        self._streams = self._stack.enter_context(selectors.PollSelector())
        self._streams.register(self._process.stdout, selectors.EVENT_READ, self._unread)
        self._streams.register(self._process.stderr, selectors.EVENT_READ, self._stderr)
        self._most_bytes = MAX_OUTPUT_BYTES
        self._in_use = threading.Lock()
        self._hello: Mapping[str, Any] | None = None
        self._ended: str | None = None

    def hello(self) -> Mapping[str, Any]:
        self._hello = self._hello or self.ask("hello", protocol=VERSION)
        return self._hello

    def ask(self, call: str, **arguments: Any) -> Mapping[str, Any]:
        """Return the checked reply. A broken exchange ends the process for good."""
        with self._in_use:
            if self._ended:
                raise AdapterError(f"cannot ask for `{call}`: {self._ended}")
            try:
                reply = decode_reply(call, self._exchange(call, encode_request(call, arguments)))
            except AdapterError as error:
                self._ended = f"the adapter was stopped after `{call}` went wrong"
                self._stack.close()
                last_words = tail(self._stderr.decode(errors="replace"))
                suffix = f"\nits stderr ends:\n{last_words}" if last_words else ""
                raise AdapterError(f"{error}{suffix}") from None
        if isinstance(reply, Exception):
            raise reply
        return reply

    def close(self) -> None:
        if not self._in_use.acquire(blocking=False):
            # Another thread waits for a reply. It wakes when the process dies.
            kill_group(self._process)
            self._in_use.acquire()
        try:
            if not self._ended:
                self._ended = "the session is closed"
                self._hang_up()
        finally:
            self._stack.close()
            self._in_use.release()

    def transcript(self) -> Completed:
        dialogue = bytes(self._dialogue + self._unread)
        return Completed(self._process.returncode or 0, dialogue, bytes(self._stderr))

    def _exchange(self, call: str, request: bytes) -> bytes:
        self._move_bytes(0)
        if self._unread or self._unsent:
            raise stray_output(f"before `{call}` was asked", bytes(self._unread))
        # A rendering may hand back all the files that it was sent.
        self._most_bytes = MAX_OUTPUT_BYTES + 2 * len(request)
        self._dialogue += b"> " + request
        self._unsent += request
        self._streams.register(self._stdin, selectors.EVENT_WRITE)
        in_time = self._wait(lambda: b"\n" in self._unread, self._timeout)
        if self._flooded():
            raise AdapterError(f"the adapter wrote over {self._most_bytes >> 20} MiB in `{call}`")
        if b"\n" not in self._unread:
            raise AdapterError(self._explain_exit(call) if in_time else self._explain_hang(call))
        line = bytes(self._unread[: self._unread.index(b"\n") + 1])
        del self._unread[: len(line)]
        self._dialogue += b"< " + line
        return line

    def _explain_exit(self, call: str) -> str:
        code = self._process.returncode
        how = f"died of signal {-code}" if code < 0 else f"exited with status {code}"
        return f"the adapter {how} before it answered `{call}`. It must run until its stdin closes"

    def _explain_hang(self, call: str) -> str:
        late = f"no reply to `{call}` in {self._timeout:g} s"
        if self._unread:
            text = self._unread[:200].decode(errors="replace")
            return f"{late}: it wrote {text!r} and no newline. End each reply with one, then flush"
        self._hang_up()
        with contextlib.suppress(ValueError):
            json.loads(self._unread)
            return (
                f"{late}, but one came once stdin was closed. Flush stdout after each reply, and "
                "read stdin a line at a time. If the adapter is merely slow, raise the timeout"
            )
        return f"{late}: the adapter hangs. Check that no tool of its own waits for input"

    def _hang_up(self) -> None:
        with contextlib.suppress(KeyError):
            self._streams.unregister(self._stdin)
        self._stdin.close()
        self._wait(lambda: False, _GRACE_SECONDS)

    def _wait(self, done: Callable[[], bool], seconds: float) -> bool:
        """Wait for `done`, an exit or a flood. Return False if the time ran out first."""
        deadline = time.monotonic() + seconds
        while not done() and not self._flooded():
            exited = self._process.poll() is not None
            if not self._move_bytes(0 if exited else _POLL_SECONDS) and exited:
                break
            if time.monotonic() > deadline:
                return False
        return True

    def _flooded(self) -> bool:
        return max(len(self._unread), len(self._stderr)) > self._most_bytes

    def _move_bytes(self, seconds: float) -> bool:
        if not self._streams.get_map():
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(seconds)
            return False
        ready = self._streams.select(seconds)
        for key, _ in ready:
            if key.fileobj is self._stdin:
                self._send_some()
            elif chunk := os.read(key.fd, 1 << 16):
                key.data.extend(chunk)
            else:
                self._streams.unregister(key.fileobj)
        return bool(ready)

    def _send_some(self) -> None:
        try:
            del self._unsent[: self._stdin.write(self._unsent) or 0]
        except BrokenPipeError:
            self._unsent.clear()
        if not self._unsent:
            self._streams.unregister(self._stdin)
