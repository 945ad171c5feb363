"""What came of one step."""

import base64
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
BYTES = "$latin-1"
_SIGNAL_NAMES = {-number: number.name for number in signal.Signals}


@dataclass(frozen=True)
class Outcome:
    completed: Completed
    before: Tree
    after: Tree
    received: Sequence[Request]

    @property
    def exit_code(self) -> int | str:
        return _SIGNAL_NAMES.get(self.completed.exit_code, self.completed.exit_code)

    @property
    def streams(self) -> dict[str, bytes]:
        return {"stdout": self.completed.stdout_bytes, "stderr": self.completed.stderr_bytes}

    @property
    def requests(self) -> list[dict[str, Any]]:
        """Return the requests without their headers, which name the client and so never agree."""
        return [
            {"method": request.method, "path": request.target, "body": exactly(request.body)}
            for request in self.received
        ]

    @property
    def changes(self) -> dict[str, Any]:
        """Return the files that the step made, changed or removed, as `expect.files` has them."""
        return {
            _file_name(path): as_expectation(self.after.get(path))
            for path in changed(self.before, self.after)
        }

    def observation(self, places: Places, *, compares_json: bool) -> dict[str, Any]:
        """Return what parity compares, by field, with placeholders for this run's values."""
        seen: dict[str, Any] = {"exit_code": self.exit_code}
        seen |= {name: exactly(raw) for name, raw in self.streams.items()}
        seen |= {"files": self.changes, "requests": self.requests}
        if compares_json and isinstance(text := seen["stdout"], str):
            try:
                seen["stdout"] = read_json(text)
            except ValueError:
                # It is compared as it stands, but `abc` is not the JSON text `"abc"`.
                seen["stdout"] = {"$text": text}
        return dict(places.mask(seen))


def as_text(raw: bytes) -> str:
    """Decode the bytes. One that is not UTF-8 is written like `\\xff`."""
    return raw.decode(errors="backslashreplace")


def exactly(raw: bytes) -> str | dict[str, str]:
    """Return the text, or else the bytes in a form that no text has and that can be masked."""
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return {BYTES: raw.decode("latin-1")}


def _file_name(path: str) -> str:
    # No file's path begins with a slash, so that marks one which is not UTF-8.
    name = exactly(path.encode(errors="surrogateescape"))
    return name if isinstance(name, str) else f"/{name[BYTES]}"


def as_expectation(entry: Entry | None) -> Any:
    """Return the entry of `expect.files` that describes a file."""
    if entry is None:
        return None
    if entry.kind == "symlink":
        return {"symlink": exactly(entry.content)}
    if entry.kind != "file":
        return {entry.kind: True}
    mode = {"executable": True} if entry.executable else {}
    if entry.oversized:
        return {"sha256": entry.content.hex(), **mode}
    if entry.content.decode(errors="ignore").encode() != entry.content:
        return {"base64": base64.b64encode(entry.content).decode(), **mode}
    text = as_text(entry.content)
    return {"equals": text, **mode} if mode else text


def read_json(text: str) -> Any:
    """Parse JSON, or raise `ValueError`. Python's own reader would accept NaN, which is no JSON."""

    def refuse(word: str) -> None:
        raise ValueError(f"{word} is not JSON")

    try:
        return json.loads(text, parse_constant=refuse)
    except RecursionError as error:
        raise ValueError("nested too deeply") from error
