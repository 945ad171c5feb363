"""Turns the first signal that would end the process into an event, so that teardown can run.

A second signal ends the process at once.
"""

import contextlib
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from typing import NoReturn

REPEAT_SECONDS = 0.5
"""Signals this close together count as one. Bazel signals a test and then its whole group."""

_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_NOT_MEASURED = 3
_STDERR = 2


class Cancellation(threading.Event):
    """An event that the first signal sets."""

    def __init__(self) -> None:
        super().__init__()
        self.signal: int | None = None
        self.quit_hints: list[Callable[[], str]] = []
        """Each returns what the user has to know if the process quits now, or an empty string."""

    def quit(self, reason: str) -> NoReturn:
        """End the process without waiting for any thread."""
        lines = [reason, *(hint() for hint in self.quit_hints)]
        text = "".join(f"conformance: {line}\n" for line in lines if line)
        # The signal may have interrupted a write to `sys.stderr`, which cannot be entered twice.
        with contextlib.suppress(OSError):
            os.write(_STDERR, text.encode(errors="replace"))
        os._exit(_NOT_MEASURED)


@contextlib.contextmanager
def cancel_on_signals(*, resend: bool = False) -> Iterator[Cancellation]:
    """Yield an event that SIGINT, SIGTERM and SIGHUP set while the block runs.

    With `resend`, the first signal takes its usual course once the block is over.
    """
    cancelled = Cancellation()
    if threading.current_thread() is not threading.main_thread():
        yield cancelled
        return
    arrivals: list[float] = []

    def on_signal(number: int, _: object) -> None:
        now = time.monotonic()
        arrivals.append(now)
        if cancelled.signal is None:
            cancelled.signal = number
            cancelled.set()
        elif now - arrivals[0] >= REPEAT_SECONDS:
            cancelled.quit("quitting on a second signal")

    heeded = [n for n in _SIGNALS if signal.getsignal(n) not in (signal.SIG_IGN, None)]
    before = {number: signal.signal(number, on_signal) for number in heeded}
    try:
        yield cancelled
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if cancelled.signal is not None and resend:
        signal.raise_signal(cancelled.signal)
