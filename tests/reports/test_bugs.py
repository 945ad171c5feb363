"""Reports go by the bugs that a list names, and a bug's report can be pasted as it is."""

import dataclasses
import html
import re
from pathlib import Path

import pytest

import conformance
from tests.reports.runs import (
    NAMES,
    PLANS,
    RETRIES,
    every_report,
    rewrite,
    vary,
    with_failure,
    write_bugs,
    write_variations,
)
from tests.support.cases import write_case
from tests.support.cli import cli
from tests.support.scripted import Scripted


def bug_reports(*arguments):
    page = every_report(*arguments)[3]
    return [
        html.unescape(each) for each in re.findall(r"(?s)report</summary><pre>(.*?)</pre>", page)
    ]


def test_each_bug_is_one_row_whatever_its_causes(project):
    write_bugs("bugs.json")
    out, _, summary, page = every_report("bugs.json")
    assert out.splitlines()[:7] == [
        "mine has 3 listed bugs (1 hardening):",
        f"  bug        {NAMES}",
        "             hides 2 cases, 4 steps; shortest: red/short",
        f"  bug        {PLANS}",
        "             hides 2 cases, 2 steps; shortest: red/plan",
        f"  hardening  {RETRIES}",
        "             hides 1 case, 1 step; shortest: red/twin",
    ]
    assert f"| `{NAMES}` | bug | 2 cases, 4 steps | `red/short` |" in summary
    assert f"| `{RETRIES}` | hardening | 1 case, 1 step | `red/twin` |" in summary
    assert re.findall(r'class="words">([^<]*)', page) == [NAMES, PLANS, RETRIES]


def test_the_headline_of_a_green_run_says_what_did_not_pass(project):
    write_bugs("bugs.json")
    rewrite(
        "run.json", "rest.json", lambda r: r if "deep" in r.case and r.adapter == "known" else None
    )
    vary("rest.json", "rest.json", adapter="mine")
    out, _, summary, page = every_report("bugs.json", "rest.json")
    headline = (
        "1 passed, 4 known-failing, 1 unsupported, 1 skipped, 2 of 8 steps not run, 3 listed bugs"
    )
    assert summary.startswith(f"## ✅ Conformance: {headline}\n")
    assert f"<title>Conformance: {headline}</title>" in page
    assert "4 known-failing (1 hardening); 2 of 8 steps not run; 3 listed bugs\n" in out


def test_a_new_failure_comes_first_and_its_cases_listed_bug_keeps_its_row(project):
    def regressed(result):
        if result.case != "red/long":
            return result
        new = dataclasses.replace(result.failures[0], known=False, fault="", path="metadata")
        failures = (new, *result.failures)
        return dataclasses.replace(
            result, verdict=conformance.Verdict.FAILED, reason="", failures=failures
        )

    write_bugs("bugs.json")
    rewrite("bugs.json", "bugs.json", regressed)
    out, _, summary, page = every_report("bugs.json")
    for text in (out, summary, page):
        assert text.index("vault.metadata is wrong") < text.index(NAMES)
        assert "2 cases, 4 steps" in text


@pytest.mark.parametrize(("marked", "rows"), [(True, 3), (False, 4)])
def test_older_results_name_their_bugs_in_the_reason(project, marked, rows):
    write_bugs("bugs.json")
    rewrite("bugs.json", "old.json", lambda r: with_failure(r, fault="", known=marked))
    out = cli("report", "old.json").out
    assert f"mine has {rows} listed bugs" in out
    assert re.search(rf"bug +{NAMES}\n.*shortest: red/short", out)


def test_a_bugs_report_has_only_that_bugs_failures(project):
    write_bugs("bugs.json")
    rewrite("bugs.json", "long.json", lambda r: r if r.case == "red/long" else None)
    names, plans = bug_reports("long.json")
    assert names.startswith(f"## `{NAMES}`")
    assert re.findall(r"(?m)^Step \d", names) == ["Step 2"]
    assert re.findall(r"(?m)^Step \d", plans) == ["Step 1"]
    assert "-renamed" not in plans.partition("### Expected")[0]


EARLIER = """\
- {}
- {remote: {writer: {patch: {system: Ramble.}}}, flags: [force]}
- faults: [{fault: status, status: 529, request: {action: read}}]
  retry: true
- expect: {plan: {writer: create}}
"""


