"""The tool under test: makes the memory stores match stores/*.json.

Usage: storectl (diff | sync)
"""

import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import httpx

LOCK = Path("storectl.lock")
EMPTY = {"description": "", "metadata": {}}

Json = dict[str, Any]


def call(method: str, path: str, body: Json | None = None) -> Json | None:
    """None when there is no such store."""
    reply = httpx.request(
        method,
        f"{os.environ['ANTHROPIC_BASE_URL']}/v1/memory_stores{path}",
        json=body,
        headers={
            "x-api-key": os.environ["ANTHROPIC_API_KEY"],
            "anthropic-version": "2023-06-01",
            "anthropic-beta": "agent-memory-2026-07-22",
        },
    )
    if reply.is_error and (method, reply.status_code) != ("GET", 404):
        sys.exit(f"storectl: {reply.status_code}: {reply.text}")
    return None if reply.is_error else dict(reply.json())


def differences(ids: dict[str, str]) -> Iterator[tuple[str, str, Json]]:
    """Each store that has to change: the verb, its name, and what to send."""
    files = {path.stem: json.loads(path.read_bytes()) for path in Path().glob("stores/*.json")}
    for name in sorted(ids.keys() - files.keys()):
        yield "archive", name, {}
    for name, body in sorted(files.items()):
        wanted = EMPTY | {field: value for field, value in body.items() if value is not None}
        store = call("GET", f"/{ids[name]}") if name in ids else None
        if not store or store.get("archived_at"):
            yield "recreate" if name in ids else "add", name, wanted
        elif patch := {field: value for field, value in wanted.items() if store[field] != value}:
            if "metadata" in patch:
                patch["metadata"] = dict.fromkeys(store["metadata"]) | patch["metadata"]
            yield "change", name, patch


def main(command: str) -> None:
    ids = json.loads(LOCK.read_bytes()) if LOCK.exists() else {}
    for verb, name, body in list(differences(ids)):
        print(verb, name, *(body if verb == "change" else ()))
        if command == "sync":
            if verb == "archive":
                call("POST", f"/{ids.pop(name)}/archive")
            elif store := call("POST", f"/{ids[name]}" if verb == "change" else "", body):
                ids[name] = store["id"]
            LOCK.write_text(json.dumps(ids))


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except httpx.TransportError as error:
        sys.exit(f"storectl: {error}")
