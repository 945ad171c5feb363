"""Turns the first signal that would end the process into an event, so that teardown can run.

A second signal ends the process at once.
"""

import contextlib
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NoReturn

REPEAT_SECONDS = 0.5
"""Signals this close together count as one. Bazel signals a test and then its whole group."""

_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_NOT_MEASURED = 3
_STDERR = 2
# No signal has this number.
_END = 0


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
        # Another thread may hold the lock of `sys.stderr`.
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
    heeded = [n for n in _SIGNALS if signal.getsignal(n) not in (signal.SIG_IGN, None)]
    # Python runs handlers on the main thread, which sleeps on if the kernel gave the signal to
    # another. The wake-up pipe gets every signal's number at once, so a thread reads that.
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    earlier_pipe = signal.set_wakeup_fd(writer)
    before = {number: signal.signal(number, lambda *_: None) for number in heeded}
    listener = threading.Thread(
        target=_listen, args=(reader, heeded, earlier_pipe, cancelled), daemon=True
    )
    listener.start()
    try:
        yield cancelled
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        signal.set_wakeup_fd(earlier_pipe)
        os.write(writer, bytes([_END]))
        listener.join()
        os.close(reader)
        os.close(writer)
    if cancelled.signal is not None and resend:
        signal.raise_signal(cancelled.signal)


def _listen(pipe: int, heeded: Sequence[int], earlier_pipe: int, cancelled: Cancellation) -> None:
    first_arrival = 0.0
    while (number := os.read(pipe, 1)[0]) != _END:
        if number not in heeded:
            # Whoever set a pipe before us, such as an event loop, still needs its own signals.
            with contextlib.suppress(OSError):
                os.write(earlier_pipe, bytes([number]))
        elif cancelled.signal is None:
            first_arrival, cancelled.signal = time.monotonic(), number
            cancelled.set()
        elif time.monotonic() - first_arrival >= REPEAT_SECONDS:
            cancelled.quit("quitting on a second signal")
