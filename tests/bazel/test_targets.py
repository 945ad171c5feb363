"""The default targets: what runs, what is cached, and what a failure leaves."""

import json
import re

import pytest
from junitparser import JUnitXml

from tests.support.cli import cli

pytestmark = [pytest.mark.bazel, pytest.mark.xdist_group("bazel")]

FIRST = "suite/main/first.yaml"


def test_a_second_run_executes_nothing_and_an_edit_only_its_own(workspace):
    workspace.test("//suite/...").ok()
    again = workspace.test("//suite/...").ok()
    assert again.statuses["//suite/main:first.reference"] == "PASSED"
    assert again.executed == set()
    with workspace.changed({FIRST: workspace.read(FIRST).replace("-keys", "-locks")}):
        assert workspace.test("//suite/...").ok().executed == {
            "//suite/main:build_file_test",
            "//suite/main:first",
            "//suite/main:first.reference",
        }


def test_a_changed_tool_reruns_only_its_own_targets(workspace):
    workspace.test("//suite/...").ok()
    with workspace.changed({"suite/probed/tool.txt": "behave differently\n"}):
        assert workspace.test("//suite/...").ok().executed == {"//suite/probed:vault.probe"}


def test_a_run_is_offline_and_takes_the_files_that_an_action_rendered(workspace):
    workspace.test("//suite/probed:vault.probe", env={"ANTHROPIC_API_KEY": "sk-ant-unused"}).ok()
    log = (workspace.logs("//suite/probed:vault.probe") / "test.log").read_text()
    assert "interfaces: lo\n" in log
    assert "has a key: False" in log
    assert "rendered by an action" in log
    assert "works in TEST_TMPDIR: True" in log


def test_the_inputs_are_built_with_the_run_id_left_open(workspace):
    workspace.bazel("build", "//suite/main:first.inputs").ok()
    inputs = workspace.root / "bazel-bin/suite/main/first.inputs"
    assert '"cf-{run}-keys"' in (inputs / "terraform/step-1/main.tf").read_text()
    assert json.loads((inputs / "ant/step-1/vaults/keys.json").read_text()) == {
        "display_name": "cf-{run}-keys"
    }


def test_a_case_that_did_not_run_is_never_passed(workspace):
    assert (
        workspace.test("//suite/...").ok().statuses["//suite/main:skipping.reference"] == "SKIPPED"
    )
    reasons = {
        "skipping.reference": "case_is_skipped",
        "guarded.terraform": "case_is_unsupported",
        "first.ant": "needs_a_binary",
        "first.terraform": "needs_config_tools",
        "first.reference.live": "needs_credentials_flag",
    }
    labels = [f"//suite/main:{target}" for target in ("first", *reasons)]
    named = workspace.test("--keep_going", *labels)
    assert named.code != 0
    for target, reason in reasons.items():
        assert re.search(rf"//suite/main:{target} \(.*didn't satisfy.*{reason}", named.output)


def test_an_adapter_that_ends_the_process_fails_the_test(workspace):
    label = "//suite/probed:vault.probe"
    with workspace.changed({"suite/probed/tool.txt": "exit\n"}):
        assert workspace.test(label).statuses == {label: "FAILED"}


def test_a_stale_build_file_cannot_pass_a_skipped_case(workspace):
    with workspace.changed({FIRST: workspace.read(FIRST) + "skip: {reference: later}\n"}):
        outcome = workspace.test("//suite/main:all")
    assert outcome.statuses["//suite/main:first.reference"] == "FAILED"
    assert outcome.statuses["//suite/main:build_file_test"] == "FAILED"


@pytest.mark.parametrize("path", ["suite/main/new.yaml", "suite/main/folder/new.yml"])
def test_a_new_case_makes_its_package_stale(workspace, path):
    with workspace.changed({path: workspace.read(FIRST)}):
        outcome = workspace.test("//suite/main:all")
    assert outcome.statuses["//suite/main:build_file_test"] == "FAILED"
    assert "To mend it, run: tools/bazel run //:generate" in outcome.output


