"""A case's id, as a report prints it, names the case wherever a path does."""

import sys

import pytest

from conformance import UsageError, load_adapter, load_file
from tests.support.cases import write_case
from tests.support.cli import cli


@pytest.fixture(autouse=True)
def in_a_workspace(tmp_path, monkeypatch):
    (tmp_path / "MODULE.bazel").touch()
    write_case(tmp_path, name="suite/v1.2.yml")
    monkeypatch.chdir(tmp_path / "suite")


@pytest.mark.parametrize(
    ("name", "case_id"),
    [
        ("@shipped/vaults/drift", "cases/vaults/drift"),
        ("cases/vaults/drift", "cases/vaults/drift"),
        ("suite/v1.2", "suite/v1.2"),
        ("./suite/v1.2", "suite/v1.2"),
        ("v1.2", "suite/v1.2"),
    ],
)
def test_an_id_names_its_case(tmp_path, name, case_id):
    assert load_file(name).id == case_id
    assert f"PASSED {case_id} " in cli("run", name).out
    assert cli("validate", name).code == 0
    assert cli("render", name, "--out", tmp_path / "rendered").code == 0


def test_the_users_own_case_comes_before_a_shipped_one_of_the_same_id(tmp_path):
    write_case(tmp_path, name="cases/vaults/drift.yaml")
    assert load_file("cases/vaults/drift").name == "a sample"
    assert load_file("@shipped/vaults/drift").name != "a sample"


def test_a_filter_takes_an_id():
    assert "1 passed" in cli("run", "@shipped/vaults", "--filter", "@shipped/vaults/drift").out


def test_an_unknown_id_is_refused():
    code, _, err = cli("run", "@shipped/vaults/drfit")
    assert (code, "no such file, folder or case id" in err) == (2, True)


def test_an_adapter_in_the_current_folder_loads_and_leaves_the_path_alone(tmp_path):
    source = "import conformance\nadapter = conformance.load_adapter('reference')\n"
    (tmp_path / "suite/near_adapter.py").write_text(source)
    (tmp_path / "suite/needy_adapter.py").write_text("import absent_helper\n")
    before = list(sys.path)
    assert load_adapter("near_adapter:adapter").name == "reference"
    with pytest.raises(UsageError, match=r"absent_helper.*PYTHONPATH"):
        load_adapter("needy_adapter:adapter")
    assert sys.path == before
