"""`conformance serve --replay` brings a case to a step, and leaves the tool's turn to a person."""

import json
import re
import shlex
import sys
from pathlib import Path

import pytest
import yaml

from conformance._engine.results.result import Failure, Result, Verdict
from conformance._frontends.replays import describe_replays
from tests.support.cli import cli
from tests.support.tools import conda_tool

EDIT = {"it": {"patch": {"metadata": {"edited": "elsewhere"}}}}
CASE = {
    "schema": 1,
    "name": "a vault is renamed",
    "resources": {"it": {"kind": "vault", "body": {"display_name": "cf-{run}-old"}}},
    "steps": [
        {},
        {
            "remote": EDIT,
            "change": {"it": {"body": {"display_name": "cf-{run}-new"}}},
            "flags": ["force"],
            "expect": {"plan": {"it": "replace"}},
        },
    ],
}
LOOK = """
import json, os, pathlib, sys, urllib.request
headers = {
    "x-api-key": os.environ["ANTHROPIC_API_KEY"],
    "anthropic-version": "2023-06-01",
    "anthropic-beta": "managed-agents-2026-04-01",
}
request = urllib.request.Request(os.environ["ANTHROPIC_BASE_URL"] + "/v1/vaults", headers=headers)
files = "".join(path.read_text() for path in pathlib.Path().rglob("*") if path.is_file())
vaults = json.load(urllib.request.urlopen(request))["data"]
pathlib.Path(sys.argv[1]).write_text(json.dumps([vaults, files]))
sys.exit(7)
"""


@pytest.fixture(autouse=True)
def case(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("case.yaml").write_text(yaml.safe_dump(CASE))


def printed_replay(*adapter):
    outcome = cli("run", "case.yaml", "--artifacts", "kept", *adapter)
    assert outcome.code == 1, outcome
    return shlex.split(re.search("to replay by hand: conformance (.*)", outcome.out)[1])


def look(*words):
    outcome = cli(*words, "--", sys.executable, "-c", LOOK, Path("seen.json").absolute())
    assert outcome.code == 7, outcome
    return json.loads(Path("seen.json").read_text())


def test_the_printed_command_stops_with_the_edit_made_and_the_new_files_written():
    (vault,), files = look(*printed_replay())
    assert (vault["display_name"][-4:], vault["metadata"]) == ("-old", {"edited": "elsewhere"})
    assert "-new" in files


@pytest.mark.parametrize(
    ("at", "names"), [("1", []), ("2:apply", ["old"]), ("2:replan", ["new"]), ("teardown", ["new"])]
)
def test_it_stops_where_it_is_told_to(at, names):
    vaults, _ = look("serve", "--replay=case.yaml", f"--at={at}")
    assert [vault["display_name"][-3:] for vault in vaults] == names


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        (["--replay=case.yaml", "--at=4"], 2, "a step from 1 to 2"),
        (["--replay=case.yaml", "--at=upgrade"], 3, "did not get that far"),
        (["--replay=case.yaml", "--port=1"], 2, "sets up its own simulator"),
        (["--at=1"], 2, "are for --replay"),
    ],
)
def test_what_cannot_be_replayed_is_refused(words, code, message):
    outcome = cli("serve", *words, "--", "true")
    assert (outcome.code, message in outcome.err) == (code, True), outcome


def test_a_failure_in_a_variation_is_replayed_from_its_own_case():
    result = Result(
        case="cases/a",
        name="a",
        path="a.yaml",
        adapter="me",
        verdict=Verdict.FAILED,
        resources={"it": "vault"},
        failures=(Failure(check="plan", message="", step=3, variation="it fails once"),),
        reproduce=("conformance", "run", "a.yaml", "--adapter", "my tool.yaml", "--import"),
    )
    case = "kept/cases/a/me/variations/it-fails-once/case.yaml"
    command = f"conformance serve --replay={case} --at=3 --adapter 'my tool.yaml'"
    assert list(describe_replays([result], Path("kept")))[1].endswith(command)


@pytest.mark.slow
def test_terraform_can_be_run_by_hand_at_the_failing_step(capfd):
    tofu = conda_tool("opentofu", "1.11.5", "tofu")
    words = printed_replay("--adapter=terraform", f"--adapter-option=binary={tofu}")
    outcome = cli(*words, "--", "tofu", "plan", "-no-color", "-detailed-exitcode")
    assert "Next would have come: tofu plan" in outcome.err
    assert (outcome.code, '-old" -> "cf-' in capfd.readouterr().out) == (2, True)


@pytest.mark.slow
def test_terraform_can_be_run_by_hand_where_it_had_nothing_to_apply(capfd):
    tofu = conda_tool("opentofu", "1.11.5", "tofu")
    Path("case.yaml").write_text(yaml.safe_dump({**CASE, "steps": [{}, {}]}))
    words = ("serve", "--replay=case.yaml", "--at=2:apply", "--adapter=terraform")
    outcome = cli(*words, f"--adapter-option=binary={tofu}", "--", "tofu", "plan", "-no-color")
    assert (outcome.code, "No changes" in capfd.readouterr().out) == (0, True), outcome
