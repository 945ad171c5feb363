"""Each release, taken from git, so that the tests hold it still without a copy of it."""

import io
import os
import subprocess
import sys
import tarfile
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support.bazel import CHECKOUT

RELEASES = ["9cc0ed821630107c80ab52a18805444f9a3a6e61", "23c1d92ecc1ef4e917a6a210f5a82e23b6f9be00"]


@dataclass
class Release:
    root: Path

    def python(self, *arguments):
        """Run Python in the release's root, with the release in place of this checkout."""
        roots = [self.root, self.root / "adapters", self.root / "codegen"]
        env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, roots))}
        argv = [sys.executable, *map(str, arguments)]
        return subprocess.run(argv, cwd=self.root, env=env, capture_output=True, text=True)


@pytest.fixture(scope="session", params=RELEASES, ids=lambda commit: commit[:7])
def release(request, tmp_path_factory):
    return unpack(request.param, tmp_path_factory)


@pytest.fixture(scope="session")
def last_release(tmp_path_factory):
    return unpack(RELEASES[-1], tmp_path_factory)


def unpack(commit, tmp_path_factory):
    done = subprocess.run(["git", "archive", commit], cwd=CHECKOUT, capture_output=True)
    assert done.returncode == 0, "these tests need the history: run `git fetch --unshallow`"
    release = Release(tmp_path_factory.mktemp("release"))
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
        archive.extractall(release.root, filter="data")
    metadata = release.root / "rules_conformance.dist-info"
    metadata.mkdir()
    files = (metadata / "METADATA", metadata / "entry_points.txt")
    release.python("codegen/private/entry_points.py", "pyproject.toml", *files).check_returncode()
    imported = release.python("-c", "import conformance; print(conformance.__file__)").stdout
    assert imported.startswith(str(release.root))
    return release
