#!/usr/bin/env python3
"""An adapter for the stdio protocol, with a toy tool built in that manages vaults.

A real adapter would run its tool where this one calls the API. See docs/reference/adapters.md.
"""

import json
import os
import sys
import urllib.error
import urllib.request
from pathlib import Path
from typing import Any

Json = dict[str, Any]
CONFIG = Path("vaults.json")
STATE = Path("state.json")


def api(path: str, body: Json | None = None) -> Json:
    request = urllib.request.Request(
        f"{os.environ['ANTHROPIC_BASE_URL']}/v1/vaults{path}",
        data=None if body is None else json.dumps(body).encode(),
        headers={
            "x-api-key": os.environ["ANTHROPIC_API_KEY"],
            "anthropic-version": "2023-06-01",
            "anthropic-beta": "managed-agents-2026-04-01",
            "content-type": "application/json",
        },
    )
    with urllib.request.urlopen(request) as response:
        return dict(json.load(response))


def load(path: Path) -> Json:
    return json.loads(path.read_bytes()) if path.exists() else {}


def hello(_: Json) -> Json:
    return {"protocol": 1, "name": "example", "version": "1.0", "kinds": ["vault"]}


def render(request: Json) -> Json:
    bodies = {name: resource["body"] for name, resource in request["resources"].items()}
    return {"files": {CONFIG.name: json.dumps(bodies, indent=2)}}


def compare(body: Json, vault: Json) -> Json:
    if vault.get("archived_at"):
        return {"action": "replace"}
    wanted = {"display_name": body["display_name"], "metadata": body.get("metadata") or {}}
    fields = [field for field, value in wanted.items() if vault[field] != value]
    return {"action": "update" if fields else "noop", "fields": fields}


def plan(_: Json) -> Json:
    bodies, tracked = load(CONFIG), load(STATE)
    lines = {name: {"action": "destroy"} for name in tracked}
    for name, body in bodies.items():
        known = name in tracked
        lines[name] = compare(body, api(f"/{tracked[name]}")) if known else {"action": "create"}
    return {"plan": lines}


def apply(request: Json) -> Json:
    bodies, tracked = load(CONFIG), load(STATE)
    for name, line in plan(request)["plan"].items():
        if line["action"] in ("create", "replace"):
            tracked[name] = api("", bodies[name])["id"]
        elif line["action"] == "update":
            # Only a null removes a metadata key.
            metadata = dict.fromkeys(api(f"/{tracked[name]}")["metadata"])
            metadata |= bodies[name].get("metadata") or {}
            api(f"/{tracked[name]}", {**bodies[name], "metadata": metadata})
        elif line["action"] == "destroy":
            api(f"/{tracked.pop(name)}/archive", {})
        STATE.write_text(json.dumps(tracked))
    return {"ok": True}


def ids(_: Json) -> Json:
    return {"ids": load(STATE)}


# At teardown the files declare nothing, so destroying is one more apply.
CALLS = {
    "hello": hello,
    "render": render,
    "plan": plan,
    "apply": apply,
    "ids": ids,
    "destroy": apply,
}

if __name__ == "__main__":
    for text in sys.stdin:
        message = json.loads(text)
        try:
            reply = CALLS[message["call"]](message)
        except urllib.error.HTTPError as error:
            reply = {"tool_error": f"{error.code}: {error.read().decode()}"}
        print(json.dumps(reply), flush=True)
