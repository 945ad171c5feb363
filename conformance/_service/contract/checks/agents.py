"""An agent's versions and model."""

from conformance._service.contract.behaviour import Topic
from conformance._service.contract.checks.agent_tools import CUSTOM
from conformance._service.contract.comparing import ABSENT, has, same
from conformance._service.contract.probe import MODEL, Probe, path

topic = Topic("agents")
_OTHER_MODEL = "claude-opus-4-6"


@topic.behaviour
def defaults(api: Probe) -> None:
    """Unset fields read as null or `[]`, and the identity as `service_account`."""
    agent = api.create("agent")
    has(agent, description=None, system=None, multiagent=None, archived_at=None, version=1)
    has(agent, tools=[], mcp_servers=[], skills=[], execution_identity={"type": "service_account"})


@topic.behaviour
def version_counts_changes(api: Probe) -> None:
    """`version` rises by one for each update that changes something, and for no other."""
    agent = api.update(api.create("agent"), system="One.")
    has(agent, version=2)
    for idle in ({}, {"version": None}, {"system": "One.", "model": MODEL}):
        has(api.ok("POST", path(agent), idle), version=2, updated_at=agent["updated_at"])


@topic.behaviour
def stale_version(api: Probe) -> None:
    """A stale `version` is a 409 `invalid_request_error`, even with equal fields, and uses up no
    number."""
    agent = api.update(api.create("agent"), system="One.", version=1)
    for system in ("One.", "Two."):
        error = api.cannot_update(agent, 409, "Concurrent modification", system=system, version=1)
        has(error, type="invalid_request_error")
    has(api.update(agent, system="Two.", version=2), version=3)


@topic.behaviour
def revisions(api: Probe) -> None:
    """`?version=N` reads a revision with its own metadata, and `/versions` lists them newest
    first. `/versions/N` is no route."""
    agent = api.update(api.create("agent", metadata={"a": "1"}), metadata={"a": "2"})
    api.reads(path(agent, "?version=1"), version=1, metadata={"a": "1"})
    api.refused(404, "GET", path(agent, "?version=3"))
    api.refused(404, "GET", path(agent, "/versions/1"))
    listing = path(agent, "/versions")
    api.soon(lambda: same("versions", [v["version"] for v in api.listed(listing, limit=1)], [2, 1]))


@topic.behaviour
def archive_keeps_the_version(api: Probe) -> None:
    """Archiving keeps the version number, and shows on old revisions."""
    archived = api.archive(api.update(api.create("agent"), system="One."))
    has(archived, version=2)
    api.reads(path(archived, "?version=1"), archived_at=archived["archived_at"])
    api.cannot_update(archived, says="Cannot modify archived agent", system="Two.")


@topic.behaviour
def clearing(api: Probe) -> None:
    """Null clears texts and lists, `[]` clears a list, and a list that is sent replaces. `model`
    cannot be cleared."""
    agent = api.create("agent", description="Text.", system="Text.", tools=[CUSTOM])
    replaced = api.update(agent, tools=[{**CUSTOM, "name": "sum"}])
    same("tools", [tool["name"] for tool in replaced["tools"]], ["sum"])
    has(api.update(agent, description=None, system=None), description=None, system=None)
    has(api.update(agent, tools=None), tools=[])
    api.update(agent, tools=[CUSTOM])
    has(api.update(agent, tools=[]), tools=[])
    api.cannot_update(agent, model=None)


@topic.behaviour
def execution_identity(api: Probe) -> None:
    """Null restores the default identity. That any AWS role may be named is assumed."""
    role = {"type": "aws_role", "role_arn": "arn:aws:iam::123456789012:role/contract"}
    agent = api.create("agent", execution_identity=role)
    has(agent, execution_identity=role)
    has(api.update(agent, execution_identity=None), execution_identity={"type": "service_account"})


@topic.behaviour
def lengths(api: Probe) -> None:
    """A name may have 256 characters, a description 2,048 and a system prompt 100,000."""
    api.takes_up_to(api.create("agent"), name=256, description=2048, system=100_000)


@topic.behaviour
def model_is_normalised(api: Probe) -> None:
    """A model name becomes an object with `speed: standard`, and an effort becomes `{type}`."""
    has(api.create("agent")["model"], id=MODEL, speed="standard")
    has(api.create("agent", model={"id": MODEL, "effort": "low"})["model"], effort={"type": "low"})


@topic.behaviour
def default_effort(api: Probe) -> None:
    """The default effort is `medium` for Opus 5.5 and Haiku 5.5, and otherwise `high`."""
    has(api.create("agent")["model"], effort={"type": "high"})
    for model in ("claude-opus-5-5", "claude-haiku-5-5"):
        has(api.create("agent", model=model)["model"], effort={"type": "medium"})


@topic.behaviour
def no_default_effort(api: Probe) -> None:
    """Haiku 4.5 reads back without an effort, although the SDK says that there always is one."""
    has(api.create("agent", model="claude-haiku-4-5")["model"], effort=ABSENT)


@topic.behaviour
def effort_without_support(api: Probe) -> None:
    """An agent on Haiku 4.5 takes an effort, although the Messages API refuses one."""
    model = {"id": "claude-haiku-4-5", "effort": {"type": "low"}}
    has(api.create("agent", model=model)["model"], **model)


@topic.behaviour
def effort_outlives_an_update(api: Probe) -> None:
    """An omitted `effort` is kept while the model stays, and reset when it changes. An omitted
    `inference_geo` is cleared."""
    default = api.create("agent", model=_OTHER_MODEL)["model"]["effort"]
    agent = api.create("agent", model={"id": MODEL, "effort": "low", "inference_geo": "us"})
    model = api.update(agent, model=MODEL)["model"]
    has(model, effort={"type": "low"})
    same("inference_geo", model.get("inference_geo"), None)
    has(api.update(agent, model=_OTHER_MODEL)["model"], effort=default)


@topic.behaviour
def null_effort(api: Probe) -> None:
    """`effort: null` restores the model's default."""
    agent = api.create("agent")
    api.update(agent, model={"id": MODEL, "effort": "low"})
    has(api.update(agent, model={"id": MODEL, "effort": None}), model=agent["model"])


@topic.behaviour
def unknown_model(api: Probe) -> None:
    """A model whose name does not begin `claude-` is a 400."""
    api.cannot_create("agent", model="no-such-model")


@topic.behaviour
def fast_mode(api: Probe) -> None:
    """`speed: fast` is a 400 for Sonnet 4.6, Haiku 4.5 and Opus 4.7."""
    for model in (MODEL, "claude-haiku-4-5", "claude-opus-4-7"):
        api.cannot_create("agent", model={"id": model, "speed": "fast"})


@topic.behaviour
def withdrawn_fast_mode(api: Probe) -> None:
    """Opus 4.6 still takes `speed: fast`. It has lost fast mode: the Messages API ignores the
    setting, while the SDK says that agents refuse what a model lacks."""
    has(
        api.create("agent", model={"id": "claude-opus-4-6", "speed": "fast"})["model"], speed="fast"
    )


@topic.behaviour
def delete_is_refused(api: Probe) -> None:
    """DELETE on an agent is a 404, and leaves it as it was. An earlier report says 400."""
    agent = api.create("agent")
    api.refused(404, "DELETE", path(agent))
    api.reads(path(agent), **agent)
