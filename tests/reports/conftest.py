import shutil

import pytest

from tests.reports.runs import run_every_verdict, run_two_causes


@pytest.fixture(scope="session")
def finished_runs(tmp_path_factory):
    root = tmp_path_factory.mktemp("runs")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(root)
        patch.syspath_prepend(root)
        run_every_verdict(root)
        run_two_causes(root)
    return root


@pytest.fixture
def project(finished_runs, tmp_path, monkeypatch):
    """A copy of a small project with its results, as the current folder."""
    shutil.copytree(finished_runs, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path
