"""The commands of the guide for providers work as printed, in a Go repository with no Bazel."""

import json
import os
from pathlib import Path

import pytest
import yaml

from tests.packaging.test_installs import git_url, succeed
from tests.project.test_docs import blocks
from tests.support.providers import provider_program
from tests.support.tools import conda_tool

pytestmark = pytest.mark.slow

GUIDE = "docs/providers.md"
# A Go program, which leaves the protocol to the test-only provider.
MAIN = """package main

import (
	"os"
	"os/exec"
)

func main() {
	provider := exec.Command(PROGRAM, os.Args[1:]...)
	provider.Stdout, provider.Stderr = os.Stdout, os.Stderr
	if provider.Run() != nil {
		os.Exit(1)
	}
}
"""


def test_the_readme_opens_with_the_guides_two_commands():
    assert blocks("README.md", "sh")[0] == blocks(GUIDE, "sh")[0]


def test_the_two_commands_give_a_gate_that_is_green_in_another_checkout(tmp_path):
    author, ci = tmp_path / "author", tmp_path / "ci"
    author.mkdir()
    inner = provider_program(tmp_path / "inner", Path(__file__).with_name("vault_provider.py"))
    (author / "main.go").write_text(MAIN.replace("PROGRAM", json.dumps(str(inner))))
    (author / "go.mod").write_text("module example.com/mine\n\ngo 1.21\n")
    git_url(harness := tmp_path / "published")
    tofu = conda_tool("opentofu", "1.11.5", "tofu")
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {
        "PATH": f"{tofu.parent}:{os.environ['PATH']}",
        "RUNNER_TEMP": str(tmp_path),
        "GITHUB_PATH": str(tmp_path / "path"),
        "CONFORMANCE_REPOSITORY": str(harness),
        "CONFORMANCE_COMMIT": succeed("git", "rev-parse", "HEAD", cwd=harness).strip(),
        "SHELL": "/bin/sh",
    }

    def run(script, folder, **options):
        one_case = script.replace("@shipped ", "@shipped/vaults/metadata ")
        return succeed("bash", "-ec", one_case, cwd=folder, env=env, **options)

    steps = yaml.safe_load(blocks(GUIDE, "yaml")[0])["jobs"]["gate"]["steps"]
    install, build, *gate = (step["run"] for step in steps if "run" in step)
    two_commands, replay, logs_and_coverage = blocks(GUIDE, "sh")
    run(install, author)
    env["PATH"] = f"{(tmp_path / 'path').read_text().strip()}:{env['PATH']}"
    printed = run(f"{build}\n{two_commands}", author)
    assert f"Next: {two_commands.splitlines()[1]}\n" in printed

    author.rename(ci)
    assert "cases/vaults/metadata [me]" in run("\n".join([build, *gate]), ci)
    assert {path.name for path in (ci / "out").iterdir()} >= {"junit.xml", "report.html"}
    assert "1 to change" in run(replay, ci, input="tofu plan -no-color\n")
    assert "example.com/mine" in run(logs_and_coverage, ci)
    assert "[DEBUG]" in (ci / "terraform.log").read_text()
