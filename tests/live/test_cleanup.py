import threading

import pytest

from conformance import Options, ToolError, Verdict, load, load_adapter, run
from conformance._base.http import DropConnection, Response
from tests.support.cases import EVERY_KIND, STORE, WRITER, write_case
from tests.support.scripted import Scripted


def run_live(path, service, adapter=None, **options):
    adapter = adapter or load_adapter("reference")
    (result,) = run(load(path), adapter, Options(live=service.live, **options))
    return result


@pytest.fixture
def every_kind(tmp_path):
    (tmp_path / "case.yaml").write_text(EVERY_KIND)
    return tmp_path / "case.yaml"


@pytest.fixture(autouse=True)
def short_lag(monkeypatch):
    monkeypatch.setattr("conformance._families.reconcile.proxy.gateway.LAG_SECONDS", 0.2)


def test_a_passing_case_frees_the_quota_of_its_archived_stores(every_kind, service):
    result = run_live(every_kind, service)
    assert (result.verdict, result.live) == (Verdict.PASSED, True)
    assert service.occupied() == []


def refuse(session):
    raise ToolError("state is locked")


@pytest.mark.parametrize(("destroy", "failures"), [(refuse, 7), (lambda session: None, 6)])
def test_what_a_destroy_leaves_fails_the_case_and_is_removed(
    every_kind, service, destroy, failures
):
    result = run_live(every_kind, service, Scripted(destroy=destroy))
    assert result.verdict is Verdict.FAILED
    assert [failure.check for failure in result.failures] == ["teardown"] * failures
    assert service.occupied() == []


def test_a_tool_that_hangs_is_cleaned_up_after(every_kind, service):
    released = threading.Event()

    def apply(session, flags):
        session.real.apply(flags)
        released.wait()

    result = run_live(every_kind, service, Scripted(apply=apply), timeout=3)
    released.set()
    assert result.verdict is Verdict.ERRORED
    assert "no answer within 3 s" in result.reason
    assert service.service.snapshot()["agent"]
    assert service.occupied() == []


def test_an_object_whose_create_reply_was_lost_is_found_by_its_run_id(tmp_path, service):
    def lose_replies(_, request, forward):
        reply = forward(request)
        if (request.method, request.path) == ("POST", "/v1/memory_stores"):
            raise DropConnection
        return reply

    def apply(session, flags):
        name = next((session.context.workdir).rglob("notes*")).read_text().split("cf-")[1][:8]
        session.http("POST", "/v1/memory_stores", json={"name": f"cf-{name}-notes"})

    service.intercept = lose_replies
    # More than a page of other people's.
    others = [service.create("memory_stores", name=f"theirs-{n}") for n in range(130)]
    result = run_live(write_case(tmp_path, head=WRITER + STORE), service, Scripted(apply=apply))
    assert result.verdict is Verdict.ERRORED
    assert [r.method for r in service.requests].count("DELETE") == 1
    assert service.occupied() == others


def test_a_tool_cannot_touch_an_object_that_is_not_the_runs(tmp_path, service):
    theirs = service.create("vaults", display_name="production")
    statuses = []

    def apply(session, flags):
        statuses.append(session.http("POST", f"/v1/vaults/{theirs['id']}/archive").status_code)
        session.real.apply(flags)

    result = run_live(write_case(tmp_path), service, Scripted(apply=apply))
    assert statuses == [403]
    assert result.verdict is Verdict.FAILED
    assert "not this run's" in result.failures[0].message
    assert service.occupied() == [theirs]


def test_the_runner_does_not_edit_a_foreign_object_that_the_tool_claims(tmp_path, service):
    theirs = service.create("agents", name="production", model="claude-sonnet-4-6")
    case = write_case(tmp_path, "- {}\n- remote: {writer: archive}")
    result = run_live(case, service, Scripted(ids=lambda session: {"writer": theirs["id"]}))
    points = [(failure.step, failure.check) for failure in result.failures]
    assert points == [(1, "apply"), (1, "tracking"), (2, "remote")]
    assert service.occupied() == [theirs]
    assert not [r for r in service.requests if r.method != "GET" and theirs["id"] in r.path]


def test_an_outage_satisfies_no_expected_error(tmp_path, service):
    service.intercept = lambda _, request, forward: (
        Response(529) if request.method == "POST" else forward(request)
    )
    result = run_live(write_case(tmp_path, "- expect: {error: '529'}"), service)
    assert result.verdict is Verdict.ERRORED
    assert "the service answered POST /v1/agents with 529" in result.reason


def test_what_cannot_be_removed_is_named_with_the_sweep_for_it(tmp_path, service):
    service.intercept = lambda _, request, forward: (
        Response(403) if request.path.endswith("/archive") else forward(request)
    )
    result = run_live(write_case(tmp_path), service)
    assert result.verdict is Verdict.ERRORED
    assert f"conformance sweep --run {result.run_id}" in result.reason
