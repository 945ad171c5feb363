"""An agent's `multiagent`, in both forms. Members are pinned to a version when written."""

from itertools import chain

from conformance._service.simulator.kinds.agent_rules import (
    AGENT_REFERENCE,
    MODEL_ID,
    misconfigured,
    require_distinct,
)
from conformance._service.simulator.kinds.table import Field, Write
from conformance._service.simulator.revisions import read_revision
from conformance._service.simulator.wire.guesses import note
from conformance._service.simulator.wire.shapes import (
    WORD,
    Items,
    Json,
    Nullable,
    Object,
    Shorthand,
    Tagged,
    given,
    tags,
)

_BAD_MEMBERS = "references/bad-members"
_ADVISOR = Object({"model": MODEL_ID})
_MEMBERS = {"agent": AGENT_REFERENCE, "self": Object()}
_TEAM = Tagged(
    {
        "enabled": Object(
            inline_agents=Nullable(tags("enabled", "disabled")),
            predefined_agents=Nullable(Items(Shorthand(WORD, Tagged(_MEMBERS)), 0, 20)),
        ),
        "disabled": Object(),
    }
)
_SHAPE = Tagged(
    {
        "coordinator": Object(
            {"agents": Items(Shorthand(WORD, Tagged({**_MEMBERS, "advisor": _ADVISOR})), 1, 20)}
        ),
        "multiagent_20261001": Object(
            advisor=Nullable(Tagged({"enabled": _ADVISOR, "disabled": Object()})),
            subagents=Nullable(_TEAM),
            workflows=Nullable(_TEAM),
        ),
    }
)

_TEAMS = ("subagents", "workflows")
_ENABLED: Json = {"type": "enabled", "inline_agents": {"type": "enabled"}, "predefined_agents": []}
_DEFAULTS: Json = {"advisor": {"type": "disabled"}, **dict.fromkeys(_TEAMS, _ENABLED)}


def _resolve(sent: Json, write: Write) -> Json:
    if sent["type"] == "coordinator":
        return {**sent, "agents": _pin_all(sent["agents"], write)}
    stored = write.before.get("multiagent") or {}
    merged = _merge(sent, stored, _DEFAULTS)
    for name in _TEAMS:
        team = sent.get(name)
        if not team or team["type"] == "disabled":
            continue
        if team.get("predefined_agents"):
            team = {**team, "predefined_agents": _pin_all(team["predefined_agents"], write)}
        team = merged[name] = _merge(team, stored.get(name, {}), _ENABLED)
        if team["inline_agents"]["type"] == "disabled" and not team["predefined_agents"]:
            raise misconfigured(
                "references/newer-form-is-merged",
                f"{name} needs inline_agents or at least one predefined agent",
            )
    return merged


def _merge(sent: Json, stored: Json, defaults: Json) -> Json:
    """Merge one level. An omitted key stays, null restores a default, another type replaces."""
    kept = stored if stored.get("type") == sent["type"] else {}
    return {**defaults, **given({**kept, **sent})}


def _pin_all(entries: list[Json | str], write: Write) -> list[Json]:
    in_full = [{"type": "agent", "id": each} if isinstance(each, str) else each for each in entries]
    advisors = [entry for entry in in_full if entry["type"] == "advisor"]
    if len(advisors) > 1:
        raise misconfigured(_BAD_MEMBERS, "a roster may have one advisor")
    members = [_pin(entry, write) for entry in in_full if entry["type"] != "advisor"]
    require_distinct(_BAD_MEMBERS, "roster member", (member["id"] for member in members))
    return members + advisors


def _pin(entry: Json, write: Write) -> Json:
    if entry["type"] == "self" or entry["id"] == write.id:
        if entry["type"] != "self":
            note("references/own-id-means-self")
        # It is stored without a version, so that sending it again is no change: see `show_self`.
        return {"type": "agent", "id": write.id}
    member = write.store.get("agent", entry["id"])
    if member is None:
        raise misconfigured(_BAD_MEMBERS, f"roster member {entry['id']} not found")
    if member["archived_at"]:
        raise misconfigured(_BAD_MEMBERS, f"roster member {entry['id']} is archived")
    version: int = entry.get("version") or member["version"]
    revision = read_revision(write.store, member, version)
    if revision is None:
        reason = f"version {version} of roster member {entry['id']} not found"
        raise misconfigured(_BAD_MEMBERS, reason)
    if revision["multiagent"]:
        raise misconfigured(
            _BAD_MEMBERS, f"roster member {entry['id']} has a multiagent of its own"
        )
    return {**entry, "version": version}


def note_omitted_roster(write: Write) -> None:
    """Note an update that leaves out a roster whose `self` advances, or whose pins are behind."""
    if "multiagent" in write.body or not (form := write.before.get("multiagent")):
        return
    teams = (form.get(name, {}).get("predefined_agents", []) for name in _TEAMS)
    for entry in chain(form.get("agents", []), *teams):
        member = write.store.get("agent", entry.get("id", ""))
        if member and member["version"] != entry.get("version"):
            note("references/omitted-roster")


def show_self(agent: Json, now: float) -> Json:
    """Give each `self` entry the version of the revision that holds it."""

    def shown(holder: Json, key: str) -> Json:
        if key not in holder:
            return holder
        own = {"type": "agent", "id": agent["id"]}
        pinned = {**own, "version": agent["version"]}
        return {**holder, key: [pinned if entry == own else entry for entry in holder[key]]}

    if not (form := agent["multiagent"]):
        return agent
    if form["type"] == "coordinator":
        return {**agent, "multiagent": shown(form, "agents")}
    teams = {name: shown(form[name], "predefined_agents") for name in _TEAMS}
    return {**agent, "multiagent": {**form, **teams}}


MULTIAGENT = Field(_SHAPE, resolve=_resolve)
