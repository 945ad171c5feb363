"""What every case has, whatever its family."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from conformance._engine.implementation import Implementation
from conformance._errors import Problem
from conformance._format.document import Document


@dataclass(frozen=True, eq=False)
class Case:
    """One validated case file, with `{run}` still in it."""

    id: str
    """The path from the workspace root, without the extension: `cases/skills/foo`."""
    _document: Document = field(repr=False)

    @property
    def _data(self) -> Mapping[str, Any]:
        data: Mapping[str, Any] = self._document.data
        return data

    @property
    def path(self) -> str:
        return self._document.path

    @property
    def name(self) -> str:
        return str(self._data["name"])

    @property
    def family(self) -> str:
        return str(self._data.get("family", "reconcile"))

    @property
    def skip(self) -> Mapping[str, str]:
        """The reason why the case does not apply, by adapter name."""
        return dict(self._data.get("skip", {}))

    @property
    def only(self) -> tuple[str, ...]:
        return tuple(self._data.get("only", ()))

    @property
    def requires(self) -> tuple[str, ...]:
        return tuple(self._data.get("requires", ()))

    @property
    def tags(self) -> tuple[str, ...]:
        return tuple(self._data.get("tags", ()))

    @property
    def tier(self) -> str | None:
        return self._data.get("tier")

    @property
    def live(self) -> bool:
        """Whether the case can run against a real service."""
        return False

    def _unused_variants(self, adapters: Iterable[Implementation]) -> list[Problem]:
        """Parts of the case that are meant for none of these adapters, and so check nothing."""
        return []

    @property
    def descriptions(self) -> tuple[str, ...]:
        """One per step, empty where the step has none."""
        return tuple(step.get("description", "") for step in self._data.get("steps", ()))

    @property
    def digest(self) -> str:
        """Of the case's data. Layout, key order and comments do not count."""
        return hashlib.sha256(json.dumps(self._data, sort_keys=True).encode()).hexdigest()
