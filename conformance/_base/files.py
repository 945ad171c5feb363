"""Writes a user's files: never half of one, and never over a file that is not ours."""

import contextlib
import os
import re
import shutil
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from conformance._base.errors import ConformanceError, SetupError, UsageError

_SEARCHED_BYTES = 64 * 1024 * 1024


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace the file in one step. It keeps its mode, and a symlink keeps pointing at it."""
    data = content.encode() if isinstance(content, str) else content
    if not is_replaceable(path):
        with path.open("ab") as stream:
            stream.write(data)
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


def write_new(path: Path, content: str) -> None:
    """Write a file under a free name, or raise `FileExistsError` however lately it was taken."""
    path.touch(exist_ok=False)
    try:
        write_atomically(path, content)
    except BaseException:
        path.unlink()
        raise


def write_output(path: Path, mark: str, write: Callable[[], object]) -> None:
    """Have `write` replace an output that `check_output` allows. If it fails, empty the file.

    An earlier run's output would pass for this one's, and a missing shard would go unnoticed.
    """
    check_output(path, mark)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write()
    except BaseException as error:
        if is_replaceable(path) and not empty_output(path):
            raise SetupError(f"{error}; {path} is still an earlier run's, so remove it") from error
        raise


def empty_output(path: Path) -> bool:
    """Tell whether the file is now empty or absent. None of these ways needs room on the disk."""
    ways: list[Callable[[], None]] = [
        lambda: write_atomically(path, b""),
        # This would empty the user's hard links to it too, so it comes second.
        lambda: os.truncate(path, 0),
        path.resolve().unlink,
    ]
    for way in ways:
        with contextlib.suppress(OSError):
            way()
            return True
    return not path.exists()


def check_output(path: Path, mark: str, inputs: Iterable[Path] = ()) -> None:
    """Refuse to overwrite an input, or a file that this kind of output did not make.

    `mark` is a pattern that every such output holds, those of earlier releases too.
    """
    if not is_replaceable(path) or not path.exists():
        return
    if any(source.exists() and path.samefile(source) for source in inputs):
        raise UsageError(f"{path} is an input, and writing would overwrite it; name another file")
    with path.open("rb") as file:
        # Without its zero bytes, UTF-16 reads as ASCII does.
        head = file.read(_SEARCHED_BYTES).replace(b"\0", b"")
    if head.strip() and not re.search(mark.encode(), head):
        raise UsageError(
            f"{path} holds something else, and writing would overwrite it; "
            "name another file, or remove this one"
        )


def is_replaceable(path: Path) -> bool:
    """Tell a file, or a free name, from a pipe or a device such as /dev/stdout."""
    # /dev/stdout may lead to a file, which others are writing too.
    is_stream = path.absolute().is_relative_to("/dev/fd") or path.absolute().parent == Path("/dev")
    return not is_stream and (path.is_file() or not path.exists())


def write_all(writers: Iterable[Callable[[], object]]) -> bool:
    """Call each writer, though an earlier one failed, and tell whether they all succeeded."""
    succeeded = True
    for write in writers:
        try:
            write()
        except (OSError, ConformanceError) as error:
            succeeded = False
            with contextlib.suppress(OSError):
                print(f"conformance: an output was not written: {error}", file=sys.stderr)
    return succeeded
