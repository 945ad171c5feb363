"""Two clones that share nothing but a remote execution service."""

import re

import pytest

from tests.support.bazel import Workspace, copy_module
from tools.benchmark.execution_service import execution_service

pytestmark = [pytest.mark.bazel, pytest.mark.slow, pytest.mark.xdist_group("remote")]

TARGETS = {f"//cases/vaults:drift{ending}" for ending in ("", ".reference", ".terraform")}


def test_every_action_runs_remotely_and_a_second_clone_executes_none(tmp_path):
    outcomes = []
    with execution_service(tmp_path / "store") as remote:
        for name in ("first", "elsewhere/second"):
            root = copy_module(tmp_path / name / "clone")
            with Workspace(root, tmp_path / name / "output") as clone:
                outcomes.append(clone.test(*remote, "--config=tools", *TARGETS).ok())
    first, second = outcomes
    assert first.executed == TARGETS
    assert runners(first) == {"internal", "remote"}
    assert second.statuses == dict.fromkeys(TARGETS, "PASSED")
    assert second.executed == set()
    assert runners(second) == {"internal", "remote cache hit"}


def runners(invocation):
    counts = re.search(r"\d+ processes: (.*)\.", invocation.output)[1]
    return {count.partition(" ")[2] for count in counts.split(", ")} - {"action cache hit"}
