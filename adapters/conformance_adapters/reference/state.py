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
    parent_id: str | None = None


@dataclass
class Intent:
    """A create that was sent, and whose outcome is not known."""

    kind: str
    label: Any
    sent_at: float
    wanted: dict[str, str]
    parent_id: str | None = None


class State:
    """The state file, and a journal of later changes, which keeps each save short."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._journal = path.with_suffix(".journal")
        self.tracked: dict[str, Tracked] = {}
        self.intents: dict[str, Intent] = {}

    def load(self) -> None:
        stored = json.loads(self._path.read_bytes()) if self._path.exists() else {}
        if stored.get("version", _VERSION) > _VERSION:
            raise ToolError(f"{self._path.name} was written by a newer version")
        tracked, intents = stored.get("tracked", {}), stored.get("intents", {})
        # What follows the last newline is empty, or a line that a crash cut short.
        lines = self._journal.read_text().split("\n")[:-1] if self._journal.exists() else []
        for line in lines:
            name, tracked[name], intents[name] = json.loads(line)
        self.tracked = {name: Tracked(**one) for name, one in tracked.items() if one}
        self.intents = {name: Intent(**one) for name, one in intents.items() if one}

    def save_one(self, name: str) -> None:
        entry = [name, self.tracked.get(name), self.intents.get(name)]
        with self._journal.open("a") as journal:
            journal.write(json.dumps(entry, default=vars) + "\n")

    def save(self) -> None:
        stored = {"version": _VERSION, "tracked": self.tracked, "intents": self.intents}
        draft = self._path.with_suffix(".new")
        draft.write_text(json.dumps(stored, default=vars))
        draft.replace(self._path)
        self._journal.unlink(missing_ok=True)

    def fold_journal(self) -> None:
        if self._journal.exists():
            self.save()
