"""Every report says what the gate does not test, and an unmeasured kind is not green."""

import pytest

import conformance
from conformance._engine.run.runner import Runner
from tests.reports.runs import every_report, vary, write_reach
from tests.support.cli import cli

VAULT = ("vault.display_name set",)
NOT_GREEN = "measured nothing of the mapped kind skill, so the run is not green"


def test_each_kind_and_field_is_measured_hidden_or_unreached(project):
    write_reach("r.json", (*VAULT, "skill.files set"))
    assert cli("report", "r.json").code == 0
    out, junit, summary, page = every_report("r.json")
    assert (
        "  skill  1 of 1 measured\n"
        "  vault  1 of 4 measured, 1 hidden by a failure, 2 reached by no case; "
        "never measured: metadata\n"
    ) in out
    assert "| `vault` | `display_name (set)` | `display_name (change)` | `metadata` |" in summary
    for text in (out, summary, page):
        assert "2 of 5 measured, 1 hidden by a failure, 2 reached by no case" in text
        assert "data source x_file" in text
        assert "The deployment is left out." in text
        assert "selection" not in text
    assert "The deployment is left out." in junit


def test_a_whole_suite_that_measures_nothing_of_a_kind_is_not_green(project):
    write_reach("r.json", VAULT)
    assert cli("report", "r.json").code == 3
    reports = every_report("r.json")
    assert all(NOT_GREEN in text for text in reports)
    assert "<error" in reports[1]
    assert reports[2].startswith("## ⚠️ Conformance: the kind skill was not measured")
    vary("r.json", "r.json", gate="advisory")
    assert cli("report", "r.json").code == 0


def test_a_part_of_the_suite_may_leave_a_kind_out(project):
    write_reach("r.json", VAULT, cases=3)
    assert cli("report", "r.json").code == 0
    out, _, summary, page = every_report("r.json")
    assert all("selection" in text and NOT_GREEN not in text for text in (out, summary, page))


@pytest.mark.parametrize(("measured", "code"), [(VAULT, 3), ((*VAULT, "skill.files set"), 0)])
def test_a_run_exits_as_its_report_does(project, monkeypatch, measured, code):
    write_reach("r.json", measured)
    monkeypatch.setattr(Runner, "run", lambda *_, **__: conformance.read_results("r.json"))
    outcome = cli("run", "cases/good.yaml")
    assert (outcome.code, NOT_GREEN in outcome.out) == (code, code == 3)
    assert "reference does not map: data source x_file" in outcome.out
