import shutil
from pathlib import Path

import pytest

from tests.support.bazel import Workspace, copy_module
from tests.support.cli import cli


@pytest.fixture(scope="session")
def workspace(tmp_path_factory):
    """A copy of the module with suite/ added. Each test leaves it as it was."""
    folder = tmp_path_factory.mktemp("bazel")
    root = copy_module(folder / "module")
    shutil.copytree(Path(__file__).with_name("suite"), root / "suite")
    for build_file in root.glob("suite/**/BUILD.in"):
        build_file.rename(build_file.with_suffix(".bazel"))
    with Workspace(root, folder / "output") as workspace:
        assert cli("generate", root / "suite").code == 0
        yield workspace
