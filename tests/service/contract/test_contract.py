"""The checks hold for the simulator, and can tell a service that differs."""

import dataclasses
import json
import re
import threading
import time
from datetime import datetime
from pathlib import Path

import pytest

from conformance._base.http import LoopbackServer, Response
from conformance._service.contract.checks import BEHAVIOURS
from conformance._service.contract.runner import check_all
from conformance._service.contract.table import markdown
from conformance._service.simulator import Service
from conformance._service.simulator.evidence import EVIDENCE, LENIENT, is_unconfirmed

BY_NAME = {behaviour.name: behaviour for behaviour in BEHAVIOURS}
ROOT = Path(__file__).parents[3]
RUN_ID = "0a1b2c3d"


def ask(handler, behaviours=BEHAVIOURS, patience=0):
    with LoopbackServer(handler) as server:
        return list(check_all(behaviours, server.url, RUN_ID, key="test", patience=patience))


@pytest.fixture(scope="module")
def whole_run():
    service, replies, refusals, named = Service(), [], [], set()

    def record(request):
        reply = service.handle(request)
        named.update(reply.behaviour.split())
        if request.method == "POST" and reply.status == 200:
            replies.append(json.loads(reply.body))
        elif reply.status != 200:
            refusals.append(reply)
        return reply

    return (
        {each.behaviour.name: each for each in ask(record)},
        service.snapshot(),
        replies,
        refusals,
        named,
    )


@pytest.mark.parametrize("name", BY_NAME)
def test_the_simulator_confirms(whole_run, name):
    finding = whole_run[0][name]
    assert (finding.verdict, finding.detail, finding.left) == ("confirmed", "", ())


def test_only_what_cannot_be_deleted_remains_and_it_is_archived(whole_run):
    remains = {kind: objects for kind, objects in whole_run[1].items() if objects}
    assert remains.keys() == {"agent", "deployment"}
    assert all(each["archived_at"] for objects in remains.values() for each in objects)


def test_every_object_is_named_for_the_run_at_all_times(whole_run):
    keys = ("name", "display_name", "display_title")
    # The other types have no name of their own, and lie under an object that has one.
    nameless = ("memory", "memory_version", "deployment_run", "vault_credential")
    replies = [reply for reply in whole_run[2] if not reply["type"].startswith(nameless)]
    names = [reply[key] for reply in replies for key in keys if key in reply]
    assert len(names) == len(replies)
    assert all(name.startswith(f"cf-{RUN_ID}-") for name in names)


def test_no_schedule_is_due_for_months(whole_run):
    schedules = [reply["schedule"] for reply in whole_run[2] if reply.get("schedule")]
    runs = [run for schedule in schedules for run in schedule["upcoming_runs_at"]]
    assert min(datetime.fromisoformat(run).timestamp() for run in runs) > time.time() + 120 * 86400


def test_the_docs_have_the_current_table(whole_run):
    page = ROOT / "docs" / "reference" / "behaviours.md"
    hint = "stale: run `conformance contract --markdown > docs/reference/behaviours.md`"
    assert page.read_text() == markdown(list(whole_run[0].values()), address=None), hint


def test_names_are_unique_and_each_claim_has_evidence():
    assert len(BY_NAME) == len(BEHAVIOURS)
    assert all(each.claim and each.evidence for each in BEHAVIOURS)


def test_every_behaviour_but_the_limits_has_a_check():
    assert BY_NAME.keys() == {name for name in EVIDENCE if not name.startswith("limits/")}


def test_every_refusal_names_a_known_behaviour_and_does_not_send_it(whole_run):
    for reply in whole_run[3]:
        assert reply.behaviour in EVIDENCE
        assert reply.behaviour not in f"{reply.headers} {reply.body}"


def test_the_simulator_names_each_guess_when_a_check_makes_it_act_on_it(whole_run):
    guesses = set(filter(is_unconfirmed, EVIDENCE))
    assert guesses - whole_run[4] == set()
    assert guesses >= LENIENT


def test_the_simulators_source_names_no_unknown_behaviour():
    topics = "|".join({name.partition("/")[0] for name in EVIDENCE})
    files = (ROOT / "conformance/_service/simulator").rglob("*.py")
    source = "".join(file.read_text() for file in files if file.name != "evidence.py")
    named = set(re.findall(f'"((?:{topics})/[a-z-]+)"', source))
    assert len(named) > 50
    assert named <= EVIDENCE.keys()


def test_no_check_is_satisfied_by_a_service_that_agrees_to_everything():
    def agree(request):
        return Response.of_json(200, {"id": "x", "type": "vault", "data": []})

    assert [each.behaviour.name for each in ask(agree) if each.verdict != "different"] == []


@pytest.mark.parametrize(
    ("name", "side", "old", "new", "says"),
    [
        ("objects/unknown-fields", "request", ',"colour":"red"', "", "expected 400"),
        ("agents/stale-version", "request", ',"version":1', "", "expected 409"),
        ("objects/metadata-is-patched", "request", '"null":null,', "", '"null": "1"'),
        ("deployments/clearing", "request", ',"schedule":null', "", "deployment.schedule"),
        ("environments/host-case", "reply", "example.com", "Example.COM", "allowed_hosts"),
        ("agents/toolset-defaults", "reply", "always_ask", "always_allow", "default_config"),
        ("references/skill-versions", "reply", '"latest"', '"skver_1"', "agent.skills"),
        ("skills/delete", "reply", "only version", "last one", "saying 'only version'"),
        ("lists/paging", "reply", '"next_page"', '"cursor"', "unexpected form"),
    ],
)
def test_one_small_difference_is_reported_and_cleaned_up(name, side, old, new, says):
    service = Service()

    def edited(message, which):
        body = message.body.replace(old.encode(), new.encode()) if which == side else message.body
        return dataclasses.replace(message, body=body)

    def differing(request):
        return edited(service.handle(edited(request, "request")), "reply")

    (finding,) = ask(differing, [BY_NAME[name]])
    assert finding.verdict == "different"
    assert says in finding.detail
    assert all(each["archived_at"] for objects in service.snapshot().values() for each in objects)


class Waiting(threading.Event):
    """A clock that moves only while a check waits, so every read that can be stale is."""

    now = time.time()

    def wait(self, timeout=None):
        self.now += timeout
        return False


def test_every_check_tolerates_lagging_reads():
    clock = Waiting()
    with LoopbackServer(Service(read_lag=0.3, clock=lambda: clock.now).handle) as server:
        asked = check_all(BEHAVIOURS, server.url, RUN_ID, key="test", cancelled=clock)
        assert [(f.behaviour.name, f.detail, f.left) for f in asked if f.detail or f.left] == []
    assert clock.now > Waiting.now
