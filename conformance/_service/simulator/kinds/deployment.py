"""A deployment is an agent pinned to a version, with what its sessions start from."""

from conformance._service.simulator.kinds.agent_model import OLDER_MODELS
from conformance._service.simulator.kinds.agent_rules import AGENT_REFERENCE
from conformance._service.simulator.kinds.schedule import SCHEDULE, show_runs
from conformance._service.simulator.kinds.table import (
    ABSENT,
    Field,
    Kind,
    Write,
    blank_is_null,
    metadata,
)
from conformance._service.simulator.query import Query, choice, pick
from conformance._service.simulator.revisions import read_revision
from conformance._service.simulator.runs import record_run
from conformance._service.simulator.store import Store, index
from conformance._service.simulator.wire.guesses import note
from conformance._service.simulator.wire.refusals import Refusal
from conformance._service.simulator.wire.shapes import (
    MAYBE_TEXT,
    WORD,
    Choice,
    Integer,
    Items,
    Json,
    Nullable,
    Object,
    Rule,
    Shorthand,
    Tagged,
    Text,
    given,
    tags,
)

_SCHEDULE_QUOTA = 1000


def _text(shortest: int, longest: int | None, pattern: str | None = None) -> Rule:
    return Rule("deployments/lengths", Text(shortest, longest, pattern))


_TEXT_BLOCK = Object({"text": WORD})
_FILE = Object({"file_id": WORD})
_SOURCES = {
    "base64": Object({"data": WORD, "media_type": WORD}),
    "url": Object({"url": WORD}),
    "file": _FILE,
}
_PLAIN_TEXT = Object({"data": WORD, "media_type": Choice("text/plain")})
_BLOCK = Tagged(
    {
        "text": _TEXT_BLOCK,
        "image": Object({"source": Tagged(_SOURCES)}),
        "document": Object(
            {"source": Tagged({**_SOURCES, "text": _PLAIN_TEXT})},
            context=MAYBE_TEXT,
            title=MAYBE_TEXT,
        ),
        "redacted": Object(),
    }
)
_RUBRIC = Tagged({"file": _FILE, "text": Object({"content": Text(1, 262_144)})})
_EVENT = Tagged(
    {
        "user.message": Object({"content": Items(_BLOCK, 1)}),
        "user.define_outcome": Object(
            {"description": WORD, "rubric": _RUBRIC}, max_iterations=Nullable(Integer(1, 20))
        ),
        "system.message": Object({"content": Items(Tagged({"text": _TEXT_BLOCK}), 1)}),
    }
)
_CHECKOUT = Tagged(
    {
        "branch": Object({"name": _text(1, 255)}),
        "commit": Object({"sha": _text(7, 64, "[0-9a-fA-F]+")}),
    }
)
_MOUNT_PATH = Nullable(_text(1, 4096))
_RESOURCE = Tagged(
    {
        "memory_store": Object(
            {"memory_store_id": WORD},
            access=Nullable(Choice("read_write", "read_only")),
            instructions=Nullable(Text(0, 4096)),
        ),
        "file": Object({"file_id": _text(1, 128)}, mount_path=_MOUNT_PATH),
        "github_repository": Object(
            {"url": _text(1, 2048)},
            authorization_token=_text(1, 4096),
            checkout=Nullable(_CHECKOUT),
            mount_path=_MOUNT_PATH,
        ),
    }
)
_COST = Object({"amount": _text(1, None, "0|[1-9][0-9]*"), "currency": Choice("USD")})


def _not_found(kind: str, behaviour: str = "deployments/bad-references") -> Refusal:
    return Refusal(behaviour, f"Referenced {kind} not found or not accessible.", 404)


def _require_active(kind: str, object_id: str, write: Write) -> str:
    found = write.store.get(kind, object_id)
    if found and found["archived_at"] and kind == "vault":
        raise _not_found(kind, "deployments/archived-vault")
    if found is None or found["archived_at"]:
        raise _not_found(kind)
    return object_id


def _pin_agent(sent: Json | str, write: Write) -> Json:
    reference: Json = {"type": "agent", "id": sent} if isinstance(sent, str) else sent
    agent = write.store.get("agent", reference["id"])
    if agent is None or reference.get("version", 1) > agent["version"]:
        raise _not_found("agent")
    if agent["archived_at"]:
        raise Refusal("deployments/bad-references", "Cannot modify archived agent")
    return {**reference, "version": reference.get("version", agent["version"])}


