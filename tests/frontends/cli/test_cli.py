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
    out = cli("run", suite, "--jobs", 1, *flags).out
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
    assert sorted(path.name for path in out.iterdir()) == [
        ".rendered",
        "step-1",
        "steps",
        "teardown",
    ]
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


def test_render_never_removes_a_file_that_it_did_not_write(tmp_path):
    case, out = write_case(tmp_path), tmp_path / "out"
    assert cli("render", case, "--out", out).code == 0
    assert cli("render", case, "--out", out).code == 0
    (out / "step-1/notes.txt").write_text("mine")
    assert "such as step-1/notes.txt" in cli("render", case, "--out", out).err
    assert (out / "step-1/notes.txt").read_text() == "mine"


@pytest.mark.parametrize("spelling", [".", "cases", "cases/case.yaml", "../project/cases"])
def test_outside_a_workspace_a_case_has_one_id(tmp_path, monkeypatch, spelling):
    write_case(tmp_path / "project/cases")
    monkeypatch.chdir(tmp_path / "project")
    assert "PASSED cases/case [" in cli("run", spelling).out


def test_a_json_schema_keyword_is_a_literal(tmp_path):
    schema = "{type: object, properties: {r: {$ref: '#/x', description: y}}}"
    tools = f"[{{type: custom, name: t, description: d, input_schema: {schema}}}]"
    for target, code in (("x", 0), ("y", 1)):
        check = f"'tools[0].input_schema.properties.r': {{$ref: '#/{target}'}}"
        step = f"change: {{writer: {{body: {{tools: {tools}}}}}}}, "
        step += f"expect: {{remote: {{writer: {{{check}}}}}}}"
        assert cli("run", write_case(tmp_path, f"- {{}}\n- {{{step}}}")).code == code
