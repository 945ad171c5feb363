"""The stdio protocol and `conformance smoke`, against deliberately bad adapters."""

import json
import sys
from pathlib import Path

import pytest

import conformance
from conformance import AdapterError, Verdict
from conformance._families.reconcile.cases.kinds import KINDS
from tests.support.cli import cli

BAD_ADAPTER = Path(__file__).with_name("bad_adapter.py")
CASE = """\
schema: 1
name: one vault
resources:
  keys: {kind: vault, body: {display_name: "cf-{run}-keys"}}
steps:
  - expect: %s
"""


@pytest.fixture
def flawed(tmp_path):
    def manifest(flaw, call):
        command = [sys.executable, "-S", str(BAD_ADAPTER), flaw, call]
        path = tmp_path / "bad.adapter.yaml"
        path.write_text(json.dumps({"schema": 1, "name": "bad", "command": command}))
        return path

    return manifest


@pytest.fixture
def run(tmp_path, flawed):
    def result(flaw, call, expect="{plan: {keys: create}}"):
        (tmp_path / "case.yaml").write_text(CASE % expect)
        adapter = conformance.load_adapter(flawed(flaw, call))
        return conformance.run(conformance.load(tmp_path / "case.yaml"), adapter)[0]

    return result


@pytest.mark.parametrize("flaw", ["pieces", "crlf", "noisy"])
def test_harmless_habits_are_no_error(run, flaw):
    assert run(flaw, "plan").verdict is Verdict.PASSED


def test_a_tool_error_satisfies_an_expected_error(run):
    assert run("tool_error", "plan", "{error: refused}").verdict is Verdict.PASSED


@pytest.mark.parametrize(
    ("flaw", "reason"),
    [
        ("adapter_error", "keys: refused"),
        ("exit", "exited with status 1 before it answered `plan`"),
        ("killed", "died of signal 9"),
        ("empty", "does not fit the protocol"),
        ("bad-action", "does not fit the protocol"),
        ("unsupported", "does not fit the protocol"),
        ("twice", "stray output on stdout before `apply`"),
        ("flood", "wrote over 8 MiB"),
    ],
)
def test_a_broken_reply_never_satisfies_an_expected_error(run, flaw, reason):
    result = run(flaw, "plan", "{error: '[a-z]'}")
    assert result.verdict is Verdict.ERRORED
    assert reason in result.reason


def test_a_rendering_can_be_declined(run):
    result = run("unsupported", "render")
    assert (result.verdict, result.reason) == (Verdict.UNSUPPORTED, "no way to say it")


def test_the_dialogue_is_kept_and_holds_no_expectation(run):
    result = run("pieces", "ids", "{remote: {keys: {display_name: unguessable}}}")
    assert result.verdict is Verdict.FAILED
    assert '> {"call": "plan"' in result.commands[0].stdout
    assert "unguessable" not in result.commands[0].stdout


def test_our_environment_is_not_inherited(flawed, monkeypatch):
    monkeypatch.setenv("SOME_SECRET", "1")
    names = conformance.load_adapter(flawed("environment", "render")).render({})["extra"].split()
    assert "ANTHROPIC_BASE_URL" in names
    assert "SOME_SECRET" not in names


def test_a_renderer_that_died_is_started_again(flawed):
    adapter = conformance.load_adapter(flawed("exit", "render"))
    for _ in range(2):
        with pytest.raises(AdapterError, match=r"(?s)before it answered `render`.*last words"):
            adapter.render({})


@pytest.mark.parametrize(("timeout", "code"), [("30", 0), ("soon", 2), ("0", 2)])
def test_a_timeout_can_come_from_the_command_line(flawed, tmp_path, timeout, code):
    (tmp_path / "case.yaml").write_text(CASE % "{plan: {keys: create}}")
    adapter = ["--adapter", flawed("crlf", "ids"), "--adapter-option", f"timeout={timeout}"]
    assert cli("run", tmp_path / "case.yaml", *adapter).code == code


@pytest.mark.parametrize(
    ("flaw", "explanation"),
    [("hang", "the adapter hangs"), ("unflushed", "Flush stdout"), ("no-newline", "no newline")],
)
def test_smoke_tells_the_ways_of_not_answering_apart(flawed, flaw, explanation):
    outcome = cli("smoke", "--adapter", flawed(flaw, "hello"), "--timeout", 3)
    assert outcome.code == 1
    assert outcome.out.startswith("failed   hello: no reply to `hello` in 3 s")
    assert explanation in outcome.out


@pytest.mark.parametrize(
    ("flaw", "call", "explanation"),
    [
        ("chatty", "hello", "hello: stray output on stdout in place of the reply to `hello`"),
        ("future", "hello", "hello: the adapter speaks protocol 2"),
        ("escape", "render", "render: bad rendered a bad file"),
        ("unsupported", "render", "render: it can render no kind"),
        ("time", "render", "render: rendering is not pure: extra differs"),
        ("cwd", "render", "render: rendering is not pure: extra differs"),
        ("no-run-id", "render", "render: no file of the vault holds {run}"),
        ("chatty", "apply", "vault: one plain vault"),
    ],
)
def test_smoke_names_the_flaw(flawed, flaw, call, explanation):
    outcome = cli("smoke", "--adapter", flawed(flaw, call))
    assert outcome.code == 1
    assert f"failed   {explanation}" in outcome.out


def test_smoke_takes_the_reference_through_every_kind():
    outcome = cli("smoke", "--adapter", "reference")
    assert outcome.code == 0
    reported = [line.split()[:2] for line in outcome.out.splitlines()]
    assert reported == [["ok", step] for step in ["hello:", "render", *sorted(KINDS)]]


def test_the_declarations_come_with_hello(tmp_path):
    hello = {"protocol": 1, "name": "mine", "kinds": ["agent"]}
    hello |= {"kept_when_omitted": {"agent": ["system"]}, "unordered": {"agent": ["tools"]}}
    script = f"import sys\nfor _ in sys.stdin: print({json.dumps(hello)!r}, flush=True)"
    manifest = {"schema": 1, "name": "mine", "command": [sys.executable, "-S", "-c", script]}
    (tmp_path / "mine.adapter.yaml").write_text(json.dumps(manifest))
    adapter = conformance.load_adapter(tmp_path / "mine.adapter.yaml")
    assert adapter.kept_when_omitted == {"agent": {"system"}}
    assert adapter.unordered == {"agent": {"tools"}}
