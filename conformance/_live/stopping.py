"""The time limits that keep a live run stoppable, even when the service hangs."""

import contextlib
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import wait
from typing import TypeVar

from conformance._base.errors import ConformanceError, RemoteError
from conformance._base.signals import REPEAT_SECONDS, Cancellation
from conformance._base.threads import in_background

T = TypeVar("T")

STOP_SECONDS = 30
"""From a signal to the end of the process."""
# The rest of `STOP_SECONDS` is for writing results.
_TEARDOWN_SECONDS = 20
_REPLY_SECONDS_WHEN_STOPPING = 5
# The HTTP client's own timeout is for each read, which a reply that trickles never reaches.
_REPLY_SECONDS = 300
_POLL_SECONDS = 0.05


class OutOfTime(ConformanceError):
    """The time for teardown is over. This is no `RemoteError`, so that nobody tries again."""


class StopTimer:
    """Watches for cancellation from construction until `close`, and bounds every wait after it.

    `hint` returns what the user has to do if teardown is cut short now, or an empty string.
    """

    def __init__(self, cancelled: threading.Event, hint: Callable[[], str]) -> None:
        self._cancelled = cancelled
        self._hint = hint
        self._cancelled_at: float | None = None
        self._closed = threading.Event()
        if isinstance(cancelled, Cancellation):
            cancelled.quit_hints.append(hint)
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    def close(self) -> None:
        self._closed.set()
        self._watcher.join()
        if isinstance(self._cancelled, Cancellation):
            self._cancelled.quit_hints.remove(self._hint)

    def sleep(self, seconds: float, withdrawn: threading.Event) -> None:
        """Wait for a request's turn. Raises `RemoteError` once it is `withdrawn`."""
        end = time.monotonic() + seconds
        while not withdrawn.is_set():
            self._check_time_left()
            if (left := end - time.monotonic()) <= 0:
                return
            withdrawn.wait(min(left, _POLL_SECONDS))
        raise RemoteError("the request was withdrawn")

    def await_reply(self, send: Callable[[], T], source: str) -> T:
        """Call `send` on another thread, and raise `RemoteError` if it takes too long."""
        began, outcome = time.monotonic(), in_background(send)
        while not wait([outcome], _POLL_SECONDS).done:
            self._check_time_left()
            waited = time.monotonic() - began
            is_late = min(waited, self._since_cancelled()) > _REPLY_SECONDS_WHEN_STOPPING
            if is_late or waited > _REPLY_SECONDS:
                raise RemoteError(f"no reply from {source} in {waited:.0f} s")
        return outcome.result()

    def _since_cancelled(self) -> float:
        if not self._cancelled.is_set():
            return 0
        if self._cancelled_at is None:
            self._cancelled_at = time.monotonic()
        return time.monotonic() - self._cancelled_at

    def _check_time_left(self) -> None:
        if self._since_cancelled() > _TEARDOWN_SECONDS:
            raise OutOfTime(f"gave up on the service {_TEARDOWN_SECONDS} s after the interruption")

    def _watch(self) -> None:
        while not self._cancelled.is_set():
            if self._closed.wait(_POLL_SECONDS) and not self._cancelled.is_set():
                return
        self._since_cancelled()
        # From the moment that the user reads this, a second signal has to count as one.
        self._closed.wait(REPEAT_SECONDS + _POLL_SECONDS)
        say(f"tearing down, for at most {STOP_SECONDS} s; a second signal quits at once")
        # Said now, since whoever sent the signal may follow it with SIGKILL.
        if not self._closed.is_set():
            say(self._hint())
        in_time = self._closed.wait(STOP_SECONDS - 1 - self._since_cancelled())
        if not in_time and isinstance(self._cancelled, Cancellation) and self._cancelled.signal:
            self._cancelled.quit(f"teardown did not end within {STOP_SECONDS} s")


def say(text: str) -> None:
    """Print a line to stderr, if there is any text. A closed terminal must not stop teardown."""
    if text:
        with contextlib.suppress(OSError, ValueError):
            sys.stderr.write(f"conformance: {text}\n")
            sys.stderr.flush()
