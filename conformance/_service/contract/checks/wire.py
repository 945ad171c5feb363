"""Credentials, headers and error replies."""

import json
import re

from conformance._service.contract.behaviour import Topic
from conformance._service.contract.comparing import has, holds, same
from conformance._service.contract.probe import AGENTS_BETA, MEMORY_BETA, Probe, path

topic = Topic("wire")
ABSENT_ID = "01AAAAAAAAAAAAAAAAAAAAAA"


@topic.behaviour
def key_is_required(api: Probe) -> None:
    """A request without a key is a 401 `authentication_error` that names no workspace."""
    reply = api.send("GET", f"{api.service_url}/v1/models", headers={"x-api-key": None})
    same("status", reply.status_code, 401)
    has(reply.json()["error"], type="authentication_error")
    same("anthropic-workspace-id", reply.headers.get("anthropic-workspace-id"), None)


@topic.behaviour
def both_client_generations(api: Probe) -> None:
    """Old clients (`x-api-key`, `2023-06-01`, `?beta=true`) and new ones (bearer key,
    `2026-10-21`) read the same object."""
    name = api.name()
    vault = api.create("vault", display_name=name)
    has(vault, display_name=name)
    new = {
        "x-api-key": None,
        "authorization": f"Bearer {api.key}",
        "anthropic-version": "2026-10-21",
    }
    api.reads(f"vaults/{vault['id']}?beta=true", **vault)
    api.reads(f"vaults/{vault['id']}", new, **vault)


@topic.behaviour
def version_is_required(api: Probe) -> None:
    """A missing or unknown `anthropic-version` is a 400."""
    for version in (None, "1999-01-01"):
        api.refused(400, "GET", "vaults", headers={"anthropic-version": version})


@topic.behaviour
def agents_need_the_beta(api: Probe) -> None:
    """Listing agents without the beta header is a 400, with `?beta=true` too."""
    for target in ("agents", "agents?beta=true"):
        api.refused(400, "GET", target, headers={"anthropic-beta": None})


@topic.behaviour
def other_kinds_need_the_beta(api: Probe) -> None:
    """So is listing environments, memory stores, vaults or deployments without it."""
    for target in ("environments", "memory_stores", "vaults", "deployments"):
        api.refused(400, "GET", target, headers={"anthropic-beta": None})


@topic.behaviour
def several_betas(api: Probe) -> None:
    """Betas are joined with commas, and an unknown one is a 400."""
    api.ok("GET", "agents", headers={"anthropic-beta": f"fast-mode-2026-02-01,{AGENTS_BETA}"})
    api.refused(400, "GET", "agents", headers={"anthropic-beta": f"{AGENTS_BETA},no-such-beta"})


@topic.behaviour
def login_beta(api: Probe) -> None:
    """`oauth-2025-04-20`, which clients send with every login token, is a known beta."""
    _knows_betas(api, "oauth-2025-04-20")


@topic.behaviour
def older_betas(api: Probe) -> None:
    """The betas that only older SDKs list are still known."""
    _knows_betas(
        api,
        "cache-diagnosis-2026-04-07",
        "extended-cache-ttl-2025-04-11",
        "message-batches-2024-09-24",
        "pdfs-2024-09-25",
        "prompt-caching-2024-07-31",
        "token-counting-2024-11-01",
        "token-efficient-tools-2025-02-19",
    )


def _knows_betas(api: Probe, *betas: str) -> None:
    headers = {"anthropic-beta": ",".join((AGENTS_BETA, *betas))}
    name = api.name()
    has(api.ok("POST", "vaults", {"display_name": name}, headers=headers), display_name=name)


@topic.behaviour
def memory_stores_take_either_beta(api: Probe) -> None:
    """Memory stores take their own beta or that of agents, but not both."""
    for beta in (MEMORY_BETA, AGENTS_BETA):
        api.ok("GET", "memory_stores", headers={"anthropic-beta": beta})
    both = {"anthropic-beta": f"{MEMORY_BETA},{AGENTS_BETA}"}
    api.refused(400, "GET", "memory_stores", headers=both)


