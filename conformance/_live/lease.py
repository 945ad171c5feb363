"""Each live run holds a locked file. The kernel unlocks it however the process dies."""

import contextlib
import fcntl
import re
import time
from collections.abc import Iterator
from pathlib import Path

from conformance._base.run_ids import new_run_id
from conformance._live.runtime import runtime_folder

_KEPT_SECONDS = 24 * 3600
# The user may have named a folder that holds other files too.
_OURS = re.compile(r"[0-9a-f]{8}\.lease|[0-9a-f]{16}\.pace")
_PACE_BYTES = 8


def _path(run_id: str) -> Path:
    return runtime_folder() / f"{run_id}.lease"


@contextlib.contextmanager
def lease() -> Iterator[str]:
    """Yield a new run id, in progress until the block ends. Its file stays as proof of that."""
    while _path(run_id := new_run_id()).exists():
        pass
    with _path(run_id).open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield run_id


def in_progress(run_id: str) -> bool | None:
    """Tell whether the run goes on. Return None if this user did not begin it on this machine."""
    try:
        with _path(run_id).open() as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except FileNotFoundError:
        return None
    except BlockingIOError:
        return True
    return False


def forget_old_runs() -> None:
    """Remove the files of runs over a day old, whose age says as much as their lease."""
    for path in runtime_folder().iterdir():
        with contextlib.suppress(FileNotFoundError):
            old = time.time() - path.stat().st_mtime > _KEPT_SECONDS
            if old and _OURS.fullmatch(path.name) and path.stat().st_size <= _PACE_BYTES:
                path.unlink()
