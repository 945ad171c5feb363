"""What came of one step, with this run's paths and URL turned back into placeholders."""

import base64
import contextlib
import json
import signal
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from conformance._base.http import Request
from conformance._base.process import Completed
from conformance._families.command.places import Places
from conformance._families.command.tree import Entry, Tree, changed

FIELDS = ("exit_code", "stdout", "stderr", "files", "requests")
_SIGNAL_NAMES = {-number: number.name for number in signal.Signals}


@dataclass(frozen=True)
class Outcome:
    completed: Completed
    before: Tree
    after: Tree
    received: Sequence[Request]
    places: Places

    @property
    def exit_code(self) -> int | str:
        return _SIGNAL_NAMES.get(self.completed.exit_code, self.completed.exit_code)

    @property
    def streams(self) -> dict[str, str]:
        return {
            "stdout": self.places.normalise(self.completed.stdout_bytes),
            "stderr": self.places.normalise(self.completed.stderr_bytes),
        }

    @property
    def requests(self) -> list[dict[str, Any]]:
        """Without their headers, which name the client and so never agree."""
        text = self.places.normalise
        return [
            {"method": request.method, "path": text(request.target), "body": text(request.body)}
            for request in self.received
        ]

    @property
    def changes(self) -> dict[str, Any]:
        """The files that the step made, changed or removed, as `expect.files` writes them."""
        return {
            self.places.normalise(path): self.written(self.after.get(path))
            for path in changed(self.before, self.after)
        }

    def written(self, entry: Entry | None) -> Any:
        if entry is None:
            return None
        if entry.kind == "symlink":
            return {"symlink": self.places.normalise(entry.content)}
        if entry.kind != "file":
            return {entry.kind: True}
        mode = {"executable": True} if entry.executable else {}
        if entry.oversized:
            return {"sha256": entry.content.hex(), **mode}
        if entry.content.decode(errors="ignore").encode() != entry.content:
            return {"base64": base64.b64encode(entry.content).decode(), **mode}
        text = self.places.normalise(entry.content)
        return {"equals": text, **mode} if mode else text

    def observation(self, *, structural: bool) -> dict[str, Any]:
        """What parity compares, by field."""
        seen: dict[str, Any] = {"exit_code": self.exit_code, **self.streams}
        seen |= {"files": self.changes, "requests": self.requests}
        if structural:
            # Output that is not JSON is compared as it stands.
            with contextlib.suppress(ValueError):
                seen["stdout"] = read_json(seen["stdout"])
        return seen


def read_json(text: str) -> Any:
    """Raises `ValueError`. Python's own reader would accept NaN, which is no JSON."""

    def refuse(word: str) -> None:
        raise ValueError(f"{word} is not JSON")

    try:
        return json.loads(text, parse_constant=refuse)
    except RecursionError as error:
        raise ValueError("nested too deeply") from error