@pytest.mark.parametrize("stored", [True, False])
def test_a_bug_report_says_what_earlier_steps_did(project, stored):
    results = conformance.run(conformance.load(write_case(project, EARLIER)), Scripted())
    conformance.write_results(results, "r.json")
    if not stored:
        vary("r.json", "r.json", triggers=())
    scenario = bug_reports("r.json")[0].partition("### Files")[0]
    assert re.search(
        r"2\. .*Outside the tool.*Ramble.*3\. .*Injected fault.*529.*4\. ", scenario, re.S
    )


def test_a_bug_report_has_no_local_path(project):
    case = "/home/ann/my env/conformance/_shipped/cases/bad.yaml"
    options = (
        "--adapter",
        "../ann/me.adapter.yaml",
        "--adapter-option=binary=/home/ann/my bin/tool",
    )
    fields = {
        "expected": "success",
        "actual": 'no /home/ann/go/x.go:12 for "/workspace/a" at /v1/vaults/1',
    }
    rewrite("bad.json", "r.json", lambda r: with_failure(r, **fields, rests_on=("It is so.",)))
    vary(
        "r.json",
        "r.json",
        path=case,
        inputs={"step-1/main.tf": 'mount_path = "/workspace/a"'},
        tested={"binary": "/home/ann/tool"},
        reproduce=("conformance", "run", case, *options, "--artifacts=/home/ann/out"),
    )
    [report] = bug_reports("r.json")
    assert "ann" not in report.replace("planned", "")
    assert 'no PATH/TO/x.go:12 for "/workspace/a" at /v1/vaults/1' in report
    assert (
        "conformance run @shipped/bad.yaml --adapter PATH/TO/me.adapter.yaml "
        "--adapter-option=binary=PATH/TO/tool\n"
    ) in report


@pytest.mark.parametrize(
    ("named", "has_diff"),
    [(["cases/bad.yaml"], True), (["cases", "--filter=bad"], True), (["cases"], False)],
)
def test_a_known_failure_shows_its_diff_when_it_is_run_by_name(project, named, has_diff):
    code, out, _ = cli("run", *named, "--adapter=known.adapter.yaml")
    assert (code, "KNOWN-FAILING cases/bad [known]\n  misnames\n" in out) == (0, True)
    assert ('- expected: "cf-{run}-other"\n    + actual:   "cf-{run}-keys"' in out) == has_diff


def test_a_failure_in_twenty_variations_is_shown_once_with_that_variations_steps(project):
    write_variations("r.json")
    described = conformance.describe(conformance.read_results("r.json")[0])
    out, junit, summary, page = every_report("r.json")
    for text in (described, out, junit, summary, html.unescape(page)):
        assert 'variation "step 2, update of vault 1 refused", step 3 of 3 (apply cleanly)' in text
        assert "in 19 variations" in text
    [report] = bug_reports("r.json")
    for text in (described, junit, summary, report):
        assert re.findall(r"spelled = \d+|name: ordinary \d+", text) == [
            "spelled = 1",
            "name: ordinary 1",
        ]
    assert len(described.splitlines()) < 15
    assert "2. `refuse the update`\n    - `Injected fault: update 1 is refused.`" in report


def test_variations_that_fail_in_other_ways_are_not_called_the_same(project):
    def unlike(result):
        failures = (dataclasses.replace(f, path=f"field{n}") for n, f in enumerate(result.failures))
        return dataclasses.replace(result, failures=tuple(failures))

    write_variations("r.json")
    rewrite("r.json", "r.json", unlike)
    _, junit, summary, _ = every_report("r.json")
    assert "same happens" not in junit + summary
    assert "fails in other ways in 17 variations" in junit
    assert "fails in other ways in 19 variations" in summary


def test_two_suites_that_run_one_shipped_case_do_not_collide(project):
    shared = {"origin": "shipped", "case": "cases/good", "tier": "core"}
    cli("tiers", "cases")
    vary("good.json", "a.json", **shared, suite="teams/a")
    vary("good.json", "b.json", **shared, suite="teams/b")
    vary("good.json", "old.json", **shared)
    out = cli("report", "a.json", "b.json", "--baseline=old.json", "--tier=core").out
    assert "0 no longer measured" in out
    assert re.search(r"reference: 2 passed\n.*meets the tier core \(1 cases.*: 1 passed", out)
    vary("bad.json", "b.json", **shared, suite="teams/b")
    out = every_report("a.json", "b.json")[0]
    assert "reference: 1 passed, 1 failed" in out
    assert "shortest case: teams/b/@shipped/good" in out
    classes = re.findall(r'classname="(.*?)"', Path("a.xml").read_text())
    assert classes == ["teams.a.shipped.cases", "teams.b.shipped.cases"]
