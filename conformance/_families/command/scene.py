"""What one step gives the tool, read from a validated case."""

import json
import signal
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

from conformance._families.command.tree import bytes_of


@dataclass(frozen=True, kw_only=True)
class ScriptedReply:
    """One entry of a step's `server`."""

    status: int
    headers: tuple[tuple[str, str], ...]
    """A name may occur more than once."""
    chunks: tuple[str, ...]
    is_streamed: bool
    interval: float
    then: Literal["stall", "drop"] | None
    is_silent: bool

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        if "events" in data:
            content_type, chunks = "text/event-stream", list(map(_event, data["events"]))
        elif "json" in data:
            content_type, chunks = "application/json", [json.dumps(data["json"])]
        else:
            content_type, chunks = "text/plain", data.get("chunks", [data.get("body", "")])
        headers = {"content-type": content_type, **data.get("headers", {})}
        return cls(
            # JSON Schema takes 500.0 for an integer.
            status=int(data.get("status", 200)),
            headers=tuple((name, value) for name in headers for value in listed(headers[name])),
            chunks=tuple(chunks),
            is_streamed=bool(data.keys() & {"events", "chunks", "then"}),
            interval=data.get("interval", 0),
            then=data.get("then"),
            is_silent="silent" in data,
        )


@dataclass(frozen=True, kw_only=True)
class PlannedSignal:
    """A signal for the tool, and when it is due."""

    signal: signal.Signals
    after_stdout: bytes
    after_requests: int

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        return cls(
            signal=signal.Signals[data["send"]],
            after_stdout=data.get("after_stdout", "").encode(),
            after_requests=int(data.get("after_requests", 0)),
        )


@dataclass(frozen=True, kw_only=True)
class Scene:
    """All of a step but its expectations."""

    control: tuple[str, ...]
    """A whole command line that runs in the tool's place. It is empty in an ordinary step."""
    args: tuple[str, ...]
    env: Mapping[str, str | None]
    stdin: bytes
    replies: tuple[ScriptedReply, ...]
    signal: PlannedSignal | None
    stdout_to: str | None
    compares_json: bool

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        return cls(
            control=tuple(data.get("control", ())),
            args=tuple(data.get("args", ())),
            env=data.get("env", {}),
            stdin=bytes_of(data.get("stdin", "")),
            replies=tuple(map(ScriptedReply.from_data, data.get("server", ()))),
            signal=PlannedSignal.from_data(data["signal"]) if "signal" in data else None,
            stdout_to=data.get("stdout_to"),
            compares_json=data.get("compare") == "json",
        )


def listed(texts: str | list[str]) -> list[str]:
    """Return the value of a key that takes one text or a list of them."""
    return [texts] if isinstance(texts, str) else texts


def _event(data: str | Mapping[str, Any]) -> str:
    if isinstance(data, str):
        return "".join(f"data: {line}\n" for line in data.split("\n")) + "\n"
    name = f"event: {data['type']}\n" if "type" in data else ""
    return f"{name}data: {json.dumps(data)}\n\n"
