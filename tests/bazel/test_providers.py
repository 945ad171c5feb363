"""A provider that the command line gives. The test-only one stands in for a published one."""

import shlex
import sys

import pytest
import yaml

from tests.support.bazel import CHECKOUT

pytestmark = [pytest.mark.bazel, pytest.mark.slow, pytest.mark.xdist_group("bazel")]

TABLE = CHECKOUT / "adapters/conformance_adapters/terraform/providers/testing.provider.yaml"
STORE = """
schema: 1
name: a store is created
resources:
  notes: {kind: memory_store, body: {name: "cf-{run}-notes"}}
steps:
  - expect:
      plan: {notes: create}
"""
# It has no drift guard, so its tests are generated as unsupported.
GUARDED = "//suite/main:guarded.terraform"
SIDE_BY_SIDE = """
schema: 1
parity:
  divergence: [{adapter: two, field: plan, reason: It is given once for the suite.}]
adapters:
  one: {provider: testing}
  two: {provider: testing, provider_binary: "//tools:testing_provider"}
"""


@pytest.fixture
def provider(tmp_path):
    """A table and a binary outside the workspace. The table has a drift guard, and no stores."""
    table = yaml.safe_load(TABLE.read_text())
    table["capabilities"].append("drift-guard")
    table["known_failures"] = "mine.known-failures.yaml"
    table["kinds"] = {"vault": table["kinds"]["vault"]}
    (tmp_path / "mine.provider.yaml").write_text(yaml.safe_dump(table))
    (tmp_path / "mine.known-failures.yaml").write_text("schema: 1\nfailures: []\n")
    argv = [sys.executable, str(CHECKOUT / "tools/testing_provider/main.py")]
    (tmp_path / "binary").write_text(f'#!/bin/sh\nexec {shlex.join(argv)} "$@"\n')
    return [
        "--config=tools",
        f"--sandbox_add_mount_pair={CHECKOUT}",
        f"--repo_env=CONFORMANCE_PROVIDER={tmp_path}/mine.provider.yaml",
        f"--repo_env=CONFORMANCE_PROVIDER_BINARY={tmp_path}/binary",
    ]


def test_the_given_table_decides_what_runs(workspace, provider, tmp_path):
    with workspace.regenerated({"suite/main/store.yaml": STORE}, "suite/main"):
        statuses = workspace.test(*provider, "//suite/main:all").ok().statuses
        assert statuses[GUARDED] == "PASSED"
        assert statuses["//suite/main:store.terraform"] == "SKIPPED"
        assert statuses["//suite/main:first.parity"] == "SKIPPED"
        assert statuses["//suite/main:build_file_test"] == "PASSED"

        with (tmp_path / "binary").open("a") as binary:
            binary.write("# Another build.\n")
        executed = workspace.test(*provider, "//suite/main:all").ok().executed
        assert GUARDED in executed
        assert all(label.endswith(".terraform") for label in executed)

        listed = "schema: 1\nfailures: []\nmeasured: {suite/main: [store]}\n"
        (tmp_path / "mine.known-failures.yaml").write_text(listed)
        eroded = workspace.test(*provider, "//suite/main:all")
    assert eroded.executed == {"//suite/main:store"}
    assert eroded.statuses["//suite/main:store"] == "FAILED"
    assert "is now unsupported" in eroded.output


def test_upgrade_and_import_are_flags_and_the_result_has_the_command(workspace, provider, tmp_path):
    previous = f"--repo_env=CONFORMANCE_PREVIOUS_PROVIDER_BINARY={tmp_path}/binary"
    workspace.test(*provider, previous, "--import", GUARDED).ok()
    (result,) = workspace.results(GUARDED)
    assert set(result.optional_checks) == {"import", "upgrade"}
    assert result.reproduce[0] == "tools/bazel"
    again = workspace.bazel(*result.reproduce[1:], f"--sandbox_add_mount_pair={CHECKOUT}").ok()
    assert (again.statuses, again.executed) == ({GUARDED: "PASSED"}, set())


def test_a_table_with_no_binary_says_what_to_give(workspace):
    flags = ("--config=tools", "--repo_env=CONFORMANCE_PROVIDER=frank-bee")
    outcome = workspace.test(*flags, "//cases/environments:all")
    assert outcome.code != 0
    assert "give the provider's binary" in outcome.output


def test_two_providers_run_side_by_side(workspace):
    files = {"suite/pair/conformance.yaml": SIDE_BY_SIDE, "suite/pair/store.yaml": STORE}
    labels = [f"//suite/pair:store.{name}" for name in ("one", "two", "parity")]
    with workspace.regenerated(files, "suite/pair"):
        statuses = workspace.test("--config=tools", "//suite/pair:all").ok().statuses
    assert [statuses[label] for label in labels] == ["PASSED"] * 3
    assert [workspace.results(label)[0].adapter for label in labels] == ["one", "two", "parity"]


def test_parity_is_skipped_where_a_provider_runs_only_a_part_of_a_case(workspace):
    case = """
schema: 1
name: neither provider has memories
incidental: resources
resources:
  keys: {kind: vault, body: {display_name: "cf-{run}-keys"}}
  notes: {kind: memory_store, body: {name: "cf-{run}-notes"}}
  note: {kind: memory, body: {memory_store_id: {$ref: notes}, path: /a, content: a}}
steps: [{}]
"""
    files = {
        "suite/part/conformance.yaml": SIDE_BY_SIDE + "shipped: {folders: [spellings]}\n",
        "suite/part/store.yaml": case,
    }
    with workspace.regenerated(files, "suite/part"):
        assert workspace.test("--config=tools", "//suite/part:store.one").ok().executed
        for label in ("//suite/part:store.parity", "//suite/part:spellings/deployment.parity"):
            assert "needs_two_adapters" in workspace.test("--config=tools", label).output
