import pytest

from conformance import ToolError, Verdict, load, run
from tests.support.cases import write_case
from tests.support.cli import cli
from tests.support.scripted import Scripted

FAILS = "- {}\n- expect: {remote: {writer: {system: Other.}}}"


@pytest.fixture(autouse=True)
def in_tmp(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def listing(folder, *entries):
    lines = [f"  - {{case: case, fault: It forgets., tool_version: '1', {e}}}" for e in entries]
    path = folder / "known-failures.yaml"
    path.write_text("\n".join(["schema: 1", "failures:", *lines]))
    return path


def manifest(folder, extra):
    (folder / "tool.adapter.yaml").write_text(f"schema: 1\nuses: reference\n{extra}\n")
    return ["--adapter", "tool.adapter.yaml"]


@pytest.mark.parametrize(
    ("steps", "entry", "code", "text"),
    [
        (FAILS, "step: 2, check: remote", 0, "KNOWN-FAILING"),
        (FAILS, "step: 2, check: remote, match: system.of", 0, "It forgets."),
        (FAILS, "step: 2, check: remote, match: tools", 1, "fails in another way"),
        (FAILS, "step: 1, check: remote", 1, "fails in another way"),
        (FAILS, "step: 2, check: plan", 1, "fails in another way"),
        (
            "- {}",
            "step: 2, check: remote",
            1,
            "known-failures.yaml:3 records a failure, but it pass",
        ),
    ],
)
def test_only_the_recorded_failure_is_excused(tmp_path, steps, entry, code, text):
    listing(tmp_path, entry)
    flags = manifest(tmp_path, "known_failures: known-failures.yaml")
    outcome = cli("run", write_case(tmp_path, steps), *flags)
    assert outcome.code == code
    assert text in outcome.out


def crash(*_):
    raise RuntimeError


def refuse(*_):
    raise ToolError("no")


@pytest.mark.parametrize(
    ("methods", "entry", "verdict"),
    [
        ({"apply": refuse}, "step: 1, check: apply", Verdict.KNOWN_FAILING),
        ({"apply": crash}, "step: 1, check: apply", Verdict.ERRORED),
        ({"destroy": refuse}, "step: 2, check: remote", Verdict.FAILED),
        ({"destroy": refuse}, "step: 2, check: remote, leaks: true", Verdict.KNOWN_FAILING),
    ],
)
def test_a_crash_or_an_undeclared_leak_is_never_excused(tmp_path, methods, entry, verdict):
    adapter = Scripted(**methods)
    adapter.known_failures = listing(tmp_path, entry)
    assert run(load(write_case(tmp_path, FAILS)), adapter)[0].verdict is verdict


def test_a_bad_list_is_refused_with_its_lines(tmp_path):
    listing(tmp_path, "step: 1, check: teardown", "step: 1, check: plan, match: '('")
    flags = manifest(tmp_path, "known_failures: known-failures.yaml")
    code, _, err = cli("run", write_case(tmp_path), *flags)
    assert code == 2
    assert [line.split(":")[1] for line in err.splitlines()] == ["3", "4", "4"]


def test_an_advisory_failure_is_reported_and_fails_nothing(tmp_path):
    code, out, _ = cli("run", write_case(tmp_path, FAILS), *manifest(tmp_path, "gate: advisory"))
    assert code == 0
    assert "FAILED (advisory)" in out