@pytest.mark.slow
def test_the_generator_target_mends_a_deleted_case(workspace):
    build_file = "suite/main/BUILD.bazel"
    with workspace.changed({FIRST: None, build_file: workspace.read(build_file)}):
        assert (
            workspace.test("//suite/main:all").statuses["//suite/main:build_file_test"] == "FAILED"
        )
        workspace.bazel("run", "//:generate", "--", "suite").ok()
        assert "first" not in workspace.read(build_file)
        workspace.test("//suite/main:all").ok()


def test_an_invalid_case_is_a_failed_test_with_its_line(workspace):
    with workspace.changed(
        {FIRST: workspace.read(FIRST).replace("{keys: create}", "{kees: create}")}
    ):
        outcome = workspace.test("//suite/main:all")
        assert workspace.bazel("build", "//suite/main:first.inputs").code != 0
    assert outcome.statuses["//suite/main:first"] == "FAILED"
    assert outcome.statuses["//suite/main:guarded"] == "PASSED"
    assert f"{FIRST}:11:" in outcome.output
    assert "did you mean 'keys'" in outcome.output


def test_a_failure_leaves_its_junit_its_evidence_and_a_report(workspace, tmp_path):
    label = "//suite/probed:vault.probe"
    with workspace.changed({"suite/probed/tool.txt": "idle\n"}):
        outcome = workspace.test("//suite/probed:all")
    assert outcome.statuses[label] == "FAILED"
    assert f"To reproduce: tools/bazel test {label}" in outcome.output
    logs = workspace.logs(label)
    ((case,),) = JUnitXml.fromfile(str(logs / "test.xml"))
    assert (case.classname, case.name) == ("suite.probed", "vault.probe")
    assert "has not converged" in case.result[0].message
    kept = {path.name for path in (logs / "test.outputs").rglob("*")}
    assert {"http.jsonl", "commands.txt", "step-1", "results.json"} <= kept
    report = cli("report", logs.parent, "--junit", tmp_path / "all.xml")
    assert report.code == 1
    assert "probe: 1 failed" in report.out
    assert "reference: 1 passed" in report.out


def test_parity_has_a_target_under_config_tools(workspace):
    label = "//suite/probed:vault.parity"
    assert label not in workspace.test("//suite/probed:all").statuses
    assert workspace.test("--config=tools", label).ok().statuses[label] == "PASSED"
    with workspace.changed({"suite/probed/tool.txt": "idle\n"}):
        outcome = workspace.test("--config=tools", label)
    assert outcome.statuses[label] == "FAILED"
    assert "some fail: probe failed where reference passed" in outcome.output


@pytest.mark.slow
def test_without_workers_each_action_runs_alone_in_a_sandbox(workspace):
    """As it does under remote execution."""
    with workspace.changed({FIRST: workspace.read(FIRST).replace("-keys", "-alone")}):
        outcome = workspace.test("--spawn_strategy=sandboxed", "//suite/main:all").ok()
    assert "//suite/main:first.reference" in outcome.executed
    assert " worker" not in outcome.output


@pytest.mark.slow
def test_another_terraform_binary_reruns_only_its_own_targets(workspace):
    flags = ("--config=tools", "//suite/main:all")
    outcome = workspace.test(*flags).ok()
    assert outcome.statuses["//suite/main:first.terraform"] == "PASSED"
    assert "size is too big" not in outcome.output
    script = '#!/bin/sh\nexec "$RUNFILES_DIR"/*opentofu/env/bin/tofu "$@"\n'
    rule = 'filegroup(name = "own", srcs = ["tofu"], data = ["@opentofu//:tofu"], visibility = ["//visibility:public"])'  # noqa: E501
    with workspace.changed({"own/tofu": script, "own/BUILD.bazel": rule}):
        (workspace.root / "own/tofu").chmod(0o755)
        executed = workspace.test("--terraform=//own", *flags).ok().executed
    assert "//suite/main:first.terraform" in executed
    assert {label.rpartition(".")[2] for label in executed} == {"terraform", "parity"}
