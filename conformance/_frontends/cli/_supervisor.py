"""Runs a command in a child process, so that an adapter cannot choose the exit code.

Nothing within a process can catch `os._exit`, or a C library's `exit`. So the child reports its
exit code through a pipe, and a child that ends without a report has measured nothing.
"""

import contextlib
import os
import signal
import sys
import threading
from collections.abc import Callable

_PASSED_ON = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def supervised(command: Callable[[], int]) -> int:
    """Return the command's exit code, in the child and then in the parent."""
    report_in, report_out = os.pipe()
    lifeline_in, lifeline_out = os.pipe()
    # A signal waits until the parent is ready to pass it on.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, _PASSED_ON)
    if (child := os.fork()) == 0:
        os.close(lifeline_out)
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        threading.Thread(target=_die_with_parent, args=(lifeline_in,), daemon=True).start()
        status = command()
        os.write(report_out, bytes([status]))
        return status
    received: list[int] = []

    def pass_on(number: int, _: object) -> None:
        received.append(number)
        with contextlib.suppress(ProcessLookupError):
            os.kill(child, number)

    for number in _PASSED_ON:
        signal.signal(number, pass_on)
    signal.pthread_sigmask(signal.SIG_SETMASK, mask)
    ending = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    os.set_blocking(report_in, False)
    with contextlib.suppress(BlockingIOError):
        return os.read(report_in, 1)[0]
    if not received:
        how = f"exit code {ending}" if ending >= 0 else f"signal {-ending}"
        print(f"conformance: an adapter or its tool ended the process ({how})", file=sys.stderr)
    return 3


def _die_with_parent(lifeline: int) -> None:
    """Wait for the parent's end to close the pipe. Whoever killed it meant the whole command."""
    os.read(lifeline, 1)
    os.kill(os.getpid(), signal.SIGKILL)
