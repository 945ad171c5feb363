"""Keeps the files of a case that did not pass. It replaces only what an earlier run wrote."""

import contextlib
import dataclasses
import json
import shlex
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from conformance._base.errors import UsageError
from conformance._base.process import MAX_OUTPUT_BYTES
from conformance._engine.family.families import Files, Inputs
from conformance._engine.loaders.cases import ARTIFACTS_LISTING
from conformance._engine.loaders.inputs import input_files
from conformance._engine.loaders.listings import Listing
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
    files |= {f"workdir/{path}": content for path, content in _small_files(workdir)}
    return {
        **{redact(path): _redacted(content, redact) for path, content in files.items()},
        _TRACE: "".join(f"{json.dumps(dataclasses.asdict(each))}\n" for each in requests),
        _TRANSCRIPT: "".join(map(_transcript, commands)).encode(errors="replace"),
    }


def replace_artifacts(folder: Path, files: Files) -> None:
    """Put these files, if there are any, in place of those that are as the last run left them."""
    if taken := Listing(folder / ARTIFACTS_LISTING).replace(files):
        mend = "move it, or give --artifacts another folder"
        raise UsageError(f"{folder / taken[0]} is not from a run, or was edited since; {mend}")
    if not files:
        with contextlib.suppress(OSError):
            folder.rmdir()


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
