"""`conformance generate`, in a module of the test's own and with no Bazel."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from conformance import load, load_adapter
from conformance._engine.loaders.inputs import exclusion
from tests.support.bazel import CHECKOUT
from tests.support.cli import cli
from tools import rules_reference

CONFIG = "schema: 1\nadapters: {reference: {}}\n"
CASE = (CHECKOUT / "tests/bazel/suite/probed/vault.yaml").read_text()
TESTING_TABLE = CHECKOUT / "adapters/conformance_adapters/terraform/providers/testing.provider.yaml"


@pytest.fixture
def module(tmp_path):
    def write(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode())
        return tmp_path

    write({"MODULE.bazel": "", "suite/conformance.yaml": CONFIG, "suite/vault.yaml": CASE})
    return write


@pytest.mark.parametrize("ends", [("\r\n", "\r\n"), ("\r\n", "\n"), ("\n", "\n")])
def test_a_hand_written_file_keeps_its_line_ends_and_mode(module, ends):
    own = f'# Ours.{ends[0]}filegroup(name = "own"){ends[1]}'
    root = module({"suite/BUILD": own})
    (root / "suite/BUILD").chmod(0o640)
    assert cli("generate", root).code == 0
    written = (root / "suite/BUILD").read_bytes()
    assert own.encode() in written
    assert b"conformance_case(" + ends[0].encode() in written
    assert (root / "suite/BUILD").stat().st_mode & 0o777 == 0o640
    assert cli("generate", root, "--check").code == 0


@pytest.mark.parametrize(
    "repo",
    [
        'ignore_directories(["suite/vendor"])\n',
        '\ufeff# Ours.\r\nignore_directories([\r\n    "**/ven*",\r\n])\r\n',
        'THIRD_PARTY = ["*/vendor"]\nignore_directories(THIRD_PARTY + ["other"])\n',
    ],
)
def test_ignored_directories_get_no_build_file(module, repo):
    root = module({"REPO.bazel": repo, "suite/vendor/deep/compose.yaml": "services: {}\n"})
    assert cli("generate", root).code == 0
    assert [path.parent.name for path in root.rglob("BUILD.bazel")] == ["suite"]


def test_an_unreadable_ignore_directories_is_named(module):
    outcome = cli("generate", module({"REPO.bazel": "\nignore_directories(f())\n"}))
    assert outcome.code == 2
    assert "REPO.bazel:2:" in outcome.err


def test_a_hand_written_package_in_a_suite_gets_a_test_unless_it_is_excluded(module):
    own = 'filegroup(name = "own")\n'
    config = CONFIG + "exclude: [vendor/*]\n"
    root = module({"suite/conformance.yaml": config, "suite/vendor/a/BUILD": own})
    assert cli("generate", root).code == 0
    module({"suite/deep/tools/BUILD": own})
    assert cli("generate", root, "--check").code == 1
    assert cli("generate", root).code == 0
    assert (root / "suite/vendor/a/BUILD").read_text() == own
    assert "conformance_package(" in (root / "suite/deep/tools/BUILD").read_text()
    module({"suite/deep/tools/new.yaml": CASE})
    outcome = cli("generate", root, "--check")
    assert (outcome.code, "suite/deep/tools/BUILD" in outcome.out) == (1, True)


def test_a_linked_folder_of_cases_is_not_passed_over(module):
    root = module({"elsewhere/vault.yaml": CASE})
    (root / "suite/linked").symlink_to(root / "elsewhere")
    outcome = cli("generate", root)
    assert outcome.code == 2
    assert "suite/linked:1:1: a linked folder" in outcome.err


def test_two_providers_are_declared_side_by_side(module):
    config = """
