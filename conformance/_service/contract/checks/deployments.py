"""Deployments. No check runs one, and every schedule lies about half a year away."""

from datetime import UTC, datetime

from conformance._service.contract.behaviour import Topic
from conformance._service.contract.checks.references import pin
from conformance._service.contract.checks.wire import ABSENT_ID
from conformance._service.contract.comparing import ABSENT, Json, has, holds, same
from conformance._service.contract.probe import GREETING, Probe, path

topic = Topic("deployments")
_REPOSITORY = {"type": "github_repository", "url": "https://github.com/octocat/Hello-World"}
_BUDGET = {"type": "limit", "max_list_cost": {"amount": "100", "currency": "USD"}}


def _cron(pattern: str = "0 9 1 {month} *", zone: str = "UTC") -> Json:
    month = (datetime.now(UTC).month + 5) % 12 + 1
    return {"type": "cron", "expression": pattern.format(month=month), "timezone": zone}


@topic.behaviour
def defaults(api: Probe) -> None:
    """Unset fields read as null or `[]`, `async_tools` as disabled, and `budget` is absent."""
    made = api.create("deployment")
    has(made, description=None, resources=[], vault_ids=[], schedule=None, budget=ABSENT)
    has(made, status="active", paused_reason=None, async_tools={"type": "disabled"})


@topic.behaviour
def agent_is_pinned(api: Probe) -> None:
    """The agent stays on the version it was written with. Sending its id again re-pins it."""
    agent = api.create("agent")
    made = api.create("deployment", agent=agent["id"])
    api.update(agent, system="Two.")
    has(api.update(made, description="Text."), agent=pin(agent, 1))
    has(api.update(made, agent=agent["id"]), agent=pin(agent, 2))
    has(api.update(made, agent=pin(agent, 1)), agent=pin(agent, 1))


@topic.behaviour
def clearing(api: Probe) -> None:
    """Null clears the optional fields, but not `agent`, `environment_id`, `initial_events` or
    `async_tools`."""
    vault_ids = [api.create("vault")["id"]]
    made = api.create("deployment", vault_ids=vault_ids, budget=_BUDGET, schedule=_cron())
    has(made, vault_ids=vault_ids, budget=_BUDGET)
    cleared = api.update(made, vault_ids=None, budget=None, schedule=None)
    has(cleared, vault_ids=[], budget=ABSENT, schedule=None)
    for key in ("agent", "environment_id", "initial_events", "async_tools"):
        api.refused(400, "POST", path(made), {key: None})


@topic.behaviour
def initial_events(api: Probe) -> None:
    """There are 1 to 50 initial events, and a `system.message` can only be last."""
    made, system = api.create("deployment"), {**GREETING, "type": "system.message"}
    for events in ([], [GREETING] * 51, [system, GREETING], [system]):
        api.cannot_update(made, initial_events=events)
    has(api.update(made, initial_events=[GREETING] * 2), initial_events=[GREETING] * 2)


@topic.behaviour
def resources_are_echoed(api: Probe) -> None:
    """`resources` echoes the input, without a repository's token and with no `mount_path` added."""
    made = api.create("deployment", resources=[{**_REPOSITORY, "authorization_token": "unused"}])
    has(made, resources=[_REPOSITORY])


@topic.behaviour
def memory_store_is_unchecked(api: Probe) -> None:
    """A memory store that does not exist is accepted, and echoed with no `access` filled in."""
    resources = [{"type": "memory_store", "memory_store_id": f"memstore_{ABSENT_ID}"}]
    has(api.create("deployment", resources=resources), resources=resources)


@topic.behaviour
def bad_references(api: Probe) -> None:
    """404 for a missing or archived environment, a missing vault or agent version. 400 for an
    archived agent."""
    made, says = api.create("deployment"), "not found or not accessible"
    for environment_id in (f"env_{ABSENT_ID}", api.archive(api.create("environment"))["id"]):
        api.cannot_update(made, 404, says, environment_id=environment_id)
    api.cannot_update(made, 404, says, vault_ids=[f"vlt_{ABSENT_ID}"])
    api.cannot_update(made, 404, says, agent=pin(made["agent"], 9))
    archived = api.archive(api.create("agent"))
    api.cannot_update(made, says="Cannot modify archived agent", agent=archived["id"])


@topic.behaviour
def archived_vault(api: Probe) -> None:
    """An archived vault is a 404 too."""
    api.cannot_create("deployment", 404, vault_ids=[api.archive(api.create("vault"))["id"]])


