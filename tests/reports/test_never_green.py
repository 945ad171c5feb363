"""`report` is never green over a run that failed or did not finish."""

import itertools
import json
import shutil

import pytest

from conformance import Verdict
from tests.reports.runs import vary
from tests.support.cli import cli


@pytest.fixture
def shards(project):
    (project / "shards").mkdir()
    shutil.copy("good.json", "shards")
    assert cli("report", "shards").code == 0
    return project / "shards"


def reordered(path):
    return json.dumps(dict(reversed(json.loads(path.read_text()).items())), indent=2)


def test_an_advisory_failure_hides_no_result_that_blocks(project):
    vary("bad.json", "advisory.json", gate="advisory")
    vary("bad.json", "errored.json", verdict=Verdict.ERRORED, failures=(), reason="crashed")
    for other, code in (("bad.json", 1), ("errored.json", 3)):
        for order in itertools.permutations(["good.json", "advisory.json", other]):
            assert cli("report", *order).code == code


def test_an_advisory_run_does_not_excuse_the_tier_of_a_blocking_one(project):
    (project / "cases/more.yaml").write_text(
        (project / "cases/good.yaml").read_text().replace("keys", "more")
    )
    cli("tiers", "cases")
    vary("good.json", "advisory.json", gate="advisory")
    assert cli("report", "advisory.json", "--tier=core").code == 0
    for order in itertools.permutations(["advisory.json", "good.json"]):
        assert cli("report", *order, "--tier=core").code == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("cut", [None, 300])
def test_a_file_in_a_folder_counts_in_any_key_order_and_encoding(project, shards, encoding, cut):
    (shards / "bad.json").write_bytes(reordered(project / "bad.json")[:cut].encode(encoding))
    assert cli("report", "shards").code == (3 if cut else 1)


@pytest.mark.parametrize("name", ["BAD.JSON", "shard-2"])
def test_a_file_in_a_folder_counts_under_any_name(shards, name):
    shutil.copy("bad.json", shards / name)
    assert cli("report", "shards").code == 1


def test_other_files_in_a_folder_are_passed_over(shards):
    (shards / "package.json").write_text('{"name": "x", "results": []}')
    (shards / "tsconfig.json").write_text("// a comment\n{}")
    (shards / "empty.txt").touch()
    assert cli("report", "shards").code == 0


def test_results_beside_a_junit_file_named_as_bazel_names_them_count(shards):
    cli("run", "cases/bad.yaml", "--json=shards/b/run.json", "--junit=shards/b/test.xml")
    assert cli("report", "shards").code == 1


def test_a_symlinked_folder_counts_and_a_loop_ends(project, shards):
    (project / "elsewhere").mkdir()
    shutil.copy("bad.json", "elsewhere")
    (shards / "more").symlink_to(project / "elsewhere")
    (shards / "loop").symlink_to(shards)
    assert cli("report", "shards").code == 1


def test_a_link_to_nothing_is_a_gap(shards):
    (shards / "shard-2").symlink_to("gone")
    outcome = cli("report", "shards")
    assert outcome.code == 3
    assert "is a link to gone" in outcome.out


def test_a_rerun_that_did_not_start_leaves_no_green_file(project):
    assert cli("run", "cases/good.yaml", "--adapter=broken:Absent", "--json=good.json").code == 3
    assert cli("report", "good.json").code != 0


def test_a_passed_result_that_lists_failures_is_not_believed(project):
    text = (project / "bad.json").read_text().replace('"verdict": "failed"', '"verdict": "passed"')
    (project / "forged.json").write_text(text)
    outcome = cli("report", "good.json", "forged.json")
    assert outcome.code == 3
    assert "lists failures" in outcome.out


def test_halves_of_a_tier_from_two_versions_do_not_meet_it(project):
    (project / "cases/more.yaml").write_text(
        (project / "cases/good.yaml").read_text().replace("keys", "more")
    )
    cli("tiers", "cases")
    cli("run", "cases/more.yaml", "--json=more.json")
    assert cli("report", "good.json", "more.json", "--tier=core").code == 0
    vary("more.json", "more.json", tool_version="2")
    outcome = cli("report", "good.json", "more.json", "--tier=core", "--badge=core.svg")
    assert outcome.code == 1
    assert " meets " not in outcome.out
    assert (project / "core.svg").read_text().count(">not met 1/2") == 2


def test_an_adapter_that_measured_nothing_is_not_green(project):
    cli("run", "cases/deep", "--adapter=advisory.adapter.yaml", "--json=idle.json")
    outcome = cli("report", "good.json", "idle.json", "--markdown=pr.md")
    assert outcome.code == 3
    assert "lenient measured nothing" in (project / "pr.md").read_text().splitlines()[0]


def test_adapters_that_bazel_did_not_select_leave_a_report_green(project):
    vary("good.json", "unselected.json", adapter="ant", verdict=Verdict.SKIPPED, started="")
    for name, source in (("good.reference", "good.json"), ("good", "unselected.json")):
        logs = project / "logs/cases" / name
        (logs / "test.outputs").mkdir(parents=True)
        (logs / "test.xml").write_text("<testsuites/>")
        shutil.copy(source, logs / "test.outputs/results.json")
    assert cli("report", "logs", "--json=merged.json").code == 0
    assert cli("report", "merged.json").code == 0


def test_a_bazel_test_that_died_after_its_case_passed_is_not_green(project):
    logs = project / "logs/cases/good.reference"
    (logs / "test.outputs").mkdir(parents=True)
    shutil.copy("good.json", logs / "test.outputs/results.json")
    (logs / "test.xml").write_text('<testsuites><error message="timed out"/></testsuites>')
    outcome = cli("report", "logs")
    assert outcome.code == 3
    assert "timed out" in outcome.out


def test_a_damaged_baseline_is_said_on_every_report(project):
    (project / "cut.json").write_text((project / "run.json").read_text()[:-20])
    outcome = cli("report", "good.json", "--baseline=cut.json", "--markdown=a.md", "--html=a.html")
    for text in (outcome.out, (project / "a.md").read_text(), (project / "a.html").read_text()):
        assert "he baseline is incomplete" in text
        assert "truncated" in text
    assert "Nothing changed" not in (project / "a.md").read_text()
