"""Keeps the files of a case that did not pass. It replaces only what an earlier run wrote."""

import contextlib
import dataclasses
import json
import os
import shlex
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from conformance._base.errors import UsageError
from conformance._base.files import write_atomically
from conformance._base.process import MAX_OUTPUT_BYTES
from conformance._engine.family.families import Files, Inputs
from conformance._engine.loaders.cases import ARTIFACTS_LISTING
from conformance._engine.loaders.inputs import input_files, path_flaws, remove_files, write_files
from conformance._engine.model.shipped import SHIPPED
from conformance._engine.results.result import Command, Exchange, Result

_TRACE, _TRANSCRIPT = "http.jsonl", "commands.txt"


def artifacts_folder(root: Path, result: Result) -> Path:
    return Path(root, SHIPPED if result.origin else "", result.case, result.adapter)


def gather_artifacts(
    inputs: Inputs,
    workdir: Path,
    requests: Iterable[Exchange],
    commands: Iterable[Command],
    redact: Callable[[str], str],
) -> Files:
    """Return the files to keep. The requests and commands are redacted already."""
    files = {f"inputs/{path}": content for path, content in input_files(inputs).items()}
    files |= {f"workdir/{redact(path)}": content for path, content in _small_files(workdir)}
    return {
        **{path: _redacted(content, redact) for path, content in files.items()},
        _TRACE: "".join(f"{json.dumps(dataclasses.asdict(each))}\n" for each in requests),
        _TRANSCRIPT: "".join(map(_transcript, commands)).encode(errors="replace"),
    }


def replace_artifacts(folder: Path, files: Files) -> None:
    """Remove what the last run kept in the folder, and write these files, if there are any."""
    remove_files(_kept_before(folder), folder)
    (folder / ARTIFACTS_LISTING).unlink(missing_ok=True)
    if not files:
        with contextlib.suppress(OSError):
            folder.rmdir()
        return
    if taken := next((name for name in files if os.path.lexists(folder / name)), None):
        raise UsageError(f"{folder / taken} is not from a run; give --artifacts another folder")
    folder.mkdir(parents=True, exist_ok=True)
    write_atomically(folder / ARTIFACTS_LISTING, json.dumps(sorted(files)))
    write_files(files, folder)


def _kept_before(folder: Path) -> list[str]:
    try:
        names = list(map(str, json.loads((folder / ARTIFACTS_LISTING).read_bytes())))
    except (FileNotFoundError, TypeError, ValueError):
        return _kept_without_listing(folder)
    return [name for name in names if not any(path_flaws([name]))]


def _kept_without_listing(folder: Path) -> list[str]:
    """Return the files of a folder from the first release, which wrote no listing."""
    marks = [_TRACE, _TRANSCRIPT, "inputs/steps"]
    if not all((folder / name).is_file() for name in marks):
        return []
    found = (path for name in ("inputs", "workdir") for path in (folder / name).rglob("*"))
    return [*marks, *(str(path.relative_to(folder)) for path in found if path.is_file())]


def _small_files(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in folder.rglob("*"):
        # The tool may have left a file that nobody can read.
        with contextlib.suppress(OSError):
            if path.is_file() and not path.is_symlink() and path.stat().st_size <= MAX_OUTPUT_BYTES:
                yield str(path.relative_to(folder)), path.read_bytes()


def _redacted(content: str | bytes, redact: Callable[[str], str]) -> str | bytes:
    if isinstance(content, str):
        return redact(content)
    return redact(content.decode(errors="surrogateescape")).encode(errors="surrogateescape")


def _transcript(command: Command) -> str:
    where = f"step {command.step}, {command.phase}" if command.step else command.phase
    streams = {"stdout": command.stdout, "stderr": command.stderr}
    output = "".join(f"--- {name}\n{text.rstrip()}\n" for name, text in streams.items() if text)
    return f"# {where}\n$ {shlex.join(command.argv)}\n{output}--- exit {command.exit_code}\n\n"
