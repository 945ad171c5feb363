"""Every step is measured with every check, and what was not measured is said."""

import errno
import json
import os
import shutil

import pytest

from conformance import Result, ToolError, Unsupported, Verdict, describe, load, run, write_results
from conformance._engine.known.judging import KnownFailures
from conformance._engine.known.refreshing import refresh_known_failures
from conformance._families.reconcile.adapters.surface import surface
from conformance._reports.plain.text import summary
from tests.support.cases import write_case
from tests.support.cli import cli
from tests.support.reconcile import CHAIN, TOP, VAULT, outcome, points
from tests.support.scripted import Scripted

WRONG = "- expect: {remote: {safe: {metadata.team: other}}}\n"


def raising(error):
    def method(*_):
        raise error

    return method


def on_second_apply(error):
    def apply(session, flags):
        if session.real.ids():
            raise error
        session.real.apply(flags)

    return Scripted(apply=apply)


@pytest.mark.parametrize(
    ("flags", "steps", "not_run"),
    [([], [1, 3], []), (["--keep-going"], [1, 3], []), (["--no-keep-going"], [1], [2, 3])],
)
def test_a_case_goes_on_unless_it_is_told_not_to(tmp_path, flags, steps, not_run):
    case = write_case(tmp_path, f"{WRONG}- {{}}\n{WRONG}", head=TOP + VAULT)
    out = cli("run", case, *flags, "--json", tmp_path / "r.json").out
    (result,) = json.loads((tmp_path / "r.json").read_text())["results"]
    assert [failure["step"] for failure in result["failures"]] == steps
    assert result.get("steps_not_run", []) == not_run
    assert ("2 of 3 steps not run" in out) == ("--no-keep-going" in out) == bool(not_run)


def test_an_unexpected_error_ends_the_case_and_each_report_counts_the_rest(tmp_path):
    result = outcome(tmp_path, VAULT, "- {}\n" * 4, on_second_apply(ToolError("no")))
    assert (points(result), result.steps_not_run) == ([(2, "apply")], (3, 4))
    assert "not run: steps 3 to 4 of 4" in describe(result)
    (known,) = refresh_known_failures(tmp_path / "list.yaml", [result]).results
    assert "1 known-failing; 2 of 4 steps not run" in summary([known])
    write_results([known], tmp_path / "r.json")
    page, markdown = tmp_path / "r.html", tmp_path / "r.md"
    assert cli("report", tmp_path / "r.json", "--html", page, "--markdown", markdown).code == 0
    assert "2 of 4 steps not run" in page.read_text()
    assert "2 of 4 steps not run" in markdown.read_text()


def test_a_listed_case_whose_later_steps_turn_unsupported_is_red(tmp_path):
    path = tmp_path / "list.yaml"
    refresh_known_failures(path, [outcome(tmp_path, VAULT, WRONG * 2)])
    shorter = outcome(tmp_path, VAULT, WRONG * 2, on_second_apply(Unsupported("not any more")))
    judged = KnownFailures(path).judge(shorter)
    assert (judged.verdict, judged.steps_not_run) == (Verdict.FAILED, (2,))
    assert "not any more" in describe(judged)
    refresh_known_failures(path, [shorter])
    assert KnownFailures(path).judge(shorter).verdict is Verdict.KNOWN_FAILING


def test_the_standing_checks_run_in_a_step_that_expects_an_error(tmp_path):
    def plan(session, flags):
        if not flags.force:
            return session.real.plan(flags)
        safe = session.real.ids()["safe"]
        session.http("POST", f"/v1/vaults/{safe}", json={"metadata": {"by": "plan"}})
        session.http("POST", "/v1/vaults", json={"display_name": "lost"})
        raise ToolError("refused")

    steps = "- {}\n- {flags: [force], expect: {error: refused}}"
    result = outcome(tmp_path, VAULT, steps, Scripted(plan=plan))
    assert points(result) == [(2, "plan"), (2, "plan"), (2, "tracking"), (None, "teardown")]


def doubling_deployments():
    def apply(session, flags):
        before = set(session.real.ids().values())
        session.real.apply(flags)
        for id in set(session.real.ids().values()) - before:
            if id.startswith("depl"):
                made = session.http("GET", f"/v1/deployments/{id}").json()
                body = {key: made[key] for key in ("name", "environment_id", "initial_events")}
                body["agent"] = made["agent"]["id"]
                session.http("POST", "/v1/deployments", json=body).raise_for_status()

    return Scripted(apply=apply)


def test_a_lost_object_fails_its_step_once_though_teardown_would_hide_it(tmp_path):
    (failure,) = outcome(tmp_path, CHAIN, "- {}\n- {}", doubling_deployments()).failures
    assert (failure.step, failure.check) == (1, "tracking")
    assert (failure.resource, failure.kind) == ("job", "deployment")


def test_a_tool_that_doubles_every_deployment_does_not_meet_core():
    cases = [case for case in load("@shipped/deployments") if case.tier == "core"]
    results = run(cases[:1], doubling_deployments())
    assert [(r.verdict, r.failures[0].check) for r in results] == [(Verdict.FAILED, "tracking")]


