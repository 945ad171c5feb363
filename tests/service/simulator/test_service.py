"""What the contract cannot ask of a shared service: lag, rate limits, quotas, and our options."""

import json
import subprocess
import sys

import pytest

from conformance._service.simulator import is_unconfirmed
from conformance._service.simulator.kinds import KINDS
from tests.support.simulator import MANIFEST, Api, Clock

AGENT = {"name": "a", "model": "claude-sonnet-4-6"}


def test_any_key_but_an_empty_one_passes_by_default():
    assert Api().send("GET", "vaults", headers={"x-api-key": "anything"})[0] == 200
    assert Api().send("GET", "vaults", headers={"x-api-key": ""})[0] == 401


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"x-api-key": "right"}, 200),
        ({"x-api-key": "", "authorization": "Bearer right"}, 200),
        ({"x-api-key": "wrong"}, 401),
        ({"x-api-key": "", "authorization": "Basic right"}, 401),
        ({"x-api-key": "right", "anthropic-workspace-id": "wrkspc_other"}, 403),
    ],
)
def test_a_demanded_key(headers, status):
    assert Api(api_key="right").send("GET", "vaults", headers=headers)[0] == status


def test_reads_lag_each_write_but_a_create():
    clock = Clock()
    api = Api(read_lag=1, clock=clock)
    vault = "vaults/" + api.ok("POST", "vaults", {"display_name": "one"})["id"]
    assert api.ok("POST", vault, {"display_name": "two"})["display_name"] == "two"
    assert api.ok("GET", vault)["display_name"] == "one"
    assert api.ok("GET", "vaults")["data"][0]["display_name"] == "one"
    assert api.service.snapshot()["vault"][0]["display_name"] == "two"
    clock.now += 1
    api.ok("DELETE", vault)
    assert api.ok("GET", vault)["display_name"] == "two"
    clock.now += 1
    assert api.send("GET", vault)[0] == 404


def test_writes_are_judged_on_the_current_state():
    api = Api(read_lag=1, clock=Clock())
    agent = "agents/" + api.ok("POST", "agents", AGENT)["id"]
    api.ok("POST", agent, {"system": "Two."})
    stale = api.ok("GET", agent)["version"]
    assert api.send("POST", agent, {"system": "Three.", "version": stale})[0] == 409


def test_a_new_skill_version_is_readable_while_the_skill_lags():
    api = Api(read_lag=1, clock=Clock())
    _, skill = api.upload([("notes/SKILL.md", MANIFEST)])
    _, version = api.upload([("notes/SKILL.md", MANIFEST)], f"skills/{skill['id']}/versions")
    assert api.ok("GET", f"skills/{skill['id']}") == skill
    assert api.ok("GET", f"skills/{skill['id']}/versions/{version['id']}") == version


def test_updated_at_moves_though_the_clock_stands_still():
    api = Api(clock=Clock())
    vault = "vaults/" + api.ok("POST", "vaults", {"display_name": "v"})["id"]
    stamps = [api.ok("POST", vault, {"display_name": name})["updated_at"] for name in "ab"]
    assert stamps == ["2027-01-15T08:00:00.000001Z", "2027-01-15T08:00:00.000002Z"]


@pytest.mark.parametrize(("per_minute", "burst", "wait"), [(60, 5, 1), (6, 1, 10), (7, 1, 9)])
def test_writes_beyond_the_limit_wait_and_reads_do_not(per_minute, burst, wait):
    clock = Clock()
    api = Api(rate_limits=(per_minute, 600), clock=clock)
    replies = [api.raw("POST", "vaults", b'{"display_name": "v"}') for _ in range(burst + 1)]
    assert [reply.status for reply in replies] == [200] * burst + [429]
    assert replies[-1].headers["retry-after"] == str(wait)
    assert len(api.ok("GET", "vaults")["data"]) == burst
    clock.now += wait
    api.ok("POST", "vaults", {"display_name": "v"})


def test_only_deleting_frees_room_for_memory_stores():
    api = Api()
    stores = [api.ok("POST", "memory_stores", {"name": "m"}) for _ in range(200)]
    api.ok("POST", f"memory_stores/{stores[0]['id']}/archive")
    assert api.send("POST", "memory_stores", {"name": "m"})[0] == 400
    api.ok("DELETE", f"memory_stores/{stores[0]['id']}")
    api.ok("POST", "memory_stores", {"name": "m"})


def cron(expression, timezone="UTC"):
    return {"type": "cron", "expression": expression, "timezone": timezone}


def test_the_quota_of_schedules():
    api = Api()
    body = api.deployment_body(schedule=cron("* * * * *"))
    made = [api.ok("POST", "deployments", body) for _ in range(1000)]
    assert api.send("POST", "deployments", body)[0] == 400
    api.ok("POST", f"deployments/{made[0]['id']}", {"schedule": None})
    api.ok("POST", "deployments", body)


def test_upcoming_runs_follow_the_clock_and_the_zone():
    clock = Clock()
    api = Api(clock=clock)
    body = api.deployment_body(schedule=cron("30 9 * * 7", "America/New_York"))
    made = api.ok("POST", "deployments", body)
    assert made["schedule"]["upcoming_runs_at"][0] == "2027-01-17T14:30:00Z"
    clock.now += 90 * 86400
    later = api.ok("GET", f"deployments/{made['id']}")
    assert later["schedule"]["upcoming_runs_at"][0] == "2027-04-18T13:30:00Z"
    assert later["updated_at"] == made["updated_at"]


