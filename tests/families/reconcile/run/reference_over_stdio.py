"""The reference behind the stdio protocol, with every optional part of it."""

import base64
import json
import os
import sys
from pathlib import Path
from types import SimpleNamespace

from conformance import Flags, Resource, load_adapter

ADAPTER = load_adapter("reference", upgrade=True)


def render(resources, spelling):
    for resource in resources.values():
        for path, content in resource["files"].items():
            if isinstance(content, dict):
                resource["files"][path] = base64.b64decode(content["base64"])
    desired = {name: Resource(**resource) for name, resource in resources.items()}
    return ADAPTER.render_spelled(desired, spelling) if spelling else ADAPTER.render(desired)


def answer(session, request):
    call = request["call"]
    assert call in ("hello", "render") or request["organization_id"]
    match call:
        case "hello":
            return {
                "protocol": 1,
                "name": "piped",
                "kinds": sorted(ADAPTER.kinds),
                "capabilities": sorted(ADAPTER.capabilities),
                "replaced_when": {"vault": ["display_name"]},
                "write_only": {kind: sorted(paths) for kind, paths in ADAPTER.write_only.items()},
                "removals": dict(ADAPTER.removals),
                "spellings": ADAPTER.spellings,
                "offers": ["outputs", "look_up"],
                "needs_organization_id": True,
            }
        case "render":
            return {"files": render(request["resources"], request.get("spelling"))}
        case "plan":
            plan = session.plan(Flags(**request["flags"]))
            return {"plan": {name: vars(line) for name, line in plan.items()}}
        case "ids":
            return {"ids": session.ids()}
        case "outputs":
            return {"outputs": [vars(each) for each in session.outputs()]}
        case "look_up":
            # The tests look for this mistake, to see that the answer is checked.
            found = [vars(each) for each in session.look_up(request["names"])]
            return {"outputs": json.loads(json.dumps(found).replace("shown wrongly", "other"))}
        case "warnings":
            return {"warnings": session.warnings()}
        case "apply":
            session.apply(Flags(**request["flags"]))
        case _:
            getattr(session, call)(*(request[key] for key in ("names", "ids") if key in request))
    return {"ok": True}


if __name__ == "__main__":
    url, key = os.environ["ANTHROPIC_BASE_URL"], os.environ["ANTHROPIC_API_KEY"]
    context = SimpleNamespace(workdir=Path.cwd(), base_url=url, api_key=key, timeout=60)
    session = ADAPTER.start(context)
    for line in sys.stdin:
        reply = answer(session, json.loads(line))
        text = json.dumps(reply, default=lambda data: {"base64": base64.b64encode(data).decode()})
        print(text, flush=True)
