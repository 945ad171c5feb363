"""Runs a user's command in our place: it has our streams, and gets our signals."""

import os
import signal
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from conformance._base.errors import SetupError

_FROM_THE_KEYBOARD = (signal.SIGINT, signal.SIGQUIT)
_PASSED_ON = (*_FROM_THE_KEYBOARD, signal.SIGTERM, signal.SIGHUP, signal.SIGUSR1, signal.SIGUSR2)


def run_child(command: Sequence[str], environment: Mapping[str, str]) -> int:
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
    try:
        try:
            # Descriptors that we inherited, such as make's job server, are the command's too.
            child = subprocess.Popen(command, env=environment, close_fds=False)
        except OSError as error:
            raise SetupError(f"cannot start {command[0]}: {error.strerror}") from error
        for number in early:
            child.send_signal(number)
        code = child.wait()
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    return code if code >= 0 else 128 - code


def in_the_foreground() -> bool:
    try:
        with Path("/dev/tty").open("rb", buffering=0) as terminal:
            return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    except OSError:
        return False
