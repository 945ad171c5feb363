"""What `report` writes, and what it must never write over."""

import resource
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.reports.runs import HOSTILE, vary
from tests.support.cli import cli

OUTPUTS = ["--junit", "--markdown", "--html", "--json", "--badge"]


@pytest.fixture
def tier(project):
    cli("tiers", "cases")
    return "--tier=core"


@pytest.mark.parametrize("flag", [*OUTPUTS, "--known-failures"])
def test_a_glob_after_an_output_flag_destroys_no_shard(project, tier, flag):
    before = (project / "bad.json").read_bytes()
    assert cli("report", tier, flag, "bad.json", "good.json").code == 2
    assert (project / "bad.json").read_bytes() == before


@pytest.mark.parametrize("flag", OUTPUTS)
def test_an_output_replaces_its_own_kind_alone(project, tier, flag):
    for _ in range(2):
        assert cli("report", "good.json", tier, flag, "out").code == 0
    for text in ("# Notes\n", "<!doctype html><title>Home</title>", "<svg/>", '{"a": 1}'):
        Path("mine").write_text(text)
        assert cli("report", "good.json", tier, flag, "mine").code == 2
        assert Path("mine").read_text() == text


def test_a_glob_destroys_no_shard_that_was_merged_itself(project):
    for name in ("bad", "good"):
        cli("report", f"{name}.json", f"--json=shards/{name}.json")
    before = Path("shards/bad.json").read_bytes()
    assert cli("report", "--json", "shards/bad.json", "shards/good.json").code == 2
    assert Path("shards/bad.json").read_bytes() == before
    for _ in range(2):
        assert cli("report", "--json", "all.json", "shards/bad.json", "shards/good.json").code == 1


@pytest.mark.parametrize("flag", OUTPUTS[:3] + OUTPUTS[4:])
def test_a_report_that_was_edited_stays(project, tier, flag):
    cli("report", "good.json", tier, flag, "out")
    text = Path("out").read_text()
    for edited in (text + "A note.\n", text.replace("core", "main")):
        Path("out").write_text(edited)
        assert "has been edited" in cli("report", "good.json", tier, flag, "out").err
        assert Path("out").read_text() == edited
    Path("out").write_text(text, newline="\r\n")
    assert cli("report", "good.json", tier, flag, "out").code == 0


@pytest.mark.parametrize(
    "mistake",
    [
        "nowhere",
        "--adapter=nobody",
        "--baseline=nowhere",
        "--baseline",
        "--html=a.yaml",
        "--html=.",
    ],
)
def test_a_report_that_is_refused_leaves_no_earlier_one(project, tier, mistake):
    outputs = [tier, *(f"{flag}=out/{flag[2:]}" for flag in OUTPUTS)]
    assert cli("report", "good.json", *outputs).code == 0
    assert cli("report", "bad.json", mistake, *outputs).code == 2
    assert [path.read_text() for path in Path("out").iterdir()] == [""] * len(OUTPUTS)


@pytest.mark.parametrize(
    "words", ["--json=merged.json --tier --html=a", "good.json --json=merged.json"]
)
def test_a_report_that_is_refused_empties_no_input(project, words):
    cli("report", "bad.json", "--json=merged.json")
    assert cli("report", *words.split(), "merged.json").code == 2
    assert cli("report", "merged.json").code == 1


def test_a_report_that_has_no_room_leaves_no_earlier_one(project, tier):
    outputs = [tier, *(f"{flag}=out/{flag[2:]}" for flag in OUTPUTS)]
    assert cli("report", "good.json", *outputs).code == 0
    done = subprocess.run(
        [sys.executable, "-Bm", "conformance", "report", "bad.json", *outputs],
        capture_output=True,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10)),
    )
    assert (done.returncode, done.stderr.count(b"not written")) == (1, len(OUTPUTS))
    assert [path.read_text() for path in Path("out").iterdir()] == [""] * len(OUTPUTS)


@pytest.mark.parametrize("link", ["shards/more", "shards/more.json"])
def test_merged_results_that_a_folder_links_to_are_not_emptied(project, link):
    cli("report", "bad.json", "--json=kept/merged.json")
    Path("shards").mkdir()
    Path(link).symlink_to(project / ("kept/merged.json" if "." in link else "kept"))
    assert "is an input" in cli("report", "shards", "--json=kept/merged.json").err
    assert cli("report", "kept/merged.json").code == 1


