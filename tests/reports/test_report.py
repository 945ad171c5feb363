"""`conformance report`, on results of real runs."""

import dataclasses
import json
import zipfile
from html.parser import HTMLParser

import pytest
from junitparser import Error, Failure, JUnitXml, Skipped

from tests.reports.runs import HOSTILE, rewrite
from tests.support.cli import cli


def test_junit_has_the_right_element_for_each_verdict(project):
    assert cli("report", "run.json", "--junit=all.xml").code == 1
    cases = {(c.classname, c.name): c for suite in JUnitXml.fromfile("all.xml") for c in suite}
    elements = {name: [type(r) for r in case.result] for (_, name), case in cases.items()}
    assert elements["good.reference"] == []
    assert elements["bad.reference"] == [Failure]
    assert elements["good.crashing"] == [Error]
    for name in ("bad.known", "bad.lenient", "skipped.reference", "odd.reference"):
        assert elements[name] == [Skipped]
    assert ("cases.deep", "odd.reference") in cases
    good = cases["cases", "good.reference"]
    properties = {p.get("name"): p.get("value") for p in good._elem.iter("property")}
    assert properties.keys() >= {"adapter", "tool_version", "run_id"}
    assert properties["service"] == "simulated"
    assert good._elem.get("file") == "cases/good.yaml"
    assert good.time > 0


def test_the_summary_and_the_page_show_the_step_the_diff_and_the_requests(project):
    cli("report", "run.json", "--markdown=pr.md", "--html=page.html")
    summary, page = (project / "pr.md").read_text(), (project / "page.html").read_text()
    assert summary.startswith("## ❌ Conformance: 1 failed, 2 errored, 1 failed (advisory)")
    assert "step 1 of 1 (create the vault)" in summary
    assert "`drift-guard` unverified" in summary
    for text in ("create the vault", "<mark>other</mark>", "/v1/vaults", "declared, unverified"):
        assert text in page


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.addresses = [], []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.addresses += [value for name, value in attrs if name in ("src", "href")]


def test_users_text_stays_text_and_the_page_needs_nothing_else(project):
    def hostile(result):
        failures = tuple(dataclasses.replace(f, actual=HOSTILE) for f in result.failures)
        return dataclasses.replace(result, name=HOSTILE, tool_version=HOSTILE, failures=failures)

    rewrite("run.json", "hostile.json", hostile)
    cli("report", "hostile.json", "--junit=a.xml", "--markdown=a.md", "--html=a.html")
    assert JUnitXml.fromfile("a.xml").failures == 1
    page = Page((project / "a.html").read_text())
    assert page.tags.count("script") == 1
    assert all(address.startswith(("#", "data:")) for address in page.addresses)
    assert "\n````diff\n" in (project / "a.md").read_text()


def test_two_runs_are_compared(project):
    bad, good = project / "cases/bad.yaml", project / "cases/good.yaml"
    bad.write_text(bad.read_text().replace("-other", "-keys"))
    good.write_text(good.read_text().replace('keys: {display_name: "', 'keys: {display_name: "x'))
    cli("run", "cases", "--json=next.json")
    out = cli("report", "next.json", "--baseline=run.json").out
    assert "1 newly failing\n  cases/good [reference]: passed -> failed" in out
    assert "1 newly fixed\n  cases/bad [reference]: failed -> passed" in out
    assert "cases/good [known]: passed -> absent" in out


@pytest.mark.parametrize("keep", [0, 10, -2])
def test_a_truncated_result_cannot_look_complete(project, keep):
    (project / "out").mkdir()
    assert cli("run", "cases/good.yaml", "--json=out/good.json").code == 0
    assert cli("report", "out").code == 0
    (project / "out/cut.json").write_text((project / "run.json").read_text()[:keep])
    outcome = cli("report", "out", "--html=page.html")
    assert outcome.code == 3
    assert "truncated" in outcome.out
    assert "This report is incomplete" in (project / "page.html").read_text()


def test_a_testlogs_tree_with_zipped_outputs_and_a_test_that_died(project):
    cli("run", "cases/good.yaml", "--json=results.json")
    for name in ("good", "killed"):
        logs = project / f"logs/cases/{name}.reference"
        (logs / "test.outputs").mkdir(parents=True)
        (logs / "test.log").write_text("last words")
    with zipfile.ZipFile("logs/cases/good.reference/test.outputs/outputs.zip", "w") as archive:
        archive.write("results.json")
    outcome = cli("report", "logs", "--json=merged.json")
    assert outcome.code == 3
    merged = json.loads((project / "merged.json").read_text())["results"]
    assert [(r["case"], r["adapter"], r["verdict"]) for r in merged] == [
        ("cases/good", "reference", "passed"),
        ("cases/killed", "reference", "errored"),
    ]
    assert "last words" in merged[1]["reason"]


def test_an_endless_stream_is_refused():
    outcome = cli("report", "/dev/zero")
    assert (outcome.code, "over the limit of 256 MiB" in outcome.err) == (2, True)


def test_results_that_unpack_to_more_than_the_limit_are_a_gap(project):
    outputs = project / "logs/cases/good.reference/test.outputs"
    outputs.mkdir(parents=True)
    (outputs.parent / "test.log").touch()
    with zipfile.ZipFile(outputs / "outputs.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write("good.json", "results.json")
        archive.getinfo("results.json").file_size = 1 << 30
    outcome = cli("report", "logs")
    assert (outcome.code, "over the limit of 256 MiB" in outcome.out) == (3, True)


def test_a_tier_is_claimed_from_merged_results(project):
    cli("tiers", "cases")
    both = ("--adapter=reference", "--adapter=known.adapter.yaml", "--parity")
    cli("run", "cases/good.yaml", *both, "--json=good.json")
    assert cli("report", "good.json", "--tier=core", "--html=page.html").code == 0
    rewrite("good.json", "other.json", lambda r: dataclasses.replace(r, digest="0" * 64))
    assert cli("report", "other.json", "--tier=core").code == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["cases/good.yaml"], "not JSON"),
        (["nowhere"], "No such file"),
        (["run.json", "--json=run.json"], "would overwrite"),
    ],
)
def test_bad_usage(project, arguments, message):
    outcome = cli("report", *arguments)
    assert outcome.code == 2
    assert message in outcome.err
