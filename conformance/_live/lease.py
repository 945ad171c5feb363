"""A locked file per live run. The kernel unlocks it when the process dies, even of SIGKILL."""

import contextlib
import fcntl
import time
from collections.abc import Iterator
from pathlib import Path

from conformance._base.run_ids import new_run_id
from conformance._live.runtime import runtime_folder

_KEPT_SECONDS = 24 * 3600


def _path(run_id: str) -> Path:
    return runtime_folder() / f"{run_id}.lease"


@contextlib.contextmanager
def lease() -> Iterator[str]:
    """A new run id, in progress until the block ends. The file stays, as proof that it did."""
    while _path(run_id := new_run_id()).exists():
        pass
    with _path(run_id).open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield run_id


def in_progress(run_id: str) -> bool | None:
    """None for a run that this user did not begin on this machine."""
    try:
        with _path(run_id).open() as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except FileNotFoundError:
        return None
    except BlockingIOError:
        return True
    return False


def forget_old_runs() -> None:
    """After a day, a run's age says as much as its lease."""
    for path in runtime_folder().iterdir():
        with contextlib.suppress(FileNotFoundError):
            old = time.time() - path.stat().st_mtime > _KEPT_SECONDS
            if old and path.suffix in (".lease", ".pace"):
                path.unlink()
