"""examples/monorepo, a module of its own that depends on ours."""

import pytest

from tests.support.bazel import CHECKOUT, Workspace, copy_module
from tests.support.hosted import KEY, UNPACED, hosted

pytestmark = [pytest.mark.bazel, pytest.mark.slow, pytest.mark.xdist_group("monorepo")]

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


@pytest.fixture(scope="module", params=["9.0.0", "7.7.1"])
def monorepo(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("monorepo")
    root = copy_module(folder / "module") / "examples/monorepo"
    with Workspace(root, folder / "output", request.param) as workspace:
        assert request.param in workspace.bazel("version").ok().output
        yield workspace


def test_its_own_cases_and_the_shipped_ones_run(monorepo):
    statuses = monorepo.test("//...").ok().statuses
    assert statuses["//cases:hand-over.storectl"] == "PASSED"
    assert statuses["//shipped:memory_stores/create-and-remove.storectl"] == "PASSED"
    assert statuses["//shipped:agents/create-and-remove.storectl"] == "SKIPPED"
    assert monorepo.test("//...").ok().executed == set()


def test_one_command_generates_its_build_files(monorepo):
    committed = {name: monorepo.read(name) for name in ("cases/BUILD.bazel", "shipped/BUILD.bazel")}
    with monorepo.changed(dict.fromkeys(committed)):
        monorepo.generate()
        assert {name: monorepo.read(name) for name in committed} == committed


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
        live = monorepo.test("--config=live", f"--rate_limit={UNPACED}", "//cases:all", env=env)
        assert "//cases:hand-over.storectl.live" in live.ok().executed
        assert service.requests
        assert service.occupied() == []


def test_it_can_bring_its_own_python(monorepo):
    module = monorepo.read("MODULE.bazel") + OWN_PYTHON
    with monorepo.changed({"MODULE.bazel": module, "python/BUILD.bazel": TOOLCHAIN}):
        monorepo.test("//cases:all").ok()
        launcher = monorepo.read("bazel-bin/cases/hand-over.storectl.sh")
    assert "our_python" in launcher
    assert "conformance_python" not in launcher


def test_its_bazelrc_is_a_copy_of_ours():
    ours, theirs = (CHECKOUT / name / ".bazelrc" for name in (".", "examples/monorepo"))
    assert ours.read_text().splitlines()[1:] == theirs.read_text().splitlines()[1:]
