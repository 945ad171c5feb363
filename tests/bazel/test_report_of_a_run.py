"""A report of a Bazel run holds that run's tests alone, and all of them."""

import shutil

import pytest

from tests.support.cli import cli

pytestmark = [pytest.mark.bazel, pytest.mark.xdist_group("bazel")]

FIRST = "//suite/main:first.reference"
PROBE = "//suite/probed:vault.probe"


def report(workspace, *arguments):
    return cli("report", workspace.root / "bazel-testlogs", *arguments)


def test_earlier_logs_do_not_count_and_cached_tests_do(workspace, tmp_path):
    with workspace.changed({"suite/probed/tool.txt": "idle\n"}):
        workspace.test(FIRST, PROBE)
    assert report(workspace).code == 1
    assert workspace.test(FIRST, env={"PRIVATE": "canary-7f3a"}).ok().executed == set()
    workspace.bazel("cquery", FIRST).ok()
    logs, events = workspace.root / "bazel-testlogs", workspace.root / "bazel-events.json"
    assert "canary-7f3a" in events.read_text()
    for path in (logs, logs / "suite", logs.resolve(), events):
        outputs = [f"--{kind}={tmp_path}/{kind}" for kind in ("json", "html", "junit")]
        assert cli("report", path, *outputs)[:2] == (0, "reference: 1 passed\n")
        assert not any("canary-7f3a" in file.read_text() for file in tmp_path.iterdir())
    assert cli("report", logs / "suite/probed").code == 3


def test_logs_whose_run_is_unknown_are_refused(workspace, tmp_path):
    workspace.test(FIRST).ok()
    with workspace.changed({"bazel-events.json": None}):
        outcome = report(workspace)
    assert (outcome.code, "test --build_event_json_file=" in outcome.err) == (2, True)
    workspace.test(FIRST, "--nocache_test_results", f"--build_event_json_file={tmp_path}/own").ok()
    assert "has logs of a later run" in report(workspace).err
    assert "a later run has replaced" in cli("report", workspace.root / "bazel-events.json").out
    assert cli("report", tmp_path / "own").code == 0


def test_events_that_are_cut_short_are_never_green(workspace, tmp_path):
    workspace.test(FIRST).ok()
    text = workspace.read("bazel-events.json")
    for end in (0, 40, text.index('{"id":{"testResult"'), text.index('{"id":{"buildFinished"') + 9):
        (tmp_path / "cut.json").write_text(text[:end])
        assert cli("report", tmp_path / "cut.json").code == 3


def test_a_test_that_was_not_built_is_a_gap_though_its_old_log_is_green(workspace):
    workspace.test(FIRST, PROBE).ok()
    with workspace.changed({"suite/probed/probe.py": "def broken(\n"}):
        workspace.test("--keep_going", FIRST, PROBE)
    outcome = report(workspace)
    assert outcome.code == 3
    assert "suite/probed/vault.probe" in outcome.out
    assert "reference: 1 passed" in outcome.out


def test_repeated_runs_and_a_copy_of_the_logs_are_read(workspace, tmp_path):
    workspace.test(FIRST, "--runs_per_test=2").ok()
    shutil.copytree(workspace.root / "bazel-testlogs", tmp_path / "bazel-testlogs")
    shutil.copy(workspace.root / "bazel-events.json", tmp_path)
    assert cli("report", tmp_path)[:2] == (0, "reference: 1 passed\n")
    shutil.rmtree(tmp_path / "bazel-testlogs/suite/main/first.reference/run_2_of_2")
    assert cli("report", tmp_path).code == 3
