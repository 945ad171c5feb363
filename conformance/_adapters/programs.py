"""Finding a tool's program, and running it outside any case."""

import contextlib
import os
import shutil
import socket
import tempfile
from collections.abc import Iterator
from pathlib import Path

from conformance._errors import AdapterError
from conformance._process import SYSTEM_PATH, run_process

_VERSION_SECONDS = 60


def locate(program: str | Path, mend: str) -> str:
    """An absolute path, from a path or a name on the caller's `PATH`.

    Links stay as they are: a Bazel launcher and a virtual environment both look beside theirs.
    """
    found = shutil.which(program)
    if found:
        return str(Path(found).absolute())
    if os.sep not in str(program):
        raise AdapterError(f"{program} is not on PATH; {mend}")
    flaw = "is not an executable file" if Path(program).exists() else "does not exist"
    raise AdapterError(f"{program} {flaw}; {mend}")


def runfiles_env(program: str) -> dict[str, str]:
    """What a program that Bazel built needs in order to find its data."""
    for folder in (Path(f"{program}.runfiles"), *Path(program).parents):
        if folder.suffix == ".runfiles" and folder.is_dir():
            return {"RUNFILES_DIR": str(folder)}
    names = ("RUNFILES_DIR", "RUNFILES_MANIFEST_FILE")
    return {name: str(Path(os.environ[name]).absolute()) for name in names if os.getenv(name)}


@contextlib.contextmanager
def nowhere() -> Iterator[tuple[Path, dict[str, str]]]:
    """An empty folder and an environment whose base URL refuses every connection."""
    with tempfile.TemporaryDirectory(prefix="conformance-") as home, socket.socket() as held:
        # Bound and never listening, so that nothing else can answer on the port either.
        held.bind(("127.0.0.1", 0))
        env = {
            "HOME": home,
            "TMPDIR": home,
            "PATH": SYSTEM_PATH,
            "LANG": "C.UTF-8",
            "ANTHROPIC_BASE_URL": f"http://127.0.0.1:{held.getsockname()[1]}",
            "ANTHROPIC_API_KEY": "none",
        }
        yield Path(home), env


def first_line(program: str, *arguments: str, **extra_env: str) -> str:
    """The first line that a command prints, for asking a version."""
    with nowhere() as (home, env):
        env |= runfiles_env(program) | extra_env
        done = run_process([program, *arguments], cwd=home, env=env, timeout=_VERSION_SECONDS)
    if done.stopped or done.exit_code or not done.stdout.strip():
        command = " ".join([program, *arguments])
        raise AdapterError(f"`{command}` gave no version: {tail(done.stderr) or 'no message'}")
    return done.stdout.strip().splitlines()[0]


def tail(text: str) -> str:
    """As much of a program's last words as belongs in a message."""
    return text.strip()[-2000:]
