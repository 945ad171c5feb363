"""Writes a user's file so that it is never seen half written."""

import os
import shutil
from pathlib import Path


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace the file in one step. It keeps its mode, and a symlink keeps pointing at it."""
    data = content.encode() if isinstance(content, str) else content
    if path.exists() and not path.is_file():
        # A pipe or a device, such as /dev/stdout, cannot be replaced.
        path.write_bytes(data)
        return
    target = path.resolve()
    draft = target.with_name(f".conformance-{os.urandom(6).hex()}.new")
    try:
        draft.write_bytes(data)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        draft.unlink(missing_ok=True)
