"""The package as pip installs it, far from the checkout, with only its declared dependencies."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.verdicts import write_project

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("installs")]

ROOT = Path(__file__).parents[2]


def succeed(*argv, **options):
    done = subprocess.run(argv, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def built_wheel(folder):
    succeed(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.iterdir())


def git_url(folder):
    """A repository of the working tree, so that uncommitted changes are tested too."""
    listed = succeed(
        "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT
    )
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    env = {"PATH": os.environ["PATH"], "GIT_CONFIG_GLOBAL": os.devnull}
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "all"]):
        succeed("git", *command, cwd=folder, env=env)
    return f"git+{folder.as_uri()}"


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    """Both installs share it, so that the dependencies are fetched once."""
    folder = tmp_path_factory.mktemp("venv")
    succeed(sys.executable, "-m", "venv", folder)
    return folder


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_an_install_runs_own_and_shipped_cases(venv, source, tmp_path):
    pip = [venv / "bin/python", "-I", "-m", "pip"]
    succeed(*pip, "uninstall", "--yes", "rules-conformance")
    assert not (venv / "bin/conformance").exists()
    succeed(*pip, "install", "--no-compile", source(tmp_path / "source"))
    shutil.rmtree(tmp_path / "source")
    project = write_project(tmp_path / "project")

    def conformance(*args):
        return succeed("conformance", *args, cwd=project, env={"PATH": str(venv / "bin")})

    own = conformance("run", "cases/good.yaml", "--json", "own.json")
    assert "PASSED cases/good [reference]" in own
    shipped = conformance("run", "@shipped/vaults", "--json", "shipped.json")
    assert "PASSED cases/vaults/drift [reference]" in shipped
    assert str(ROOT) not in (project / "shipped.json").read_text()
    conformance("render", "cases/good.yaml", "--adapter", "terraform", "--out", "rendered")
    assert (project / "rendered/step-1/main.tf").exists()
    conformance("report", "own.json", "shipped.json", "--html", "r.html", "--junit", "r.xml")
    assert "Tier <code>core</code>" in (project / "r.html").read_text("utf-8")
