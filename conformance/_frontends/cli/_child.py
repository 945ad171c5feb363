"""Runs a user's command in our place: it has our streams, and gets our signals."""

import contextlib
import os
import signal
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from conformance._base.custody import held
from conformance._base.errors import SetupError
from conformance._base.reaper import PROCESS, VARIABLE

_FROM_THE_KEYBOARD = (signal.SIGINT, signal.SIGQUIT)
_PASSED_ON = (*_FROM_THE_KEYBOARD, signal.SIGTERM, signal.SIGHUP, signal.SIGUSR1, signal.SIGUSR2)


def run_child(
    command: Sequence[str], environment: Mapping[str, str], cwd: Path | None = None
) -> int:
    """Wait for the command, and return its exit code as a shell would report it."""
    child: subprocess.Popen[bytes] | None = None
    early: list[int] = []

    def pass_on(number: int, _: object) -> None:
        if child is None:
            early.append(number)
        # The terminal has told the child too, and a second Ctrl-C makes many tools skip clean-up.
        elif not (number in _FROM_THE_KEYBOARD and in_the_foreground()):
            child.send_signal(number)

    heeded = [each for each in _PASSED_ON if signal.getsignal(each) not in (signal.SIG_IGN, None)]
    before = {number: signal.signal(number, pass_on) for number in heeded}
    # The command stays in our process group, to keep the terminal. So this marks what it starts.
    mark = f"CONFORMANCE_SERVE_{os.urandom(8).hex()}"
    with contextlib.ExitStack() as stack:
        for number, handler in before.items():
            stack.callback(signal.signal, number, handler)
        stack.enter_context(held(VARIABLE, f"{mark}=1"))
        try:
            # Descriptors that we inherited, such as make's job server, are the command's too.
            env = {**environment, mark: "1"}
            child = subprocess.Popen(command, env=env, cwd=cwd, close_fds=False)
        except OSError as error:
            raise SetupError(f"cannot start {command[0]}: {error.strerror}") from error
        stack.enter_context(held(PROCESS, child.pid))
        for missed in early:
            child.send_signal(missed)
        code = child.wait()
    return code if code >= 0 else 128 - code


def in_the_foreground() -> bool:
    try:
        with Path("/dev/tty").open("rb", buffering=0) as terminal:
            return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    except OSError:
        return False
