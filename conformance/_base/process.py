"""Runs child processes, which inherit no environment, have bounds, and never outlive us."""

import contextlib
import os
import selectors
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Literal

from conformance._base.custody import held
from conformance._base.errors import AdapterError
from conformance._base.reaper import SESSION

MAX_OUTPUT_BYTES = 8 * 1024 * 1024
_POLL_SECONDS = 0.05
SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin"

Stop = Literal["timeout", "output", "cancelled"]


@dataclass(frozen=True)
class Completed:
    """This is a finished process. A negative `exit_code` is the signal that ended it."""

    exit_code: int
    stdout_bytes: bytes
    stderr_bytes: bytes
    stopped: Stop | None = None
    """Why we killed it, if we did."""

    @property
    def stdout(self) -> str:
        return self.stdout_bytes.decode(errors="replace")

    @property
    def stderr(self) -> str:
        return self.stderr_bytes.decode(errors="replace")


@contextlib.contextmanager
def spawn(
    argv: Sequence[str], *, cwd: Path, env: Mapping[str, str], stdin: int | IO[bytes]
) -> Iterator["subprocess.Popen[bytes]"]:
    """Start `argv` with exactly `env`. Its whole process group is killed on exit, or if we die."""
    try:
        process = subprocess.Popen(
            argv,
            cwd=cwd,
            env=env,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
        )
    except OSError as error:
        raise AdapterError(f"cannot start {argv[0]}: {error.strerror}") from error
    with process, contextlib.ExitStack() as stack:
        try:
            stack.enter_context(held(SESSION, process.pid))
            yield process
        finally:
            kill_group(process)


def kill_group(process: "subprocess.Popen[bytes]") -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)


def run_process(
    argv: Sequence[str],
    *,
    cwd: Path,
    env: Mapping[str, str],
    timeout: float,
    stdin: bytes = b"",
    cancelled: threading.Event | None = None,
    watch: Callable[["subprocess.Popen[bytes]", bytearray], None] | None = None,
) -> Completed:
    """Run to the end, the timeout or the output cap. `watch` sees stdout as it grows."""
    deadline = time.monotonic() + timeout
    out, err = bytearray(), bytearray()
    stopped: Stop | None = None
    with contextlib.ExitStack() as stack:
        # A file, not a pipe: a child that never reads its input cannot block us.
        source = stack.enter_context(tempfile.TemporaryFile())
        source.write(stdin)
        source.seek(0)
        process = stack.enter_context(spawn(argv, cwd=cwd, env=env, stdin=source))
        streams = stack.enter_context(selectors.DefaultSelector())
        assert process.stdout and process.stderr
        streams.register(process.stdout, selectors.EVENT_READ, out)
        streams.register(process.stderr, selectors.EVENT_READ, err)
        while not stopped:
            exited = process.poll() is not None
            # Once it has exited, stop at the first silence: a child may hold the pipes open.
            if not _read_some(process, streams, 0 if exited else _POLL_SECONDS) and exited:
                break
            if watch:
                watch(process, out)
            if max(len(out), len(err)) > MAX_OUTPUT_BYTES:
                stopped = "output"
            elif cancelled and cancelled.is_set():
                stopped = "cancelled"
            elif time.monotonic() > deadline:
                stopped = "timeout"
    return Completed(
        process.returncode, bytes(out[:MAX_OUTPUT_BYTES]), bytes(err[:MAX_OUTPUT_BYTES]), stopped
    )


def _read_some(
    process: "subprocess.Popen[bytes]", streams: selectors.BaseSelector, wait: float
) -> bool:
    if not streams.get_map():
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(wait)
        return False
    ready = streams.select(wait)
    for key, _ in ready:
        if chunk := os.read(key.fd, 1 << 16):
            key.data.extend(chunk)
        else:
            streams.unregister(key.fileobj)
    return bool(ready)
