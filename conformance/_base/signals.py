"""Turns the signals that end a process into an event, so that teardown can run first."""

import contextlib
import signal
import threading
from collections.abc import Iterator

_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


@contextlib.contextmanager
def cancel_on_signals(*, resend: bool = False) -> Iterator[threading.Event]:
    """With `resend`, the first signal takes its usual course once the block is over."""
    cancelled = threading.Event()
    if threading.current_thread() is not threading.main_thread():
        yield cancelled
        return
    received: list[int] = []

    def cancel(number: int, _: object) -> None:
        # Repeats change nothing: Bazel signals a test and then its whole group.
        received.append(number)
        if len(received) == 1:
            cancelled.set()

    heeded = [n for n in _SIGNALS if signal.getsignal(n) not in (signal.SIG_IGN, None)]
    before = {number: signal.signal(number, cancel) for number in heeded}
    try:
        yield cancelled
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if received and resend:
        signal.raise_signal(received[0])
