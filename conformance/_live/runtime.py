"""The folder through which one user's live runs on a machine know of each other."""

import os
from pathlib import Path

from conformance._base.errors import SetupError


def runtime_folder() -> Path:
    # Not TMPDIR: Bazel gives each test its own.
    folder = Path(os.getenv("CONFORMANCE_RUNTIME_DIR") or f"/tmp/conformance-{os.getuid()}")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if folder.lstat().st_uid != os.getuid():
        raise SetupError(f"{folder} is another user's; set CONFORMANCE_RUNTIME_DIR to your own")
    return folder
