"""Checks data against a shipped JSON Schema.

jsonschema-rs answers "is it valid?" in microseconds. Only invalid data pays for jsonschema, whose
error tree is what `explanation` makes its messages from.
"""

import json
import os
from functools import cached_property
from pathlib import Path
from typing import Any

from conformance._base.errors import InvalidInput, Problem
from conformance._format.document import Document, read_document
from conformance._format.violation import Violation


class Schema:
    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def definition(self) -> dict[str, Any]:
        definition: dict[str, Any] = json.loads(self.path.read_bytes())
        return definition

    @cached_property
    def _validator(self) -> Any:
        import jsonschema_rs

        return jsonschema_rs.Draft202012Validator(self.definition)

    def violations(self, data: Any) -> list[Violation]:
        if self._validator.is_valid(data):
            return []
        from conformance._format.explanation import explain

        # The two disagree where Python's `$` accepts a final newline.
        return explain(self.definition, data) or [
            Violation(tuple(error.instance_path), error.message, "pattern")
            for error in self._validator.iter_errors(data)
        ]

    def problems(self, document: Document) -> list[Problem]:
        return sorted({v.problem(document) for v in self.violations(document.data)})

    def read(self, path: Path) -> Document:
        """Return the file if it conforms, or else raise `InvalidInput`."""
        document = read_document(path)
        if problems := self.problems(document):
            raise InvalidInput(problems)
        return document


def read_yaml(path: str | os.PathLike[str], *, schema: str | os.PathLike[str]) -> Document:
    """Read an adapter's own YAML file as cases are read, and check it against a JSON Schema file.

    Raises `InvalidInput`, which gives the line and column of each problem.
    """
    return Schema(Path(schema)).read(Path(path))
