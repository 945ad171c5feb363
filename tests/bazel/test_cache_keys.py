"""An edit re-runs the tests that it can change, and no others."""

import pytest

pytestmark = [pytest.mark.bazel, pytest.mark.slow, pytest.mark.xdist_group("bazel")]

PROBED = "suite/probed/BUILD.bazel"
LIST = "suite/probed/known-failures.yaml"
ENTRY = "  - {fault: A bug., tool_version: '1', cases: {%s: [{check: plan, actual: update}]}}\n"
SKILL = """
schema: 1
name: a skill comes from a folder
resources:
  notes:
    kind: skill
    files_from: notes.files
    files: {SKILL.md: "---\\nname: cf-{run}-notes\\ndescription: Notes.\\n---\\nText.\\n"}
steps:
  - expect:
      plan: {notes: create}
"""


def listing(*cases):
    return "schema: 2\nfailures:\n" + "".join(ENTRY % case for case in cases)


def test_a_style_sheet_a_mutant_and_a_contract_check_rerun_no_case(workspace):
    names = [
        min(workspace.root.glob(pattern)).relative_to(workspace.root).as_posix()
        for pattern in (
            "conformance/_reports/**/*.css",
            "adapters/conformance_adapters/mutants/*.py",
            "conformance/_service/contract/checks/a*.py",
        )
    ]
    simulator = "conformance/_service/simulator/wire/limits.py"
    workspace.test("//suite/...").ok()
    with workspace.changed({name: workspace.read(name) + "\nedited = 1\n" for name in names}):
        assert workspace.test("//suite/...").ok().executed == set()
    with workspace.changed({simulator: workspace.read(simulator) + "\nedited = 1\n"}):
        assert "//suite/main:first.reference" in workspace.test("//suite/...").ok().executed


def test_a_new_known_failure_reruns_only_its_own_case(workspace):
    rules = workspace.read(PROBED).replace('gate = "blocking"', f'known_failures = "{LIST[13:]}"')
    other = {"suite/probed/other.yaml": workspace.read("suite/probed/vault.yaml")}
    files = {PROBED: rules, LIST: listing("cases/vaults/drift"), **other}
    with workspace.regenerated(files, "suite/probed"):
        workspace.test("//suite/probed:all").ok()
        with workspace.changed({LIST: listing("suite/probed/other", "cases/vaults/drift")}):
            outcome = workspace.test("//suite/probed:all")
        with workspace.changed({LIST: listing("suite/probed/otehr")}):
            orphaned = workspace.test("//suite/probed:build_file_test")
    assert outcome.executed == {"//suite/probed:build_file_test", "//suite/probed:other.probe"}
    assert f" {LIST} records a failure, but it passes" in outcome.output
    assert orphaned.code != 0
    assert "FAILED suite/probed/otehr [probe]\n  unsupported: " in orphaned.output
    assert "lists suite/probed/otehr, but no case has that id" in orphaned.output


def test_the_files_beside_a_case_are_its_inputs(workspace):
    script = "suite/main/notes.files/scripts/run me.py"
    files = {
        "suite/main/notes.yaml": SKILL,
        "suite/main/notes.files/settings.yaml": "no: case\n",
        script: "print(1)\n",
    }
    with workspace.regenerated(files, "suite/main"):
        workspace.test("//suite/main:all").ok()
        with workspace.changed({script: "print(2)\n"}):
            executed = workspace.test("//suite/main:all").ok().executed
    assert executed == {"//suite/main:build_file_test", "//suite/main:notes.reference"}


@pytest.mark.parametrize("how", ["raise SystemExit(0)", "os._exit(0)"])
def test_an_adapter_that_exits_in_the_worker_is_an_error(workspace, how):
    probe = "suite/probed/probe.py"
    with workspace.changed({probe: f"import os\n{how}\n"}):
        outcome = workspace.test(
            "--keep_going", "//suite/probed:vault", "//suite/probed:vault.probe"
        )
    assert outcome.code != 0
    assert "PASSED" not in outcome.statuses.values()