@topic.behaviour
def replies_name_the_workspace(api: Probe) -> None:
    """`GET /v1/models?limit=1` gives one model, and headers that name the request, the
    organization and the workspace."""
    reply = api.send("GET", "models?limit=1")
    same("models", [model["type"] for model in reply.json()["data"]], ["model"])
    same("request-id", reply.headers["request-id"][:4], "req_")
    same("anthropic-workspace-id", reply.headers["anthropic-workspace-id"][:7], "wrkspc_")
    holds("the organization is named", reply.headers.get("anthropic-organization-id"))


@topic.behaviour
def organization(api: Probe) -> None:
    """`GET /v1/organizations/me` gives the organization that the reply's headers name."""
    reply = api.send("GET", "organizations/me")
    has(reply.json(), type="organization", id=reply.headers.get("anthropic-organization-id"))


@topic.behaviour
def models(api: Probe) -> None:
    """The models that the SDK names can be read by id, and an unknown one is a 404."""
    for model in ("claude-opus-5-6", "claude-opus-4-8", "claude-haiku-4-5-20251001"):
        has(api.ok("GET", f"models/{model}"), type="model", id=model)
    api.refused(404, "GET", "models/claude-no-such-model")


@topic.behaviour
def date_header(api: Probe) -> None:
    """Every reply has a `Date` header."""
    for target in ("models", "no_such_route"):
        date = api.send("GET", target).headers.get("date", "")
        holds(f"{date!r} is a date", re.fullmatch(r"\w{3}, \d\d \w{3} \d{4} [\d:]{8} GMT", date))


@topic.behaviour
def id_alphabet(api: Probe) -> None:
    """After its prefix and `01`, an id has 22 letters and digits, and no `0`, `O`, `I` or `l`."""
    for _ in range(5):
        made = api.create("vault")["id"]
        holds(f"{made} is such an id", re.fullmatch("vlt_01[1-9A-HJ-NP-Za-km-z]{22}", made))


@topic.behaviour
def error_envelope(api: Probe) -> None:
    """An unknown path is a 404 `not_found_error` that repeats the request's id and says
    `x-should-retry: false`."""
    reply = api.send("GET", "no_such_route")
    same("status", reply.status_code, 404)
    has(reply.json(), type="error", request_id=reply.headers["request-id"])
    has(reply.json()["error"], type="not_found_error")
    same("x-should-retry", reply.headers.get("x-should-retry"), "false")


@topic.behaviour
def absent_and_malformed_ids(api: Probe) -> None:
    """A well-formed id that names nothing is a 404, and a malformed one is a 400."""
    for collection, prefix in (("agents", "agent_"), ("deployments", "depl_")):
        api.refused(404, "GET", f"{collection}/{prefix}{ABSENT_ID}")
        api.refused(400, "GET", f"{collection}/nonsense", says="Invalid")


@topic.behaviour
def compact_json(api: Probe) -> None:
    """JSON has no spaces between its tokens. An agent's keys are sorted at every depth, in
    `input_schema` too, and those of an error are not."""
    schema = {"type": "object", "properties": {"b": {}, "a": {}}}
    tool = {"type": "custom", "name": "add", "description": "Adds.", "input_schema": schema}
    reply = api.send("GET", path(api.create("agent", tools=[tool])))
    in_order = json.dumps(reply.json(), sort_keys=True, separators=(",", ":"))
    same("the agent's bytes", reply.text.strip(), in_order)
    error = api.send("GET", f"agents/agent_{ABSENT_ID}").text
    same("the start of an error", error[:25], '{"type":"error","error":{')


@topic.behaviour
def body_must_be_an_object(api: Probe) -> None:
    """A body that is not a JSON object is a 400."""
    headers = {"content-type": "application/json"}
    for content in (b"{", b"[]", b""):
        api.refused(400, "POST", "vaults", content=content, headers=headers)