def test_a_leak_at_teardown_needs_a_record_of_its_own(tmp_path):
    path, leaky = tmp_path / "list.yaml", Scripted(destroy=lambda _: None)
    refresh_known_failures(path, [outcome(tmp_path, VAULT, WRONG)])
    leaked = outcome(tmp_path, VAULT, WRONG, leaky)
    assert KnownFailures(path).judge(leaked).verdict is Verdict.FAILED
    refresh_known_failures(path, [leaked])
    assert "{check: teardown, resource: safe, kind: vault, expected: gone," in path.read_text()
    again = outcome(tmp_path, VAULT, WRONG, leaky)
    assert KnownFailures(path).judge(again).verdict is Verdict.KNOWN_FAILING


def test_plain_import_and_upgrade_runs_share_one_list(tmp_path):
    def results():
        upgrading = Scripted(upgrade=raising(ToolError("unreadable state")))
        upgrading.capabilities |= {"upgrade"}
        return [
            outcome(tmp_path, VAULT, WRONG * 2),
            outcome(tmp_path, VAULT, WRONG * 2, Scripted(adopt=lambda *_: None), reimport=True),
            outcome(tmp_path, VAULT, WRONG * 2, upgrading),
        ]

    path, first = tmp_path / "list.yaml", results()
    assert (3, "import") in points(first[1])
    assert (1, "upgrade") in points(first[2])
    for result in reversed(first):
        refresh_known_failures(path, [result])
    text = path.read_text()
    assert "only_with: [import]" in text
    assert "only_with: [upgrade]" in text
    for result in results():
        assert KnownFailures(path).judge(result).verdict is Verdict.KNOWN_FAILING
        refresh_known_failures(path, [result])
        assert path.read_text() == text


@pytest.mark.parametrize("steps", ["- {}", WRONG, "- {}\n- expect: {error: cheese}"])
@pytest.mark.parametrize("method", ["ids", "destroy", "close"])
def test_an_adapters_exception_is_never_swallowed(tmp_path, method, steps):
    result = outcome(tmp_path, VAULT, steps, Scripted(**{method: raising(KeyError("cheese"))}))
    assert result.verdict is Verdict.ERRORED
    assert "KeyError: 'cheese'" in result.reason


@pytest.mark.parametrize("method", ["destroy", "close"])
def test_teardown_cannot_be_declined(tmp_path, method):
    result = outcome(tmp_path, VAULT, "- {}", Scripted(**{method: raising(Unsupported("cheese"))}))
    assert (result.verdict, result.reason) == (Verdict.ERRORED, "teardown: cheese")


def tripping_when(condition):
    adapter = Scripted()

    def render(desired):
        if any(each.kind == "vault" and condition(each.body) for each in desired.values()):
            raise KeyError("cheese")
        return adapter.real.render(desired)

    adapter.render = render
    return adapter


def test_an_exception_in_rendering_what_an_edit_adds_is_an_error(tmp_path):
    steps = "- {}\n- remote: {safe: {patch: {metadata: {added: x}}}}\n  flags: [force]"
    adapter = tripping_when(lambda body: "added" in body["metadata"])
    result = outcome(tmp_path, VAULT, steps, adapter)
    assert (result.verdict, "cheese" in result.reason) == (Verdict.ERRORED, True)


@pytest.mark.parametrize("given", [True, False])
def test_an_exception_in_rendering_the_surface_comes_out(given):
    adapter = tripping_when(lambda body: ("metadata" in body) == given)
    adapter.kinds = frozenset({"vault"})
    with pytest.raises(KeyError, match="cheese"):
        list(surface(adapter))


@pytest.mark.parametrize("steps", ["- {}\n- {}", "- {}\n- expect: {error: write}"])
@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EDQUOT, errno.ECONNREFUSED])
def test_an_error_of_the_machine_is_no_evidence_and_enters_no_list(tmp_path, code, steps):
    adapter = on_second_apply(ToolError(f"safe: write state: {os.strerror(code).lower()}"))
    result = outcome(tmp_path, VAULT, steps, adapter)
    assert result.verdict is Verdict.ERRORED
    passed = Result(case="other", adapter=result.adapter, verdict=Verdict.PASSED)
    refreshed = refresh_known_failures(tmp_path / "list.yaml", [result, passed])
    assert refreshed.results[0].verdict is Verdict.ERRORED
    assert KnownFailures(tmp_path / "list.yaml").gated_ids() == {"other"}


def test_a_failure_on_a_full_disk_is_an_error_though_the_tool_does_not_say_why(
    tmp_path, monkeypatch
):
    full = shutil.disk_usage(tmp_path)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: full)
    result = outcome(tmp_path, VAULT, "- {}", Scripted(apply=raising(ToolError("it broke"))))
    assert (result.verdict, "0 KiB free" in result.reason) == (Verdict.ERRORED, True)


@pytest.mark.parametrize("expected", ["{metadata: {}}", "{'': {metadata: {}}}"])
def test_an_empty_expectation_is_not_met_by_a_full_value(tmp_path, expected):
    result = outcome(tmp_path, VAULT, f"- expect: {{remote: {{safe: {expected}}}}}")
    assert points(result) == [(1, "remote")]
