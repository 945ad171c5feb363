"""Runs the commands of docs/reference/adapters.md, and with them the example adapter."""

import re
import shlex
import subprocess
import textwrap
from pathlib import Path

import pytest

from tests.support.cli import cli

ROOT = Path(__file__).parents[4]
GUIDE = (ROOT / "docs/reference/adapters.md").read_text()


def blocks(language):
    return [textwrap.dedent(b) for b in re.findall(rf"```{language}\n(.*?) *```", GUIDE, re.DOTALL)]


def test_the_handshake_is_as_shown():
    (block,) = blocks("console")
    command, shown = block.removeprefix("$ ").split("\n", 1)
    assert subprocess.check_output(command, shell=True, cwd=ROOT, text=True) == shown


@pytest.mark.parametrize("command", blocks("sh"))
def test_each_command_succeeds(command, tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    program, *arguments = shlex.split(command.replace("/tmp/", f"{tmp_path}/"))
    outcome = cli(*arguments)
    assert (program, outcome.code) == ("conformance", 0), outcome


def test_the_example_passes_the_shipped_vault_cases():
    manifest = ROOT / "examples/adapter/example.adapter.yaml"
    outcome = cli("run", ROOT / "cases/vaults", "--adapter", manifest)
    assert outcome.code == 0, outcome
