"""Goes on in a child process, so that an adapter cannot choose the exit code.

Nothing within a process can catch `os._exit`, or a C library's `exit`. So the child reports
through a pipe that it has finished, and a child that ends without a report has measured nothing.
"""

import contextlib
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable

from conformance._frontends.cli._child import in_the_foreground

_PASSED_ON = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_SHIPPED_ADAPTERS = {"ant", "command", "reference", "terraform"}


def may_load_users_code(adapter_specs: Iterable[str]) -> bool:
    return bool(set(adapter_specs) - _SHIPPED_ADAPTERS)


def supervise(*, repeat_ctrl_c: bool) -> Callable[[int], None]:
    """Return in a child process, which calls the result with a status once it has finished.

    The parent never returns. It exits with that status, with the child's own exit code if the
    status is 0, and with 3 if the child gave none. `repeat_ctrl_c` is for a child that takes two
    signals at once for one: it then gets every SIGINT, even one that it may have had already.
    """
    report_in, report_out = os.pipe()
    lifeline_in, lifeline_out = os.pipe()
    # A signal waits until the parent is ready to pass it on.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, _PASSED_ON)
    if child := os.fork():
        # The exit handlers and the buffered output are the child's now.
        os._exit(_wait_for(child, report_in, mask, repeat_ctrl_c))
    os.close(lifeline_out)
    signal.pthread_sigmask(signal.SIG_SETMASK, mask)
    threading.Thread(target=_die_with_parent, args=(lifeline_in,), daemon=True).start()

    def report(status: int) -> None:
        os.write(report_out, bytes([status]))

    return report


def _wait_for(child: int, report_in: int, mask: Iterable[int], repeat_ctrl_c: bool) -> int:
    received: list[int] = []

    def pass_on(number: int, _: object) -> None:
        received.append(number)
        # The terminal has told the child too, and a second Ctrl-C would cut its clean-up short.
        if number == signal.SIGINT and not repeat_ctrl_c and in_the_foreground():
            return
        with contextlib.suppress(ProcessLookupError):
            os.kill(child, number)

    for number in _PASSED_ON:
        signal.signal(number, pass_on)
    signal.pthread_sigmask(signal.SIG_SETMASK, mask)
    ending = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    os.set_blocking(report_in, False)
    with contextlib.suppress(BlockingIOError):
        return os.read(report_in, 1)[0] or (ending if ending >= 0 else 3)
    if not received:
        how = f"exit code {ending}" if ending >= 0 else f"signal {-ending}"
        message = f"conformance: an adapter or its tool ended the process ({how})"
        print(message, file=sys.stderr, flush=True)
    return 3


def _die_with_parent(lifeline: int) -> None:
    """Wait for the parent's end to close the pipe. Whoever killed it meant the whole command."""
    os.read(lifeline, 1)
    os.kill(os.getpid(), signal.SIGKILL)