def test_no_input_is_overwritten_inside_a_folder_or_through_a_link(project):
    Path("shards").mkdir()
    shutil.copy("bad.json", "shards")
    Path("link.json").hardlink_to("shards/bad.json")
    for output in ("shards/bad.json", "link.json"):
        for inputs in (["shards"], ["good.json", "--baseline=shards"]):
            outcome = cli("report", *inputs, f"--json={output}")
            assert outcome.code == 2
            assert "is an input" in outcome.err


def test_an_output_is_replaced_in_one_step(project):
    cli("report", "good.json", "--html=a.html")
    with Path("a.html").open() as reader:
        cli("report", "bad.json", "--html=a.html")
        assert "<title>Conformance: 1 passed" in reader.read()
    assert "<title>Conformance: 1 failed" in Path("a.html").read_text()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(("source", "code"), [("bad.json", 1), ("good.json", 3)])
def test_an_output_that_cannot_be_written_costs_nothing_else(project, source, code):
    outcome = cli("report", source, "--junit=/dev/full", "--html=a.html", "--json=a.json")
    assert outcome.code == code
    assert "not written" in outcome.err
    assert "reference: 1 " in outcome.out
    assert Path("a.html").exists()
    assert Path("a.json").exists()


def test_a_badge_says_whether_the_tier_is_met_and_against_what(project, tier):
    def words(*paths):
        cli("report", *paths, tier, "--badge=core.svg")
        return [e.text for e in ElementTree.parse("core.svg").iterfind(".//{*}text")]

    assert words("good.json") == ["conformance core", "met 1/1, simulated"]
    assert words("bad.json") == ["conformance core", "not met 0/1, simulated"]
    Path("cut.json").touch()
    assert words("good.json", "cut.json")[1] == "incomplete 1/1, simulated"
    vary("good.json", "live.json", live=True, service="http://127.0.0.1:1")
    assert words("live.json")[1] == "not met 1/1, loopback"
    vary("good.json", "other.json", tool_version=HOSTILE)
    assert len(words("good.json", "other.json")) == 4
    assert "add --tier" in cli("report", "good.json", "--badge=core.svg").err


def test_one_command_writes_the_list_that_makes_a_run_green(project):
    outcome = cli("report", "red.json", "--known-failures=lists/known.yaml", "--markdown=pr.md")
    assert outcome.code == 0
    assert "### 2 listed bugs" in Path("pr.md").read_text()
    options = ("--adapter=reference", "--adapter-option=known_failures=lists/known.yaml")
    assert cli("run", "red", *options).code == 0


def test_a_refresh_keeps_descriptions_and_names_an_entry_without_a_case(project):
    known = Path("known-failures.yaml")
    entry = "  - {fault: gone, tool_version: v1, cases: {cases/typo: [{check: plan, actual: x}]}}\n"
    known.write_text(known.read_text() + entry)
    outcome = cli("report", "run.json", "--adapter=reference", f"--known-failures={known}")
    assert outcome.code == 0
    assert "cases/typo" in outcome.out
    assert "misnames" in known.read_text()


def test_a_list_is_not_written_for_two_tools(project):
    vary("bad.json", "other.json", tool_version="2")
    outcome = cli("report", "bad.json", "other.json", "--known-failures=new.yaml")
    assert outcome.code == 2
    assert "reference (1), reference (2)" in outcome.err
    assert not Path("new.yaml").exists()


def test_a_bad_flag_leaves_no_earlier_report(tmp_path):
    results, summary = tmp_path / "results.json", tmp_path / "summary.md"
    assert cli("run", "@shipped/vaults/drift", "--json", results).code == 0
    assert cli("report", results, "--markdown", summary).code == 0
    assert cli("report", results, "--markdown", summary, "--no-such-flag").code == 2
    assert "passed" not in summary.read_text()


def test_notes_that_quote_a_results_file_are_not_replaced(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text(text := 'It begins {"format": "conformance-results", and so on.')
    assert cli("run", "@shipped/vaults/drift", "--json", notes).code == 2
    assert notes.read_text() == text
