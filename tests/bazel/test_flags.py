"""No flag is ignored, and each means in Bazel what it means on the command line."""

import pytest

from tests.support.cli import cli

pytestmark = [pytest.mark.bazel, pytest.mark.xdist_group("bazel")]

EVERY_KIND = (
    "//adapters:reference.surface",
    "//suite/probed:build_file_test",
    "//suite/probed:vault",
    "//suite/probed:vault.parity",
    "//suite/probed:vault.reference",
)


def test_a_test_arg_is_an_error(workspace):
    outcome = workspace.test("--config=tools", "--test_arg=--import", *EVERY_KIND)
    assert outcome.statuses == dict.fromkeys(EVERY_KIND, "FAILED")
    for label in EVERY_KIND:
        assert "takes no --test_arg" in (workspace.logs(label) / "test.log").read_text()


def test_a_test_filter_that_selects_nothing_is_an_error(workspace):
    for patterns in ("dirft", "first,dirft", "first,-first"):
        outcome = workspace.test(f"--test_filter={patterns}", "//suite/...")
        assert (outcome.code, "selects no test" in outcome.output) == (1, True)
    outcome = workspace.test("--test_filter=first.ref", "//suite/...").ok()
    assert [label for label, status in outcome.statuses.items() if status != "SKIPPED"] == [
        "//suite/main:first.reference"
    ]
    named = workspace.test("--config=tools", "--keep_going", "--test_filter=first", *EVERY_KIND)
    assert named.code != 0
    assert named.output.count("left_out_by_test_filter") >= len(EVERY_KIND)


def test_import_with_an_adapter_that_has_none_is_unsupported(workspace):
    probe = "suite/probed/probe.py"
    unable = workspace.read(probe).replace('= "probe"\n', '= "probe"\n    capabilities = set()\n')
    labels = [f"//suite/probed:vault.{name}" for name in ("probe", "reference", "parity")]
    with workspace.changed({probe: unable}):
        statuses = workspace.test("--config=tools", "--import", *labels).statuses
    assert [statuses[label] for label in labels] == ["FAILED", "PASSED", "FAILED"]
    (result,) = workspace.results(labels[0])
    assert (result.verdict, result.reason) == ("unsupported", "probe does not declare import")
    outcome = cli("report", workspace.root / "bazel-testlogs")
    assert outcome.code == 3
    assert "probe: 1 unsupported" in outcome.out


def test_spellings_reaches_the_run_and_its_command(workspace):
    label = "//suite/main:first.reference"
    workspace.test("--spellings", label).ok()
    (result,) = workspace.results(label)
    assert result.optional_checks == ("spellings",)
    assert "--@rules_conformance//:spellings=true" in result.reproduce


def test_a_config_keeps_the_analysis_cache_from_one_command_to_the_next(workspace):
    label = "//suite/main:first.reference"
    workspace.test("--config=tools", label).ok()
    for command in ("build", "cquery", "test"):
        output = workspace.bazel(command, "--config=tools", label).ok().output
        assert "discarding analysis cache" not in output
