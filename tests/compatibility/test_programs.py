"""A program written against a release still works."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.bazel import CHECKOUT, Workspace, copy_module
from tests.support.cli import cli

pytestmark = pytest.mark.xdist_group("compatibility")

SURFACE = Path(__file__).with_name("surface.py")


@pytest.fixture(scope="module")
def surfaces(release):
    then = release.python("-P", SURFACE)
    assert then.returncode == 0, then.stderr
    now = subprocess.check_output([sys.executable, "-P", SURFACE], text=True)
    return json.loads(then.stdout), json.loads(now)


@pytest.mark.parametrize("part", ["callables", "commands", "pytest", "adapters"])
def test_no_name_is_gone(surfaces, part):
    then, now = surfaces
    assert len(then[part]) > 3
    assert set(then[part]) - set(now[part]) == set()


def test_every_call_still_binds(surfaces):
    then, now = (surface["callables"] for surface in surfaces)
    assert [name for name in then if not accepts_the_same(then[name], now.get(name, []))] == []


def accepts_the_same(then, now):
    def public(name):
        return name.removeprefix("_")

    def positional(parameters):
        return [public(name) for name, kind, _ in parameters if kind.startswith("POSITIONAL")]

    optional = {public(name): has_default for name, _, has_default in now}
    kept = all(optional.get(public(name), -1) >= has_default for name, _, has_default in then)
    added = optional.keys() - {public(name) for name, *_ in then}
    in_order = positional(now)[: len(positional(then))] == positional(then)
    return kept and in_order and all(optional[name] for name in added)


def test_an_adapter_needs_no_new_method_and_gains_no_kind(surfaces):
    then, now = surfaces
    assert (now["abstract"], now["kinds"]) == (then["abstract"], then["kinds"])


def test_the_released_stdio_adapter_passes_its_case(release):
    example = release.root / "examples/adapter"
    outcome = cli("run", example / "vault.yaml", "--adapter", example / "example.adapter.yaml")
    assert outcome.code == 0, outcome
    assert "1 passed" in outcome.out


def test_the_released_python_example_passes(release):
    manual = (release.root / "docs/running.md").read_text()
    script = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    assert "PASSED" in subprocess.check_output([sys.executable, "-c", script], text=True)


@pytest.mark.parametrize("file", ["defs.bzl", "generated.bzl", "repositories.bzl"])
def test_no_rule_is_gone(release, file):
    then, now = (
        set(re.findall(r"(?m)^(?:def )?([a-z]\w+)(?: =|\()", (root / "codegen" / file).read_text()))
        for root in (release.root, CHECKOUT)
    )
    assert len(then) > 2
    assert then - now == set()


@pytest.mark.slow
@pytest.mark.bazel
def test_no_target_is_gone(release, tmp_path):
    def names(root, output):
        with Workspace(root, output) as workspace:
            targets = "//:all + //adapters:all + //cases/... + //codegen:all + //tools:all"
            listed = workspace.bazel("query", targets).ok().output
        return set(re.findall(r"(?m)^//\S*:[^_\s]\S*$", listed))

    then = names(release.root, tmp_path / "then")
    assert "//cases/vaults:drift.reference.live" in then
    assert then - names(copy_module(tmp_path / "module"), tmp_path / "now") == set()