def _check_order(events: list[Json], write: Write) -> list[Json]:
    types = [event["type"] for event in events]
    misplaced = types[-1] == "system.message" and types[-2:-1] != ["user.message"]
    if misplaced or "system.message" in types[:-1]:
        message = "initial_events: A system.message must come last, after a user.message"
        raise Refusal("deployments/initial-events", message)
    return events


def _drop_tokens(resources: list[Json], write: Write) -> list[Json]:
    return [given({**resource, "authorization_token": None}) for resource in resources]


def _check(after: Json, write: Write) -> None:
    _check_model(after["agent"], write)
    _check_quota(after, write)


def _check_model(pin: Json, write: Write) -> None:
    agent = write.store.get("agent", pin["id"])
    revision = agent and read_revision(write.store, agent, pin["version"])
    if not revision or not revision["model"]["id"].startswith(OLDER_MODELS):
        return
    if (write.body.get("async_tools") or {}).get("type") == "enabled":
        message = f"async_tools: {revision['model']['id']} does not support async tools"
        raise Refusal("deployments/async-tools", message)
    if any(event["type"] == "system.message" for event in write.body.get("initial_events", ())):
        note("deployments/system-message-on-any-model")


def _check_quota(after: Json, write: Write) -> None:
    scheduled = write.store.count(index("deployment", scheduled="yes", archived="no"))
    if after["schedule"] and not write.before.get("schedule") and scheduled >= _SCHEDULE_QUOTA:
        message = f"The limit of {_SCHEDULE_QUOTA} scheduled deployments is reached."
        raise Refusal("limits/schedules", message)


def _facts(stored: Json) -> dict[str, str]:
    scheduled = "yes" if stored["schedule"] else "no"
    return {"agent_id": stored["agent"]["id"], "status": stored["status"], "scheduled": scheduled}


def _filters(query: Query) -> dict[str, str]:
    if choice(query, "status", "active", "paused") and query.get("include_archived") == "true":
        message = "status cannot be combined with include_archived"
        raise Refusal("lists/deployments-by-agent-and-status", message)
    return pick(query, "agent_id", "status")


def _pause(stored: Json, store: Store) -> Json:
    return {**stored, "status": "paused", "paused_reason": {"type": "manual"}}


def _unpause(stored: Json, store: Store) -> Json:
    return {**stored, "status": "active", "paused_reason": None}


DEPLOYMENT = Kind(
    name="deployment",
    prefix="depl_",
    fields={
        "name": Field(_text(1, 256), required=True),
        "description": Field(_text(0, 2048), resolve=blank_is_null),
        "agent": Field(
            Shorthand(WORD, Tagged({"agent": AGENT_REFERENCE})), required=True, resolve=_pin_agent
        ),
        "environment_id": Field(
            WORD,
            required=True,
            resolve=lambda sent, write: _require_active("environment", sent, write),
        ),
        "initial_events": Field(Items(_EVENT, 1, 50), required=True, resolve=_check_order),
        "resources": Field(Items(_RESOURCE, 0, 500), default=[], resolve=_drop_tokens),
        "vault_ids": Field(
            Items(WORD, 0, 50),
            default=[],
            resolve=lambda sent, write: [_require_active("vault", each, write) for each in sent],
        ),
        "schedule": SCHEDULE,
        "budget": Field(Tagged({"limit": Object({"max_list_cost": _COST})}), default=ABSENT),
        "async_tools": Field(
            tags("enabled", "disabled"), default={"type": "disabled"}, on_null="refuse"
        ),
        "metadata": metadata(),
    },
    initial={"status": "active", "paused_reason": None},
    actions={"pause": _pause, "unpause": _unpause, "run": record_run},
    archived_with=lambda stored: stored["agent"]["id"],
    needs=lambda stored: [stored["environment_id"], *stored["vault_ids"]],
    maybe_unique="name",
    facts=_facts,
    filters=_filters,
    age_filters=("gte", "lte"),
    check=_check,
    present=show_runs,
)
