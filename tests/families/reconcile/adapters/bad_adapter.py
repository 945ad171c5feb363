"""The example adapter with one deliberate flaw: `bad_adapter.py FLAW CALL`."""

import json
import os
import runpy
import signal
import sys
import time
from pathlib import Path

EXAMPLE = runpy.run_path(str(Path(__file__).parents[4] / "examples/adapter/adapter.py"))
FLAW, FLAWED_CALL = sys.argv[1:]


def say(reply):
    print(json.dumps(reply), flush=True)


def in_pieces(reply):
    for character in json.dumps(reply) + "\n":
        print(character, end="", flush=True)


def with_file(text):
    return lambda reply: say({"files": {**reply["files"], "extra": text}})


FLAWS = {
    "hang": lambda reply: signal.pause(),
    "unflushed": lambda reply: print(json.dumps(reply)),
    "no-newline": lambda reply: print(json.dumps(reply), end="", flush=True),
    "chatty": lambda reply: print("Starting up\n" + json.dumps(reply), flush=True),
    "twice": lambda reply: print(f"{json.dumps(reply)}\n{json.dumps(reply)}", flush=True),
    "flood": lambda reply: print("x" * (9 << 20), end="", flush=True),
    "exit": lambda reply: sys.exit("last words"),
    "killed": lambda reply: os.kill(os.getpid(), signal.SIGKILL),
    "empty": lambda reply: say({}),
    "future": lambda reply: say({**reply, "protocol": 2}),
    "bad-action": lambda reply: say({"plan": {"keys": {"action": "make"}}}),
    "tool_error": lambda reply: say({"tool_error": "keys: refused"}),
    "adapter_error": lambda reply: say({"adapter_error": "keys: refused"}),
    "unsupported": lambda reply: say({"unsupported": "no way to say it"}),
    "escape": lambda reply: say({"files": {"../outside": ""}}),
    "no-run-id": lambda reply: say({"files": {"vaults.json": "{}"}}),
    "time": with_file(time.ctime()),
    "cwd": with_file(str(Path.cwd())),
    "environment": with_file(" ".join(os.environ)),
    "pieces": in_pieces,
    "crlf": lambda reply: print(json.dumps(reply), end="\r\n", flush=True),
    "noisy": lambda reply: (print("x" * (1 << 20), file=sys.stderr), say(reply)),
}

for line in sys.stdin:
    request = json.loads(line)
    answer = FLAWS[FLAW] if request["call"] == FLAWED_CALL else say
    answer(EXAMPLE["CALLS"][request["call"]](request))