@pytest.mark.parametrize(
    "schedule",
    [
        *map(cron, ["@daily", "0 0 29 2 *", "60 * * * *", "*/0 * * * *", "- * * * *"]),
        *(cron("0 0 * * *", zone) for zone in ["Europe", "../UTC", "/UTC", "a\0", "x" * 5000]),
    ],
    ids=lambda schedule: repr(schedule)[30:80],
)
def test_bad_schedules(schedule):
    api = Api(clock=Clock())
    assert api.send("POST", "deployments", api.deployment_body(schedule=schedule))[0] == 400


def test_paging_skips_and_repeats_nothing_while_others_write():
    api = Api()
    ids = [api.ok("POST", "vaults", {"display_name": "v"})["id"] for _ in range(25)]
    first = api.ok("GET", "vaults")
    api.ok("DELETE", f"vaults/{first['data'][-1]['id']}")
    api.ok("POST", "vaults", {"display_name": "late"})
    second = api.ok("GET", f"vaults?page={first['next_page']}")
    assert len(first["data"]) == 20
    assert [each["id"] for each in first["data"] + second["data"]] == ids[::-1]


def test_new_fields_are_echoed_at_any_depth_and_others_still_refused():
    api = Api(new_fields={"colour", "id"})
    red = {"colour": "red"}
    tools = [{"type": "agent_toolset_20260401", "configs": [{"name": "bash", **red}], **red}]
    body = {**AGENT, "model": {"id": "claude-next", **red}, "tools": tools, **red}
    agent = api.ok("POST", "agents", body)
    holders = [agent, agent["model"], agent["tools"][0], agent["tools"][0]["configs"][0]]
    assert [holder["colour"] for holder in holders] == ["red"] * 4
    assert "colour" not in api.ok("POST", f"agents/{agent['id']}", {"colour": None})
    assert api.upload([("notes/SKILL.md", MANIFEST)], **red)[1]["colour"] == "red"
    for other in ("size", "id"):
        assert api.send("POST", f"agents/{agent['id']}", {other: "x"})[0] == 400


def test_true_and_one_are_different_values():
    api = Api(new_fields={"flag"})
    agent = api.ok("POST", "agents", {**AGENT, "flag": 1})
    assert api.ok("POST", f"agents/{agent['id']}", {"flag": True})["version"] == 2


def test_the_snapshot_is_a_copy_of_everything_in_creation_order():
    api = Api()
    first, second = (api.ok("POST", "agents", AGENT) for _ in range(2))
    archived = api.ok("POST", f"agents/{first['id']}/archive")
    _, skill = api.upload([("notes/SKILL.md", MANIFEST), ("notes/ref/a.md", "A")])
    api.service.snapshot()["agent"][0]["tools"].append("spoilt")
    files = {"SKILL.md": MANIFEST, "ref/a.md": "A"}
    assert api.service.snapshot() == {
        **{kind.name: [] for kind in KINDS},
        "agent": [archived, second],
        "skill": [{**skill, "name": "notes", "files": files, "versions": 1}],
        **{kind: [] for kind in ("environment", "memory_store", "vault", "deployment")},
        "vault_credential": [],
    }


def test_routes_that_are_not_simulated_say_so():
    api = Api()
    deployment = "deployments/" + api.ok("POST", "deployments", api.deployment_body())["id"]
    environment = api.ok("GET", deployment)["environment_id"]
    reply = api.raw("GET", f"environments/{environment}/work")
    assert (reply.status, reply.headers["x-should-retry"]) == (501, "false")
    api.ok("POST", f"{deployment}/archive")
    assert api.send("POST", f"{deployment}/run")[0] == 400


def test_importing_it_loads_no_heavy_library_and_no_other_party():
    code = "import sys, conformance._service.simulator; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert not loaded & {"yaml", "httpx", "jsonschema", "cronsim", "python_multipart"}
    assert not loaded & {"conformance._families.reconcile", "conformance_adapters"}


@pytest.mark.parametrize(
    ("target", "body", "behaviour", "unconfirmed"),
    [
        ("agents", {**AGENT, "colour": "red"}, "objects/unknown-fields", False),
        ("agents", {**AGENT, "model": "other"}, "agents/unknown-model", True),
        ("agents", {**AGENT, "model": {"id": "other"}}, "agents/unknown-model", True),
        (
            "vaults",
            {"display_name": "v", "metadata": {"k" * 65: ""}},
            "objects/metadata-limits",
            False,
        ),
        (
            "environments",
            {"name": "e", "metadata": {"k" * 65: ""}},
            "objects/metadata-limits-of-environments",
            True,
        ),
    ],
)
def test_a_refusal_says_whether_it_rests_on_a_guess(target, body, behaviour, unconfirmed):
    reply = Api().raw("POST", target, json.dumps(body).encode())
    assert (reply.behaviour, is_unconfirmed(reply.behaviour)) == (behaviour, unconfirmed)
