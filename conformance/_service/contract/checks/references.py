"""What an agent refers to: skills, and other agents."""

from conformance._service.contract.behaviour import Topic
from conformance._service.contract.checks.skills import create_skill, publish
from conformance._service.contract.checks.wire import ABSENT_ID
from conformance._service.contract.comparing import Json, has
from conformance._service.contract.probe import OLD_SKILLS, Probe, path

topic = Topic("references")
_INVALID = "Agent has invalid configuration"
_FORM = {"type": "multiagent_20261001"}
_ON, _OFF = {"type": "enabled"}, {"type": "disabled"}


def _uses(skill: Json, **more: str) -> Json:
    return {"type": "custom", "skill_id": skill["id"], **more}


def _roster(*entries: Json | str) -> Json:
    return {"type": "coordinator", "agents": list(entries)}


def pin(agent: Json, version: int) -> Json:
    return {"type": "agent", "id": agent["id"], "version": version}


@topic.behaviour
def skill_versions(api: Probe) -> None:
    """A skill without a version is stored as `latest`. A version id is stored as sent."""
    skill = create_skill(api)
    agent = api.create("agent", skills=[_uses(skill)])
    has(agent, skills=[_uses(skill, version="latest")])
    publish(api, skill)
    pinned = [_uses(skill, version=skill["latest_version_id"])]
    has(api.update(agent, skills=pinned), skills=pinned)


@topic.behaviour
def bad_skills(api: Probe) -> None:
    """An unknown skill, an unknown version or a repeated skill is a 400."""
    skill, agent = create_skill(api), api.create("agent")
    api.cannot_update(agent, says=_INVALID, skills=[_uses({"id": f"skill_{ABSENT_ID}"})])
    api.cannot_update(agent, says=_INVALID, skills=[_uses(skill, version=f"skver_{ABSENT_ID}")])
    api.cannot_update(agent, says=_INVALID, skills=[_uses(skill), _uses(skill)])


@topic.behaviour
def numeric_skill_version(api: Probe) -> None:
    """A skill can be pinned by the old shape's version number, which is stored as sent. One
    recording shows a 400 instead."""
    skill = create_skill(api)
    number = api.ok("GET", path(skill), headers=OLD_SKILLS)["latest_version"]
    pinned = [_uses(skill, version=number)]
    has(api.create("agent", skills=pinned), skills=pinned)


@topic.behaviour
def prebuilt_skills(api: Probe) -> None:
    """The prebuilt skills `docx`, `pdf`, `pptx` and `xlsx` can be used, and float likewise."""
    skills = [{"type": "anthropic", "skill_id": name} for name in ("docx", "pdf", "pptx", "xlsx")]
    agent = api.create("agent", skills=skills)
    has(agent, skills=[{**skill, "version": "latest"} for skill in skills])
    api.cannot_update(agent, skills=[{"type": "anthropic", "skill_id": "no-such-skill"}])


@topic.behaviour
def deleted_skill_dangles(api: Probe) -> None:
    """A skill in use can be deleted, and the agent keeps its reference."""
    skill = create_skill(api)
    agent = api.create("agent", skills=[_uses(skill)])
    api.ok("DELETE", path(skill))
    api.is_gone(path(skill))
    api.reads(path(agent), skills=agent["skills"])


@topic.behaviour
def roster_is_pinned(api: Probe) -> None:
    """Roster entries are pinned when written, and do not follow later edits."""
    member = api.create("agent")
    lead = api.create("agent", multiagent=_roster(member["id"]))
    api.update(member, system="Two.")
    api.reads(path(member), version=2)
    api.reads(path(lead), multiagent=_roster(pin(member, 1)))
    has(api.update(lead, multiagent=_roster(member["id"])), multiagent=_roster(pin(member, 2)))
    has(api.update(lead, multiagent=None), multiagent=None)


@topic.behaviour
def self_and_advisor(api: Probe) -> None:
    """`self` reads back as the owner's id and version, and the advisor moves to the end."""
    advisor = {"type": "advisor", "model": "claude-opus-5-5"}
    lead = api.create("agent", multiagent=_roster(advisor, {"type": "self"}))
    has(lead, multiagent=_roster(pin(lead, 1), advisor))


@topic.behaviour
def omitted_roster(api: Probe) -> None:
    """An update that omits `multiagent` re-pins no member, but advances `self`."""
    member = api.create("agent")
    lead = api.create("agent", multiagent=_roster(member["id"], {"type": "self"}))
    api.update(member, system="Two.")
    has(api.update(lead, system="Two."), multiagent=_roster(pin(member, 1), pin(lead, 2)))


@topic.behaviour
def own_id_means_self(api: Probe) -> None:
    """A roster sent back as it was read, with the owner's id for `self`, changes nothing."""
    lead = api.create("agent", multiagent=_roster({"type": "self"}))
    has(api.update(lead, multiagent=lead["multiagent"]), version=1, multiagent=lead["multiagent"])


@topic.behaviour
def bad_members(api: Probe) -> None:
    """Members must be distinct, exist, be active and have no roster."""
    member, archived = api.create("agent"), api.archive(api.create("agent"))
    nested = api.create("agent", multiagent=_roster(member["id"]))
    lead = api.create("agent")
    for absent in (f"agent_{ABSENT_ID}", pin(member, 9), archived["id"], nested["id"]):
        api.is_refused("POST", path(lead), {"multiagent": _roster(absent)})
    api.cannot_update(lead, multiagent=_roster(member["id"], pin(member, 1)))
    api.cannot_update(lead, multiagent=_roster())


@topic.behaviour
def newer_form_is_merged(api: Probe) -> None:
    """`multiagent_20261001` is merged level by level: an omitted key stays, and null restores its
    default."""
    member = api.create("agent")
    default = {**_ON, "inline_agents": _ON, "predefined_agents": []}
    lead = api.create("agent", multiagent=_FORM)
    has(lead["multiagent"], advisor=_OFF, subagents=default, workflows=default)
    team = {**_ON, "predefined_agents": [member["id"]]}
    api.update(lead, multiagent={**_FORM, "subagents": team, "workflows": _OFF})
    merged = api.update(lead, multiagent={**_FORM, "subagents": {**_ON, "inline_agents": _OFF}})
    kept = {**_ON, "inline_agents": _OFF, "predefined_agents": [pin(member, 1)]}
    has(merged["multiagent"], subagents=kept, workflows=_OFF)
    api.cannot_update(lead, multiagent={**_FORM, "subagents": {**_ON, "predefined_agents": []}})
    restored = api.update(lead, multiagent={**_FORM, "workflows": None})
    has(restored["multiagent"], subagents=kept, workflows=default)
