"""The state file: which object each name stands for, and how it looked after the last write."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from conformance import ToolError

_VERSION = 1


@dataclass
class Tracked:
    """Fields are kept as digests, so that the file holds no secret."""

    kind: str
    id: str
    version: int | str | None
    updated_at: str
    wanted: dict[str, str]
    """What the files asked for."""
    held: dict[str, str]
    """What the server made of it."""
    superseded: list[str] = field(default_factory=list)
    """A skill's earlier versions, whose ids have no order to tell a stale read by."""


@dataclass
class Intent:
    """A create that was sent, and whose outcome is not known."""

    kind: str
    label: Any
    sent_at: float
    wanted: dict[str, str]


class State:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.tracked: dict[str, Tracked] = {}
        self.intents: dict[str, Intent] = {}

    def load(self) -> None:
        stored = json.loads(self._path.read_bytes()) if self._path.exists() else {}
        if stored.get("version", _VERSION) > _VERSION:
            raise ToolError(f"{self._path.name} was written by a newer version")
        self.tracked = {name: Tracked(**one) for name, one in stored.get("tracked", {}).items()}
        self.intents = {name: Intent(**one) for name, one in stored.get("intents", {}).items()}

    def save(self) -> None:
        stored = {"version": _VERSION, "tracked": self.tracked, "intents": self.intents}
        draft = self._path.with_suffix(".new")
        draft.write_text(json.dumps(stored, default=vars))
        draft.replace(self._path)
