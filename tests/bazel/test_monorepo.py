"""examples/monorepo, a module of its own that depends on ours."""

import re
import subprocess

import pytest
from junitparser import JUnitXml

from tests.support.bazel import CHECKOUT, Workspace, copy_module
from tests.support.cli import cli
from tests.support.hosted import KEY, UNPACED, hosted

pytestmark = [pytest.mark.bazel, pytest.mark.slow, pytest.mark.xdist_group("monorepo")]

RELEASE = "9cc0ed821630107c80ab52a18805444f9a3a6e61"
VERSIONS = ["9.0.0", "7.7.1"]
OTHER = """
genrule(name = "broken", outs = ["out"], cmd = "exit 1")
filegroup(name = "intruder", srcs = ["@rules_conformance//codegen/private:worker"])
platform(name = "arm", constraint_values = ["@@platforms//os:linux", "@@platforms//cpu:aarch64"])
"""
OWN_PYTHON = """
conda_python = use_repo_rule("@rules_conformance//codegen:repositories.bzl", "conda_python")
conda_python(name = "our_python", requirements = ["@rules_conformance//:requirements/runtime.txt"])
register_toolchains("//python:toolchain")
"""
TOOLCHAIN = """
toolchain(
    name = "toolchain",
    toolchain = "@our_python//:python",
    toolchain_type = "@rules_conformance//codegen:python_toolchain_type",
)
"""


