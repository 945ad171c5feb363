"""The part of a Python driver that knows no vendor: flags, events, and the tool loop."""

import argparse
import base64
import json
import os
import signal
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple, Protocol

TOOL = "double"
TOOL_DESCRIPTION = "Doubles a number."
TOOL_SCHEMA = {"type": "object", "properties": {"n": {"type": "integer"}}, "required": ["n"]}


class Call(NamedTuple):
    id: str
    name: str
    input: Any


class Turn(NamedTuple):
    calls: list[Call]
    stop: str
    usage: dict[str, int] | None


class Refusal(Exception):
    """Ends the run with one `error` event."""

    def __init__(self, kind: str, **details: object) -> None:
        self.event = {"error": kind, **details}


class Chat(Protocol):
    def __init__(self, flags: argparse.Namespace) -> None: ...

    def turn(self) -> Turn:
        """Streams one reply, emitting its deltas, and adds it to the transcript."""

    def answer(self, results: dict[str, str]) -> None:
        """Adds the tools' results, by call id."""


def emit(**event: object) -> None:
    # One write, so that a signal cannot cut a line in two.
    os.write(sys.stdout.fileno(), f"{json.dumps(event, separators=(',', ':'))}\n".encode())


def http_refusal(response: Any) -> Refusal:
    return Refusal(
        "http", status=response.status_code, retry_after=response.headers.get("retry-after")
    )


def main(package: str, start: type[Chat]) -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--version", action="version", version=f"{package} {version(package)}")
    parser.add_argument("prompt")
    parser.add_argument("--idle-timeout", type=float, default=60)
    parser.add_argument("--image", type=lambda p: base64.b64encode(Path(p).read_bytes()).decode())
    parser.add_argument("--max-tokens", type=int, default=2048)
    parser.add_argument("--tool-choice", choices=["auto", "any", "none", TOOL])
    parser.add_argument("--turns", type=int, default=1)
    parser.add_argument("--reasoning", action="store_true")
    parser.add_argument("--usage", action="store_true")
    parser.set_defaults(model=os.getenv("MODEL"))
    flags = parser.parse_args()
    # A shell starts its background jobs with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        if os.getenv("MODEL_REQUESTS") == "deny":
            raise Refusal("denied")
        _converse(start(flags), flags)
    except KeyboardInterrupt:
        emit(error="cancelled")
    except Refusal as refusal:
        emit(**refusal.event)
    else:
        return 0
    return 1


def _converse(chat: Chat, flags: argparse.Namespace) -> None:
    for _ in range(flags.turns):
        turn = chat.turn()
        for call in turn.calls:
            emit(call=call.name, input=call.input)
        if flags.usage:
            emit(usage=turn.usage)
        emit(stop=turn.stop)
        if not turn.calls:
            return
        chat.answer({call.id: str(2 * call.input["n"]) for call in turn.calls})
