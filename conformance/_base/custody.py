"""Tells the reaper which processes and folders are ours, so that none outlives even a SIGKILL.

One reaper serves this whole process. After its start, each thing costs two writes to a pipe.
"""

import atexit
import contextlib
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

from conformance._base import reaper

# What the interpreter may need in order to start.
_INHERITED = ("PYTHONHOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")


class _Custody:
    def __init__(self) -> None:
        self._begin()
        atexit.register(self._end)
        os.register_at_fork(after_in_child=self._leave_to_parent)

    def _begin(self) -> None:
        # The collector may finalize an adapter, and so release its process, while this is locked.
        self._lock = threading.RLock()
        self._reaper: subprocess.Popen[bytes] | None = None
        self._held = 0
        self._is_ending = False
        self._unsent: list[bytes] = []
        self.minds_folders = True

    def tell(self, record: bytes) -> None:
        with self._lock:
            self._held += 1 if record.startswith(b"+") else -1
            self._unsent.append(record + b"\0")
            can_wait = record[1:2] == reaper.FOLDER and not self.minds_folders
            if can_wait and not self._reaper:
                return
            self._reaper = self._reaper or _start_reaper()
            assert self._reaper.stdin
            unsent, self._unsent = self._unsent, []
            with contextlib.suppress(BrokenPipeError):
                self._reaper.stdin.write(b"".join(unsent))
            if self._is_ending:
                self._end()

    def _end(self) -> None:
        """Wait for the reaper, unless a later exit handler still has something to release."""
        with self._lock:
            self._is_ending = True
            if self._reaper and self._held <= 0:
                self._reaper.communicate()
                self._reaper = None

    def _leave_to_parent(self) -> None:
        """Close a fork's copy of the pipe, which would hide the parent's death."""
        if self._reaper and self._reaper.stdin:
            self._reaper.stdin.close()
            self._reaper.poll()
        self._begin()


def _start_reaper() -> "subprocess.Popen[bytes]":
    script = Path(reaper.__file__)
    # It has a session of its own and a bare name, so that what kills the harness misses it.
    return subprocess.Popen(
        [sys.executable, "-S", "-P", script.name],
        cwd=script.parent,
        env={name: os.environ[name] for name in _INHERITED if name in os.environ},
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        bufsize=0,
        start_new_session=True,
    )


_CUSTODY = _Custody()


def leave_folders_to_the_caller() -> None:
    """Start no reaper for folders alone, since whoever ran us removes `TMPDIR`, as Bazel does."""
    _CUSTODY.minds_folders = False


@contextlib.contextmanager
def held(sort: bytes, name: object) -> Iterator[None]:
    """Have the reaper end this thing if we die within the block. `reaper.py` has the sorts."""
    thing = sort + os.fsencode(str(name))
    _CUSTODY.tell(b"+" + thing)
    try:
        yield
    finally:
        _CUSTODY.tell(b"-" + thing)


@contextlib.contextmanager
def scratch_folder(parent: str | None = None) -> Iterator[Path]:
    """Yield a temporary folder. A process whose `HOME` or `TMPDIR` lies in it ends with it."""
    folder = tempfile.TemporaryDirectory(prefix="cf-", dir=parent, ignore_cleanup_errors=True)
    with held(reaper.FOLDER, Path(folder.name).absolute()), folder:
        yield Path(folder.name)