@pytest.fixture(scope="module", params=VERSIONS)
def monorepo(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("monorepo")
    root = copy_module(folder / "module") / "examples/monorepo"
    with Workspace(root, folder / "output", request.param) as workspace:
        assert request.param in workspace.bazel("version").ok().output
        yield workspace


def test_its_own_cases_and_the_chosen_shipped_ones_run(monorepo):
    outcome = monorepo.test("--config=tools", "//...").ok()
    assert outcome.statuses["//cases:hand-over.storectl"] == "PASSED"
    assert outcome.statuses["//cases:memory_stores/create-and-remove.storectl"] == "PASSED"
    assert outcome.statuses["//cases:faults/dependencies-land-then-fail.storectl"] == "SKIPPED"
    assert outcome.statuses["//provider:vaults/drift.mine"] == "PASSED"
    assert not any(label.startswith("//cases:agents/") for label in outcome.statuses)
    assert "size is too big" not in outcome.output
    assert monorepo.test("--config=tools", "//...").ok().executed == set()
    folder = monorepo.test("--config=tools", "//cases:memory_stores").ok().statuses
    assert set(folder) == {name for name in outcome.statuses if "//cases:memory_stores/" in name}


def documented(heading, monorepo):
    """Run the first shell block below a heading of the guide, on the example's provider."""
    text = (CHECKOUT / "docs/monorepo.md").read_text().partition(heading)[2]
    script = re.search(r"```sh\n(.*?)```", text, re.S)[1].replace("//conformance", "//provider")
    return monorepo.shell(script)


def test_the_recipe_for_ci_reports_on_a_green_run_and_on_a_red_one(monorepo):
    with monorepo.changed({"junit.xml": None, "report.html": None, "provider/new.yaml": None}):
        documented("## In CI", monorepo).ok()
        assert [suite.name for suite in JUnitXml.fromstring(monorepo.read("junit.xml"))] == ["mine"]
        (monorepo.root / "report.html").unlink()
        (monorepo.root / "provider/new.yaml").write_text("no case")
        assert documented("## In CI", monorepo).code != 0
        assert "build_file_test" in monorepo.read("junit.xml")
        assert (monorepo.root / "report.html").exists()


@pytest.mark.parametrize("config", ["tools", "live"])
def test_a_config_keeps_the_analysis_cache(monorepo, config):
    flag, label = f"--config={config}", "//cases:hand-over.inputs"
    monorepo.bazel("build", flag, label).ok()
    for command in ("cquery", "test", "build"):
        assert "discarding analysis cache" not in monorepo.bazel(command, flag, label).output


def test_update_creates_the_list_that_makes_the_suite_green(monorepo):
    listed, label = "storectl/known-failures.yaml", "//cases:faults/create-reply-lost.storectl"
    with monorepo.changed({listed: None}):
        updated = monorepo.bazel("run", "//cases:storectl.update", "--", "--filter=reply-lost").ok()
        assert "added: " in updated.output
        monorepo.test(label, "//cases:build_file_test").ok()
        assert monorepo.results(label)[0].verdict == "known-failing"
    refused = monorepo.bazel("run", "//provider:mine.update")
    assert (refused.code, "provider/conformance.yaml" in refused.output) == (2, True)


def test_two_suites_that_run_one_shipped_case_stay_apart(monorepo):
    config = "schema: 1\nshipped: {folders: [vaults], tags: [drift]}\nadapters: {reference: {}}\n"
    with (
        monorepo.regenerated({"one/conformance.yaml": config}, "one"),
        monorepo.regenerated({"two/conformance.yaml": config}, "two"),
    ):
        monorepo.test("//one:vaults", "//two:vaults").ok()
    labels = [f"//{suite}:vaults/drift.reference" for suite in ("one", "two")]
    assert [monorepo.results(label)[0].suite for label in labels] == ["//one", "//two"]
    checks = [
        (monorepo.logs(f"//{s}:vaults/drift") / "test.xml").read_text() for s in ("one", "two")
    ]
    assert checks[0] != checks[1]


def test_a_test_filter_knows_the_chosen_shipped_cases(monorepo):
    outcome = monorepo.test("--test_filter=memory_stores/drift.store", "//...").ok()
    assert outcome.statuses["//cases:memory_stores/drift.storectl"] == "PASSED"
    assert "selects no test" in monorepo.test("--test_filter=agents/", "//...").output


def test_its_build_files_are_generated_from_nothing(monorepo):
    committed = {
        name: monorepo.read(name) for name in ("cases/BUILD.bazel", "provider/BUILD.bazel")
    }
    with monorepo.changed(dict.fromkeys(committed)):
        monorepo.generate("@rules_conformance//:generate")
        assert monorepo.test("//cases:build_file_test").code != 0
        monorepo.generate("//cases:generate")
        assert {name: monorepo.read(name) for name in committed} == committed


def test_the_rest_of_the_repository_is_left_alone(monorepo):
    with monorepo.changed({"other/BUILD.bazel": OTHER}):
        assert monorepo.test("//other:broken", "//cases:hand-over").code != 0
        named = monorepo.test("//cases:hand-over", "//provider:vaults/drift.mine")
        private = monorepo.bazel("build", "//other:intruder")
        flags = ("--platforms=//other:arm", "--config=tools")
        elsewhere = monorepo.test(*flags, "//cases/...", "//provider/...", "//storectl/...")
    assert (named.code != 0, "needs_config_tools" in named.output) == (True, True)
    assert "is not visible" in private.output
    assert set(elsewhere.statuses.values()) == {"SKIPPED"}, elsewhere.output


def test_a_shipped_case_stays_apart_from_an_own_one_of_the_same_path(monorepo, tmp_path):
    case = "cases/memory_stores/create-and-remove"
    listed = "storectl/known-failures.yaml"
    records = f"{{'@shipped/{case[6:]}': [{{check: plan, actual: update}}]}}"
    entry = f"  - {{fault: x, tool_version: '1', cases: {records}}}\n"
    config = (
        monorepo.read("cases/conformance.yaml") + "exclude: ['faults/[a-b]*', '*/drif?.yaml']\n"
    )
    files = {
        f"{case}.yaml": monorepo.read("cases/recreated.yaml"),
        "cases/memory_stores/BUILD.bazel": None,
        "cases/BUILD.bazel": monorepo.read("cases/BUILD.bazel"),
        "cases/conformance.yaml": config,
        listed: monorepo.read(listed).replace("failures:\n", "failures:\n" + entry),
    }
    own = "//cases/memory_stores:create-and-remove.storectl"
    shipped = "//cases:shipped.memory_stores/create-and-remove.storectl"
    with monorepo.changed(files):
        monorepo.generate("//cases:generate")
        assert monorepo.test(own, shipped).statuses == {own: "PASSED", shipped: "FAILED"}
        targets = monorepo.bazel("query", "//cases:all").ok().output
    assert "metadata.storectl" in targets
    assert "/drift.storectl" not in targets
    (result,) = monorepo.results(shipped)
    assert (monorepo.root / result.path).read_text() == (CHECKOUT / f"{case}.yaml").read_text()
    cli("report", monorepo.logs(own), monorepo.logs(shipped), "--junit", tmp_path / "all.xml")
    cases = [case for suite in JUnitXml.fromfile(str(tmp_path / "all.xml")) for case in suite]
    assert len({(case.classname, case.name) for case in cases}) == 2


def test_a_new_shipped_case_makes_nothing_stale(monorepo):
    module = "../../"
    case = monorepo.read("cases/recreated.yaml")
    kept = ("cases/memory_stores/BUILD.bazel", "codegen/private/shipped_cases.bzl")
    files = {module + name: monorepo.read(module + name) for name in kept}
    with monorepo.changed({**files, f"{module}cases/memory_stores/new.yaml": case}):
        assert cli("generate", monorepo.root / module).code == 0
        monorepo.test("//cases:build_file_test", "//cases:memory_stores/new.storectl").ok()


# This runs every shipped case twice, and the steps are the same in each Bazel.
@pytest.mark.parametrize("monorepo", VERSIONS[:1], indirect=True)
def test_the_released_form_is_green_after_the_upgrade_steps(monorepo, tmp_path):
    subprocess.run(
        f"git archive {RELEASE}:examples/monorepo | tar -xC {tmp_path}",
        cwd=CHECKOUT,
        shell=True,
        check=True,
    )
    files = (path for path in tmp_path.rglob("*") if path.is_file())
    released = {path.relative_to(tmp_path).as_posix(): path.read_text() for path in files}
    released[".bazelrc"] += "test --build_event_json_file=bazel-events.json\n"
    today = dict.fromkeys(["provider/BUILD.bazel", "provider/conformance.yaml"])
    listed = "//shipped:faults/create-reply-lost.storectl"
    with monorepo.changed(today | released):
        stale = monorepo.test("//...")
        failed = {label for label, status in stale.statuses.items() if status == "FAILED"}
        assert failed == {"//shipped:build_file_test", listed}, stale.output
        assert "To mend it, run: bazel run //:generate" in stale.output
        assert "`bazel run //shipped:storectl.update`" in stale.output
        monorepo.generate()
        monorepo.bazel("run", "//shipped:storectl.update").ok()
        statuses = monorepo.test("//...").ok().statuses
        assert monorepo.read("shipped/BUILD.bazel").count("\n") < 50
    assert statuses["//cases:hand-over.storectl"] == "PASSED"
    assert statuses["//shipped:memory_stores/create-and-remove.storectl"] == "PASSED"
    assert statuses["//shipped:agents/create-and-remove.storectl"] == "SKIPPED"


def test_its_live_targets_are_gated(monorepo, tmp_path, monkeypatch):
    monkeypatch.setenv("CONFORMANCE_RUNTIME_DIR", str(tmp_path))
    with hosted(tmp_path) as service:
        env = {
            "ANTHROPIC_API_KEY": KEY,
            "ANTHROPIC_BASE_URL": service.url,
            "CONFORMANCE_RUNTIME_DIR": str(tmp_path),
        }
        with monorepo.changed({".bazelrc": None}):
            statuses = monorepo.test("//cases:all", env=env).ok().statuses
        assert statuses["//cases:hand-over.storectl.live"] == "SKIPPED"
        assert service.requests == []
        paced = f"--@rules_conformance//:rate_limit={UNPACED}"
        command = ("--config=live", paced, "//cases:hand-over.live")
        line = "build:live --@rules_conformance//:credentials={}\n"
        assert line.format("/absolute/path/to/key") in monorepo.test(*command, env=env).output
        with monorepo.changed({"user.bazelrc": line.format(service.key_file)}):
            live = monorepo.test(*command, env=env)
        assert "//cases:hand-over.storectl.live" in live.ok().executed
        assert service.requests
        assert service.occupied() == []


def test_it_can_bring_its_own_python(monorepo):
    module = monorepo.read("MODULE.bazel") + OWN_PYTHON
    with monorepo.changed({"MODULE.bazel": module, "python/BUILD.bazel": TOOLCHAIN}):
        monorepo.test("//cases:hand-over.storectl").ok()
        launcher = monorepo.read("bazel-bin/cases/hand-over.storectl.sh")
    assert "our_python" in launcher
    assert "conformance_python" not in launcher


def test_its_bazelrc_has_only_the_configs_of_ours():
    ours, theirs = (
        [line for line in (CHECKOUT / name).read_text().splitlines() if line[:1] not in "#"]
        for name in (".bazelrc", "examples/monorepo/.bazelrc")
    )
    assert theirs == [*ours[: len(theirs) - 1], ours[-1]]
    unconditional = [line for line in theirs[:-1] if not line.startswith("build:")]
    assert all("--build_event_json_file=" in line for line in unconditional)
