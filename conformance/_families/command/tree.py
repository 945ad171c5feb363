"""Makes a case's working folder with fixed bytes and times, and reads it back after each step."""

import base64
import hashlib
import os
import stat
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from conformance._base.process import MAX_OUTPUT_BYTES

DEFAULT_MTIME = "2020-01-01T00:00:00Z"


@dataclass(frozen=True)
class Entry:
    """Equal entries are unchanged. Their times do not count: a rewrite may keep the bytes."""

    kind: Literal["file", "symlink", "folder", "special file"]
    content: bytes = b""
    """A link's target, or a file's bytes."""
    executable: bool = False
    oversized: bool = False
    """Whether the file is too large to keep, so that `content` is its digest."""
    mtime: str = field(default="", compare=False)


Tree = Mapping[str, Entry]


def bytes_of(given: str | Mapping[str, Any]) -> bytes:
    if isinstance(given, str):
        return given.encode()
    if "base64" in given:
        return base64.b64decode("".join(given["base64"].split()), validate=True)
    return str(given["text"]).encode()


def seconds_of(time: str) -> float:
    return datetime.fromisoformat(time).timestamp()


def make_tree(files: Mapping[str, Any], root: Path) -> None:
    times = {}
    for name, given in files.items():
        entry = {"text": given} if isinstance(given, str) else given
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if "symlink" in entry:
            path.symlink_to(entry["symlink"])
        elif "folder" in entry:
            path.mkdir()
        else:
            path.write_bytes(bytes_of(entry))
            path.chmod(0o755 if entry.get("executable") else 0o644)
        times[path] = entry.get("mtime", DEFAULT_MTIME)
        times |= {root / folder: DEFAULT_MTIME for folder in Path(name).parents}
    # Last, since each new entry touches its folder.
    for path, time in {root: DEFAULT_MTIME, **times}.items():
        if stat.S_ISDIR(path.lstat().st_mode):
            path.chmod(0o755)
        os.utime(path, (seconds_of(time),) * 2, follow_symlinks=False)


def read_tree(root: Path) -> Tree:
    """Read the folder. Links are not followed, since a tool may have pointed one anywhere."""
    if root.is_symlink():
        return {}
    return {
        Path(parent, name).relative_to(root).as_posix(): _entry(Path(parent, name))
        for parent, folders, files in os.walk(root)
        for name in (*folders, *files)
    }


def changed(before: Tree, after: Tree) -> list[str]:
    """Return the paths that differ, less the folders that came or went with something in them."""
    paths = [path for path in {*before, *after} if before.get(path) != after.get(path)]
    parents = {path.rpartition("/")[0] for path in paths}
    return sorted(p for p in paths if p not in parents or (p in before and p in after))


def _entry(path: Path) -> Entry:
    status = path.lstat()
    mtime = datetime.fromtimestamp(status.st_mtime, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    if stat.S_ISLNK(status.st_mode):
        # Path.readlink would tidy the spelling.
        return Entry("symlink", os.readlink(bytes(path)), mtime=mtime)  # noqa: PTH115
    if not stat.S_ISREG(status.st_mode):
        return Entry("folder" if stat.S_ISDIR(status.st_mode) else "special file", mtime=mtime)
    oversized = status.st_size > MAX_OUTPUT_BYTES
    with path.open("rb") as file:
        content = hashlib.file_digest(file, "sha256").digest() if oversized else file.read()
    return Entry("file", content, bool(status.st_mode & stat.S_IXUSR), oversized, mtime)
