"""Connects storectl to the cases, over the stdio protocol of docs/reference/adapters.md."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

STORECTL = Path(os.environ["RUNFILES_DIR"], "_main/storectl/storectl.sh")
LOCK = Path("storectl.lock")
ACTIONS = {"add": "create", "change": "update", "recreate": "replace", "archive": "destroy"}


def storectl(command: str) -> dict[str, Any]:
    done = subprocess.run(
        [STORECTL, command], stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False
    )
    if done.returncode:
        orderly = done.stderr.startswith("storectl: ")
        return {"tool_error" if orderly else "adapter_error": done.stderr}
    if command == "sync":
        return {"ok": True}
    lines = map(str.split, done.stdout.splitlines())
    return {
        "plan": {name: {"action": ACTIONS[verb], "fields": rest} for verb, name, *rest in lines}
    }


def answer(request: dict[str, Any]) -> dict[str, Any]:
    match request["call"]:
        case "hello":
            return {"protocol": 1, "name": "storectl", "version": "1", "kinds": ["memory_store"]}
        case "render":
            stores = request["resources"].items()
            return {"files": {f"stores/{name}.json": json.dumps(s["body"]) for name, s in stores}}
        case "ids":
            return {"ids": json.loads(LOCK.read_bytes()) if LOCK.exists() else {}}
        case "plan":
            return storectl("diff")
        case _:
            # At teardown the files declare nothing, so `destroy` is one more sync.
            return storectl("sync")


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))), flush=True)
