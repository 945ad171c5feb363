"""A YAML file as plain JSON data that can still say where each value came from."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from conformance._base.errors import InvalidInput, Problem
from conformance._format.pointers import Pointer, Position, Positions

MAX_FILE_BYTES = 1024 * 1024


@dataclass(frozen=True)
class Document:
    path: str
    text: str
    data: Any

    @cached_property
    def positions(self) -> Positions:
        # Parsed again on demand: most documents never need one, and they are most of the memory.
        from conformance._format.parser import parse

        positions: Positions = {}
        parse(self.text, self.path, positions)
        return positions

    def position(self, pointer: Pointer, *, key: bool = False) -> Position:
        """Return where the value or its key starts, or else the nearest enclosing key."""
        while pointer and pointer not in self.positions:
            pointer, key = pointer[:-1], True
        return self.positions.get(pointer, ((1, 1), (1, 1)))[0 if key else 1]

    def problem(
        self, pointer: Pointer, message: str, *, key: bool = False, warning: bool = False
    ) -> Problem:
        return Problem(self.path, *self.position(pointer, key=key), message, warning)


def read_text(path: Path) -> str:
    def refuse(message: str, line: int = 1) -> InvalidInput:
        return InvalidInput([Problem(str(path), line, 1, message)])

    try:
        with path.open("rb") as file:
            raw = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise refuse(f"cannot read the file: {error.strerror}") from error
    if len(raw) > MAX_FILE_BYTES:
        raise refuse(f"the file is over the limit of {MAX_FILE_BYTES >> 20} MiB; split it")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise refuse("the file is not UTF-8; save it as UTF-8", line) from error


def parse_document(text: str, path: str) -> tuple[Document, list[Problem]]:
    """Return the document and its lesser problems. One that stops the parser is `InvalidInput`."""
    from conformance._format.parser import parse

    data, problems = parse(text, path)
    return Document(path, text, data), problems


def read_document(path: Path) -> Document:
    document, problems = parse_document(read_text(path), str(path))
    if problems:
        raise InvalidInput(problems)
    return document
