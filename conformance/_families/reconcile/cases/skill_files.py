"""A skill's files as a case gives them: text, `{base64: ...}`, or a folder beside the case."""

import base64
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from conformance._base.errors import UsageError
from conformance._engine.model.placeholders import FAR_MONTH, RUN

MAX_SKILL_BYTES = 30 * 1024 * 1024
"""The service refuses a larger upload."""
MAX_FOLDER_ENTRIES = 10_000
MANIFEST = "SKILL.md"

Files = Mapping[str, str | bytes]


def is_base64(value: Any) -> bool:
    return isinstance(value, dict) and list(value) == ["base64"]


def decode_base64(text: str) -> bytes:
    """Decode text that may be wrapped over lines. Raises `ValueError`."""
    return base64.b64decode("".join(text.split()), validate=True)


def decoded(files: Mapping[str, Any]) -> dict[str, Any]:
    """Return a copy with bytes in place of each `{base64: ...}`."""
    return {
        path: decode_base64(value["base64"]) if is_base64(value) else value
        for path, value in files.items()
    }


def as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


def text_if_possible(content: bytes) -> str | bytes:
    try:
        return content.decode()
    except UnicodeDecodeError:
        return content


def read_folder(folder: Path) -> dict[str, str | bytes]:
    """Read every file but the hidden ones. Raises `UsageError`."""
    try:
        return {path: _content(path, folder / path) for path in _paths(folder)}
    except OSError as error:
        raise UsageError(f"cannot read {error.filename}: {error.strerror}") from error


def _paths(folder: Path) -> list[str]:
    """List the files, and refuse too many of them before any is read."""
    paths, pending, size, entries = [], [folder], 0, 0
    while pending:
        with os.scandir(pending.pop()) as listing:
            visible = [entry for entry in listing if not entry.name.startswith(".")]
        entries += len(visible)
        # Links are followed, since Bazel's sandbox is made of them.
        for entry in visible:
            if entry.is_dir():
                pending.append(Path(entry.path))
                continue
            size += entry.stat().st_size
            path = Path(entry.path).relative_to(folder).as_posix()
            if not entry.is_file() or not path.isprintable():
                raise UsageError(f"{entry.path!r} is not a plain file with a printable name")
            if RUN in path or FAR_MONTH in path:
                raise UsageError(f"{entry.path!r} has a placeholder in its name; rename it")
            paths.append(path)
        if size > MAX_SKILL_BYTES or entries > MAX_FOLDER_ENTRIES:
            limits = f"{MAX_SKILL_BYTES >> 20} MiB or {MAX_FOLDER_ENTRIES:,} files"
            raise UsageError(f"{folder} is over the limit of {limits} for a skill")
    return sorted(paths)


def _content(path: str, file: Path) -> str | bytes:
    raw = file.read_bytes()
    # Nothing is filled into bytes, so a script that holds `{run}` reaches the tool as it is.
    if path != MANIFEST and (RUN.encode() in raw or FAR_MONTH.encode() in raw):
        return raw
    return text_if_possible(raw)


def as_written(content: bytes) -> str | dict[str, str]:
    """Return a file's content as a case would write it."""
    text = text_if_possible(content)
    return text if isinstance(text, str) else {"base64": base64.b64encode(content).decode()}