schema: 1
adapters:
  ours: {provider: table.yaml, provider_binary: //provider}
  theirs: {provider: frank-bee, provider_binary: "@theirs//:binary"}
"""
    root = module({"suite/conformance.yaml": config})
    shutil.copy(TESTING_TABLE, root / "suite/table.yaml")
    assert cli("generate", root).code == 0
    text = (root / "suite/BUILD.bazel").read_text()
    assert 'name = "ours.adapter",\n    provider = "table.yaml",' in text
    assert 'unsupported = ["theirs"]' in text


def test_an_adapter_that_only_bazel_can_build_gets_a_generator_that_keeps_its_answers(module):
    root = module({"suite/conformance.yaml": "schema: 1\nadapters: {own: {binary: //own}}\n"})
    first = cli("generate", root)
    assert (first.code, "run: bazel run //suite:generate" in first.err) == (0, True)
    build_file = root / "suite/BUILD.bazel"
    answered = build_file.read_text().replace('.yaml",\n    adapters = _ADAPTERS,', "# answer")
    build_file.write_text(answered)
    assert cli("generate", root, "--check").code == 1
    assert cli("generate", root).code == 0
    assert build_file.read_text() == answered


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("adapters: {a: {provider: testing, binary: //a}}", "not both"),
        ("adapters: {a: {provider_binary: //a}}", "give the `provider` too"),
        ("adapters: {a: {provider: testing, provider_binary: /bin/a}}", "is no label"),
        ("adapters: {a: {target: '//:a', gate: advisory}}", "to the target that it names"),
        ("adapters: {a: {}}", "not a shipped adapter"),
        (
            "adapters: {ant: {}}\nparity: {divergence: [{adapter: and, field: plan, reason: r}]}",
            "no adapter named 'and'",
        ),
        pytest.param(
            "adapters: {ant: {}}\nshipped: {folders: [valuts]}", "'vaults'", marks=pytest.mark.slow
        ),
    ],
)
def test_a_mistake_in_the_suite_is_named(module, config, message):
    outcome = cli("generate", module({"suite/conformance.yaml": f"schema: 1\n{config}\n"}))
    assert outcome.code == 2
    assert message in outcome.err


def test_a_known_failure_that_names_no_case_fails_the_check(module):
    config = "schema: 1\nadapters: {a: {provider: testing, known_failures: known-failures.yaml}}\n"
    entries = [
        f"  - {{case: {case}, step: 1, check: plan, fault: x, tool_version: '1'}}\n"
        for case in ("suite/vault", "cases/vaults/drift", "siute/vault")
    ]
    listed = "schema: 1\nfailures:\n" + "".join(entries)
    root = module({"suite/conformance.yaml": config, "suite/known-failures.yaml": listed})
    assert cli("generate", root).err.count("no case has that id") == 1
    outcome = cli("generate", root, "--check")
    assert (outcome.code, "lists siute/vault" in outcome.err) == (1, True)


def test_the_reference_of_the_rules_is_current():
    assert rules_reference.PAGE.read_text() == rules_reference.format_page(), (
        "run: python -m tools.rules_reference"
    )


@pytest.mark.slow
def test_our_own_build_files_and_the_index_of_shipped_cases_are_current():
    outcome = cli("generate", CHECKOUT, "--check")
    assert outcome.code == 0, outcome.out + outcome.err


def test_a_large_suite_gives_the_same_on_all_cores_as_on_one(module):
    cases = {f"suite/part{n % 2}/case{n}.yaml": f"{CASE}tags: [t{n}]\n" for n in range(90)}
    root = module(cases | {"suite/part1/case9.yaml": CASE + "skip: {reference: later}\n"})

    def generate(*before, check=False):
        command = [*before, sys.executable, "-m", "conformance", "generate", *["--check"] * check]
        done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
        return done.returncode, done.stderr

    one_core = ("taskset", "--cpu-list", str(min(os.sched_getaffinity(0))))
    assert generate() == generate(*one_core, check=True) == (0, "")
    module({"suite/part0/case50.yaml": "{}", "suite/part1/case51.yaml": CASE + "tags: [manual]\n"})
    code, problems = generate()
    assert (code, "case50.yaml:1" in problems, "the tag 'manual'" in problems) == (2, True, True)
    assert generate(*one_core) == (code, problems)


def test_a_shipped_case_that_is_fitted_to_the_adapter_keeps_its_test(module):
    config = "schema: 1\nshipped: {folders: [lifecycle]}\nadapters: {a: {provider: frank-bee}}\n"
    root = module({"suite/conformance.yaml": config})
    assert cli("generate", root).code == 0
    adapter = load_adapter("terraform", provider="frank-bee")
    cases = load("@shipped/lifecycle")
    fitted = [c for c in cases if c.kinds - adapter.kinds and not exclusion(c, adapter)]
    written = (root / "suite/BUILD.bazel").read_text().partition("fitted = ")[2].partition("}")[0]
    assert re.findall(r'"(lifecycle/.*)"', written) == [c.id[6:] for c in fitted] != []
