"""A deployment's runs. On the real service a run starts a session, which is billed."""

from conformance._service.contract.behaviour import Topic
from conformance._service.contract.checks.wire import ABSENT_ID
from conformance._service.contract.comparing import has, same
from conformance._service.contract.probe import Probe, path

topic = Topic("runs")


@topic.behaviour
def none_at_first(api: Probe) -> None:
    """A new deployment has no runs, and neither has one that does not exist."""
    made = api.create("deployment")
    has(made, type="deployment")
    for deployment_id in (made["id"], f"depl_{ABSENT_ID}"):
        same("runs", api.ids("deployment_runs", deployment_id=deployment_id, limit=1000), [])


@topic.costly
def manual_run(api: Probe) -> None:
    """A manual run, also of a paused deployment, is a record with the pinned agent and a session
    id. It can be read, listed and filtered."""
    made = api.create("deployment")
    api.ok("POST", path(made, "/pause"))
    run = api.ok("POST", path(made, "/run"))
    has(run, type="deployment_run", agent=made["agent"], trigger_context={"type": "manual"})
    same("session id", run["session_id"][:5], "sesn_")
    api.reads(path(run), **run)
    ours = {"deployment_id": made["id"]}
    same("runs", api.ids("deployment_runs", has_error=False, **ours), [run["id"]])
    same("scheduled runs", api.ids("deployment_runs", trigger_type="schedule", **ours), [])


@topic.costly
def failed_run(api: Probe) -> None:
    """A manual run with an archived environment is a 200 whose record has the error and no
    session."""
    made = api.create("deployment")
    api.ok("POST", f"environments/{made['environment_id']}/archive")
    run = api.ok("POST", path(made, "/run"))
    has(run["error"], type="environment_archived_error")
    same("session id", run.get("session_id"), None)
