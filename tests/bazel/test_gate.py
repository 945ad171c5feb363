"""No case leaves the gate unseen, and the mend that a message gives makes it green again."""

import re
import shlex

import pytest

from tests.support.bazel import CHECKOUT
from tests.support.cli import cli

pytestmark = [pytest.mark.bazel, pytest.mark.xdist_group("bazel")]

CASE = (CHECKOUT / "tests/bazel/suite/probed/vault.yaml").read_text()
CONFIG = "gated/conformance.yaml"
LIST = "gated/known-failures.yaml"
MINE = """
schema: 1
adapters:
  mine: {manifest: mine.adapter.yaml, known_failures: known-failures.yaml, %s}
"""
PLAIN = MINE % "deps: ['//adapters:reference_library'], spec: ./mine.adapter.yaml"
SUITE = {
    CONFIG: PLAIN + "shipped: {folders: [vaults], tags: [drift, clear]}\n",
    "gated/mine.adapter.yaml": "schema: 1\nuses: reference\nknown_failures: known-failures.yaml\n",
    LIST: "schema: 1\nfailures: []\n"
    "measured: {gated: [kept, own], gated/deep: [inner], cases/vaults: [drift, metadata]}\n",
    "gated/kept.yaml": CASE,
    "gated/own.yaml": CASE,
    "gated/deep/inner.yaml": CASE,
    "gated/deep/BUILD.bazel": None,
}
HAND_WRITTEN = 'filegroup(name = "own")\n'
SHIPPED = ["cases/vaults/drift", "cases/vaults/metadata"]


def suite(workspace, changes):
    return workspace.regenerated(SUITE | changes, "gated")


def failures(workspace):
    """Run the suite, and return the cases that it fails."""
    outcome = workspace.test("//gated/...")
    failed = [label for label, status in outcome.statuses.items() if status == "FAILED"]
    assert outcome.code == (3 if failed else 0), outcome.output
    results = [result for label in failed for result in workspace.results(label)]
    return sorted(result.case for result in results if result.verdict == "failed")


@pytest.mark.parametrize(
    ("changes", "dropped"),
    [
        pytest.param(
            {
                CONFIG: PLAIN + "shipped: {folders: [vaults], tags: [drift]}\nexclude: [deep/*]\n",
                "gated/own.yaml": CASE + "skip: {mine: later}\n",
            },
            ["cases/vaults/metadata", "gated/deep/inner", "gated/own"],
            id="narrowed",
        ),
        pytest.param(
            {CONFIG: PLAIN, "gated/own.yaml": None},
            [*SHIPPED, "gated/own"],
            id="removed",
            marks=pytest.mark.slow,
        ),
        pytest.param(
            {
                CONFIG: SUITE[CONFIG] + "exclude: ['@shipped/*/drift.yaml']\n",
                "gated/deep/conformance.yaml": "schema: 1\nadapters: {reference: {}}\n",
            },
            ["cases/vaults/drift", "gated/deep/inner"],
            id="in another suite",
            marks=pytest.mark.slow,
        ),
    ],
)
def test_a_case_that_leaves_is_red_until_the_list_is_refreshed(workspace, changes, dropped):
    with suite(workspace, changes):
        assert failures(workspace) == dropped
        log = (workspace.logs("//gated:build_file_test") / "test.log").read_text()
        mend = re.search(r"If that is meant, run: bazel (.*)", log)[1]
        workspace.bazel(*shlex.split(mend)).ok()
        assert failures(workspace) == []
        assert "kept" in workspace.read(LIST)


@pytest.mark.slow
def test_a_case_that_another_suite_runs_with_the_same_list_has_not_left(workspace):
    twin = "schema: 1\nshipped: {folders: [vaults], tags: [drift, clear]}\nadapters:\n"
    twin += "  other: {provider: testing, known_failures: '//gated:known-failures.yaml'}\n"
    files = {"twin/conformance.yaml": twin}
    with workspace.regenerated(files, "twin"), suite(workspace, {CONFIG: PLAIN}):
        assert cli("generate", workspace.root / "twin").code == 0
        workspace.test("//gated/...", "//twin:build_file_test").ok()
        workspace.bazel("run", "//gated:mine.update").ok()
        assert "cases/vaults: [drift, metadata]" in workspace.read(LIST)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setting", "mend"),
    [("tags: [manual]", "Remove the tag"), ("absent_if: '//adapters:ant_is_absent'", "its tool")],
)
def test_an_adapter_with_a_gate_cannot_be_switched_off(workspace, setting, mend):
    with suite(workspace, {CONFIG: PLAIN.replace("deps:", f"{setting}, deps:")}):
        outcome = workspace.test("//gated:build_file_test")
    assert (outcome.code, mend in outcome.output) == (3, True)


@pytest.mark.slow
def test_a_narrower_choice_than_a_shipped_list_needs_a_list_of_its_own(workspace):
    config = "schema: 1\nshipped: {folders: [vaults]}\nadapters: {mine: {provider: modus-agendi}}\n"
    with workspace.regenerated({CONFIG: config}, "gated"):
        outcome = workspace.test("//gated:build_file_test")
    assert (outcome.code, "give the adapter `known_failures: FILE`" in outcome.output) == (3, True)
    own = config.replace("agendi", "agendi, known_failures: known-failures.yaml")
    with workspace.regenerated({CONFIG: own, LIST: "schema: 1\nfailures: []\n"}, "gated"):
        workspace.test("//gated:build_file_test").ok()


def test_a_case_in_a_hand_written_package_is_red_until_it_has_targets(workspace):
    build_file, case = "suite/main/tools/BUILD.bazel", "suite/main/tools/new.yaml"
    kept = {"suite/main/BUILD.bazel": workspace.read("suite/main/BUILD.bazel")}
    with workspace.changed({**kept, build_file: HAND_WRITTEN, case: None}):
        unseen = workspace.test("//suite/main/...")
        assert cli("generate", workspace.root / "suite").code == 0
        with workspace.changed({case: CASE, build_file: workspace.read(build_file)}):
            stale = workspace.test("//suite/main/...")
            assert cli("generate", workspace.root / "suite").code == 0
            mended = workspace.test("//suite/main/...").ok()
        with workspace.changed({case: CASE, build_file: HAND_WRITTEN}):
            overwritten = workspace.test("//suite/main/...")
    for outcome in (unseen, stale):
        assert outcome.code == 3
        assert "To mend it, run: tools/bazel run //:generate" in outcome.output
    assert mended.statuses["//suite/main/tools:new.reference"] == "PASSED"
    assert (overwritten.code, "run_conformance_generate" in overwritten.output) == (1, True)
