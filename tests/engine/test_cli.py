import json

import jsonschema
import pytest
import yaml

from tests.support.cases import WRITER, write_case
from tests.support.cli import cli


@pytest.fixture
def suite(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_case(tmp_path, head=f"tags: [quick]\n{WRITER}", name="suite/agents/one.yaml")
    write_case(tmp_path, name="suite/agents/two.yml")
    write_case(tmp_path, head=WRITER.replace("a sample", "odd title"), name="suite/three.yaml")
    return "suite"


@pytest.mark.parametrize(
    ("flags", "chosen"),
    [
        ([], "agents/one agents/two three"),
        (["--filter", "agents/*"], "agents/one agents/two"),
        (["--filter", "odd title", "--filter", "two"], "agents/two three"),
        (["--tag", "quick"], "agents/one"),
    ],
)
def test_selection(suite, flags, chosen):
    out = cli("run", suite, *flags).out
    ran = [line.split()[2].removeprefix("suite/") for line in out.splitlines() if "PASSED" in line]
    assert ran == chosen.split()


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["run", "suite", "--filter", "one", "--filter", "nope"], 3, "--filter nope selects no"),
        (["run", "suite", "--tag", "quick", "--filter", "two"], 3, "--tag quick selects no"),
        (["run", "missing"], 2, "no such file"),
        (["run", "suite", "--adapter", "refrence"], 2, "did you mean 'reference'"),
        (["run", "suite", "--adapter", "nowhere:Adapter"], 2, "cannot load"),
        (["run", "suite", "--adapter", "pathlib:Path"], 2, "is not an adapter"),
        (["run", "suite", "--adapter", "./absent"], 3, "does not exist"),
        (["run", "suite", "--adapter", "reference", "--adapter", "reference"], 2, "two adapters"),
        (["run", "suite", "--adapter", "reference", "--adapter-option", "a=b"], 2, "its options"),
        (["run", "suite", "--adapter=ant", "--adapter-option=binary=./absent"], 3, "not exist"),
        (["run", "suite", "--adapter-option", "a=b"], 2, "must follow"),
        (["run", "suite", "--jobs", "0"], 2, "above 0"),
        (["run", "suite", "--timeout", "nan"], 2, "above 0"),
        (["run", "suite", "--junit", "suite"], 2, "is a folder"),
        (["run", "--json", "suite/three.yaml", "suite"], 2, "looks like a case"),
        (["render", "suite", "--out", "out"], 2, "one case"),
        (["render", "suite/three.yaml", "--out", "suite"], 2, "holds other files"),
    ],
)
def test_bad_usage_is_explained(suite, arguments, code, message):
    outcome = cli(*arguments)
    assert outcome.code == code
    assert message in outcome.err


def test_a_run_that_measured_nothing_exits_3(tmp_path):
    code, out, _ = cli("run", write_case(tmp_path, head=f"only: [other]\n{WRITER}"))
    assert code == 3
    assert "nothing was measured" in out


def test_one_invalid_case_stops_the_run_before_it_starts(suite, tmp_path):
    write_case(tmp_path, "- flags: force", name="suite/zz.yaml")
    code, out, err = cli("run", suite)
    assert (code, out) == (2, "")
    assert err.startswith("suite/zz.yaml:8:")


def test_render_keeps_the_placeholder_and_replaces_an_older_rendering(tmp_path):
    out = tmp_path / "out"
    assert cli("render", write_case(tmp_path, "- {}\n- {}"), "--out", out).code == 0
    assert (out / "step-2").is_dir()
    assert cli("render", write_case(tmp_path), "--out", out).code == 0
    assert sorted(path.name for path in out.iterdir()) == ["step-1", "steps", "teardown"]
    assert "cf-{run}-writer" in next((out / "step-1").rglob("writer*")).read_text()


def test_the_printed_schema_serves_an_editor(tmp_path):
    validator = jsonschema.Draft202012Validator(json.loads(cli("schema").out))
    validator.check_schema(validator.schema)
    case = yaml.safe_load(write_case(tmp_path).read_text())
    assert validator.is_valid(case)
    assert not validator.is_valid({**case, "stepz": []})


@pytest.mark.parametrize("name", ["manifest", "known-failures", "protocol", "results", "tiers"])
def test_the_other_schemas(name):
    jsonschema.Draft202012Validator.check_schema(json.loads(cli("schema", name).out))