@topic.behaviour
def upcoming_runs(api: Probe) -> None:
    """A schedule lists its next five runs in UTC, while paused too, and none once archived."""
    made = api.create("deployment", schedule=_cron("0 9 * {month} *", "Asia/Tokyo"))
    runs = made["schedule"]["upcoming_runs_at"]
    same("runs", [run[8:13] for run in runs], [f"0{day}T00" for day in range(1, 6)])
    has(api.ok("POST", path(made, "/pause"))["schedule"], upcoming_runs_at=runs, last_run_at=None)
    has(api.archive(made)["schedule"], upcoming_runs_at=[])


@topic.behaviour
def cron_syntax(api: Probe) -> None:
    """400 for seconds, day names, `L`, `W`, `#`, `?`, an unknown zone, and a date that never
    comes."""
    made = api.create("deployment")
    extended = ("0 0 9 1 {month} *", "0 9 L {month} *", "0 9 1W {month} *", "0 9 1 {month} ?")
    for pattern in (*extended, "0 9 * {month} MON", "0 9 * {month} 1#2", "0 9 30 2 *"):
        api.cannot_update(made, schedule=_cron(pattern))
    api.cannot_update(made, schedule=_cron(zone="Mars/Olympus"))


@topic.behaviour
def one_day_field(api: Probe) -> None:
    """A schedule that names both a day of the month and a day of the week is a 400."""
    api.cannot_create("deployment", schedule=_cron("0 9 1 {month} 1"))


@topic.behaviour
def lengths(api: Probe) -> None:
    """A name and a cron expression may have 256 characters, a description and a repository's URL
    2,048, its token and a mount path 4,096, a branch 255 and a file id 128. A commit has 7 to 64
    hex digits, and a budget no leading zero."""
    made = api.create("deployment")
    api.takes_up_to(made, name=256, description=2048)
    commits = ({"type": "commit", "sha": sha} for sha in ("a" * 6, "a" * 65, "g" * 40))
    too_much: tuple[Json, ...] = (
        {"url": _REPOSITORY["url"].ljust(2049, "x")},
        {"authorization_token": "x" * 4097},
        {"mount_path": "/workspace/".ljust(4097, "x")},
        {"checkout": {"type": "branch", "name": "x" * 256}},
        *({"checkout": commit} for commit in commits),
    )
    for keys in too_much:
        api.cannot_update(made, resources=[{**_REPOSITORY, **keys}])
    api.cannot_update(made, resources=[{"type": "file", "file_id": "file_".ljust(129, "x")}])
    api.cannot_update(made, schedule=_cron("0," * 125 + "0 9 1 {month} *"))
    padded = {"amount": "0100", "currency": "USD"}
    api.cannot_update(made, budget={**_BUDGET, "max_list_cost": padded})


@topic.behaviour
def async_tools(api: Probe) -> None:
    """Enabling `async_tools` is a 400 if the agent is on Sonnet 4.6. Sonnet 5.5 takes it."""
    made, enabled = api.create("deployment"), {"type": "enabled"}
    api.cannot_update(made, async_tools=enabled)
    newer = api.create("agent", model="claude-sonnet-5-5")
    has(api.update(made, agent=newer["id"], async_tools=enabled), async_tools=enabled)


@topic.behaviour
def system_message_on_any_model(api: Probe) -> None:
    """A `system.message` is taken for an agent on Sonnet 4.6, although a session refuses it."""
    events = [GREETING, {**GREETING, "type": "system.message"}]
    has(api.create("deployment", initial_events=events), initial_events=events)


@topic.behaviour
def pause(api: Probe) -> None:
    """Pausing can be repeated and undone. An archived deployment still says `active`, and cannot
    be paused."""
    made = api.create("deployment")
    for _ in range(2):
        has(api.ok("POST", path(made, "/pause")), status="paused", paused_reason={"type": "manual"})
    has(api.ok("POST", path(made, "/unpause")), status="active", paused_reason=None)
    has(api.archive(made), status="active")
    for action in ("/pause", "/unpause"):
        api.refused(400, "POST", path(made, action), says="Cannot modify archived deployment")


@topic.behaviour
def archived_with_its_agent(api: Probe) -> None:
    """Archiving an agent archives its deployments. Archiving an environment does not."""
    made = api.create("deployment")
    api.ok("POST", f"environments/{made['environment_id']}/archive")
    api.reads(f"environments/{made['environment_id']}", state="archived")
    api.reads(path(made), archived_at=None)
    api.archive(made["agent"])
    api.soon(lambda: holds("it is archived", api.ok("GET", path(made))["archived_at"]))


@topic.behaviour
def references_can_be_deleted(api: Probe) -> None:
    """A deployment's environment and vault can be deleted, and it keeps their ids."""
    vault = api.create("vault")
    made = api.create("deployment", vault_ids=[vault["id"]])
    api.ok("DELETE", path(vault))
    api.ok("DELETE", f"environments/{made['environment_id']}")
    api.is_gone(path(vault))
    api.reads(path(made), vault_ids=[vault["id"]], environment_id=made["environment_id"])
