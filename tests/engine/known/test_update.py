"""`conformance run --update` writes the list, and then is the gate."""

import json

import pytest
import yaml

from conformance import read_results
from tests.support.cases import write_case
from tests.support.cli import cli

WRONG = "- expect: {remote: {writer: {system: Other.}}}"
RUN = ("run", "suite", "--adapter", "tool.adapter.yaml")


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "MODULE.bazel").touch()
    manifest = "{schema: 1, uses: reference, known_failures: lists/known-failures.yaml}"
    (tmp_path / "tool.adapter.yaml").write_text(manifest)
    write_case(tmp_path, name="suite/good.yaml")
    write_case(tmp_path, WRONG, name="suite/bad.yaml")
    return tmp_path / "lists/known-failures.yaml"


def test_it_creates_the_list_and_its_reports_show_the_new_verdicts(path, tmp_path):
    code, _, err = cli(*RUN)
    assert (code, "`conformance run --update` creates it" in err) == (2, True)
    code, out, _ = cli(*RUN, "--update", "--json=r.json", "--junit=r.xml")
    assert code == 0
    assert 'added: agent.system: remote expected "Other.", got "Be brief."' in out
    assert [str(each.verdict) for each in read_results("r.json")] == ["known-failing", "passed"]
    assert "<failure" not in (tmp_path / "r.xml").read_text()
    assert cli(*RUN).code == 0


def test_it_drops_what_passes_and_what_is_gone(path, tmp_path):
    cli(*RUN, "--update")
    write_case(tmp_path, name="suite/bad.yaml")
    (tmp_path / "suite/good.yaml").unlink()
    code, out, _ = cli(*RUN)
    assert (code, "refresh the list with `conformance run --update`" in out) == (1, True)
    code, out, _ = cli(*RUN, "--update")
    assert code == 0
    assert "dropped, since no case shows this now: agent.system" in out
    assert "no longer in the gate: suite/good" in out
    assert yaml.safe_load(path.read_text())["measured"] == {"suite": ["bad"]}
    assert cli(*RUN).code == 0


@pytest.mark.parametrize(("broken", "is_written"), [("Crash.", True), ("", False)])
def test_an_errored_case_still_fails_the_run(path, tmp_path, broken, is_written):
    (tmp_path / f"crashing_{is_written}.py").write_text(
        "from conformance_adapters.reference import ReferenceAdapter\n"
        "class Tool(ReferenceAdapter):\n"
        "    def render(self, desired):\n"
        "        files = super().render(desired)\n"
        f"        assert {broken!r} not in str(files)\n"
        "        return files\n"
    )
    case = write_case(tmp_path, name="suite/crash.yaml")
    case.write_text(case.read_text().replace("Be brief.", "Crash."))
    tool = ("--adapter", f"crashing_{is_written}:Tool", f"--adapter-option=known_failures={path}")
    assert cli("run", "suite", *tool, "--update", "--json=r.json").code == 3
    assert path.exists() == is_written
    assert len(json.loads((tmp_path / "r.json").read_text())["results"]) == 3
    assert not is_written or "crash" not in path.read_text()


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ((), "reference has no list to update"),
        (("--adapter=terraform", "--adapter-option=provider=modus-agendi"), "is never updated"),
        ((*RUN[2:], *RUN[2:], "--adapter-option=name=twin"), "update one at a time"),
    ],
)
def test_it_refuses_before_the_run_what_it_could_not_write(path, flags, words):
    code, out, err = cli("run", "suite", "--update", *flags)
    assert (code, out, words in err) == (2, "", True)


def test_a_damaged_list_is_left_as_it_is(path):
    path.parent.mkdir()
    path.write_text(text := "schema: 2\nfailures: [{fault: Mine.}]\n")
    assert cli(*RUN, "--update").code == 2
    assert path.read_text() == text
