"""Finds a tool's program, and runs it outside a case or beside one."""

import contextlib
import math
import os
import re
import shlex
import shutil
import socket
import subprocess
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

from conformance._base.custody import scratch_folder
from conformance._base.environment import tool_environment
from conformance._base.errors import AdapterError
from conformance._base.process import Completed, kill_group, run_process

_OUTSIDE_A_CASE_SECONDS = 60


def locate(program: str | Path, hint: str) -> str:
    """Return an absolute path, from a path or a name on the caller's `PATH`.

    Links stay as they are: a Bazel launcher and a virtual environment both look beside theirs.
    """
    found = shutil.which(program)
    if found:
        return str(Path(found).absolute())
    if os.sep not in str(program):
        raise AdapterError(f"{program} is not on PATH; {hint}")
    flaw = "is not an executable file" if Path(program).exists() else "does not exist"
    raise AdapterError(f"{program} {flaw}; {hint}")


def runfiles_env(program: str) -> dict[str, str]:
    """Return what a program that Bazel built needs in order to find its data."""
    for folder in (Path(f"{program}.runfiles"), *Path(program).parents):
        if folder.suffix == ".runfiles" and folder.is_dir():
            return {"RUNFILES_DIR": str(folder)}
    names = ("RUNFILES_DIR", "RUNFILES_MANIFEST_FILE")
    return {name: str(Path(os.environ[name]).absolute()) for name in names if os.getenv(name)}


@contextlib.contextmanager
def nowhere() -> Iterator[tuple[Path, dict[str, str]]]:
    """Yield an empty folder and an environment whose base URL refuses every connection."""
    with scratch_folder() as folder, socket.socket() as held:
        # Bound and never listening, so that nothing else can answer on the port either.
        held.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{held.getsockname()[1]}"
        yield folder, tool_environment(home=folder, tmp=folder, base_url=url, api_key="none")


class Program:
    """A tool's executable, from a path or from a name on the caller's `PATH`.

    Raises `AdapterError` if there is none. Its message ends with `hint`.
    """

    def __init__(self, name: str | Path, *, hint: str) -> None:
        self.path = locate(name, hint)
        self.env: Mapping[str, str] = runfiles_env(self.path)
        """What it needs in its environment in order to find its data, if Bazel built it."""

    def short_folder(self) -> contextlib.AbstractContextManager[Path]:
        """Return a temporary folder for its sockets, whose paths hold only about 100 bytes."""
        return scratch_folder("/tmp")

    def output(self, *arguments: str, env: Mapping[str, str] | None = None) -> str:
        """Run it outside any case, where no service answers, and return what it prints.

        Raises `AdapterError` if it fails or prints nothing.
        """
        argv = [self.path, *arguments]
        with nowhere() as (home, bare):
            whole = {**bare, **self.env, **(env or {})}
            done = run_process(argv, cwd=home, env=whole, timeout=_OUTSIDE_A_CASE_SECONDS)
        if done.stopped or done.exit_code or not done.stdout.strip():
            reason = tail(done.stderr) or "no message"
            raise AdapterError(f"`{' '.join(argv)}` gave no answer: {reason}")
        return done.stdout.strip()

    @contextlib.contextmanager
    def running(
        self,
        *arguments: str,
        ready: re.Pattern[bytes],
        timeout: float,
        what: str = "sign that it is ready",
        cwd: Path | None = None,
        env: Mapping[str, str] | None = None,
        log: Callable[[Sequence[str], Completed], None] | None = None,
    ) -> Iterator[re.Match[bytes]]:
        """Keep it running for the length of the block, which begins once it has printed `ready`.

        Give `cwd`, `env` and `log` from a case's `Context`; without them it runs outside any case.
        Raises `AdapterError` if it ends first, or is silent for `timeout` seconds.
        """
        argv = [self.path, *arguments]
        started: Future[tuple[subprocess.Popen[bytes], re.Match[bytes]]] = Future()
        stop = threading.Event()

        def watch(process: "subprocess.Popen[bytes]", stdout: bytearray) -> None:
            if not started.done() and (match := ready.search(bytes(stdout))):
                started.set_result((process, match))

        with contextlib.ExitStack() as stack:
            if cwd is None or env is None:
                cwd, env = stack.enter_context(nowhere())
            ended = stack.enter_context(ThreadPoolExecutor(1)).submit(
                run_process,
                argv,
                cwd=cwd,
                env={**env, **self.env},
                timeout=math.inf,
                cancelled=stop,
                watch=watch,
            )
            try:
                either: list[Future[Any]] = [started, ended]
                wait(either, timeout, FIRST_COMPLETED)
                if not started.done():
                    stop.set()
                    reason = tail(ended.result().stderr) or "no message"
                    raise AdapterError(f"`{shlex.join(argv)}` printed no {what}: {reason}")
                yield started.result()[1]
            finally:
                stop.set()
                if started.done() and not ended.done():
                    # The thread would do it too, but only at its next look.
                    kill_group(started.result()[0])
                if log:
                    log(argv, ended.result())


def tail(text: str) -> str:
    """Return as much of a program's last words as belongs in a message."""
    return text.strip()[-2000:]
