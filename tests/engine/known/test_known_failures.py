import pytest

from conformance import ToolError, Verdict, load, run
from tests.support.cases import write_case
from tests.support.cli import cli
from tests.support.scripted import Scripted

FAILS = "- {}\n- expect: {remote: {writer: {system: Other.}}}"
WRITER = "resource: writer, kind: agent"
RECORD = (
    f"step: 2, check: remote, {WRITER}, path: system, "
    """expected: '"Other."', actual: '"Be brief."'"""
)
REFUSED = "step: 1, check: apply, expected: success, actual: 'no'"
LEAK = (
    "check: teardown, expected: success, actual: 'no'",
    f"check: teardown, {WRITER}, expected: gone, actual: active",
)


@pytest.fixture(autouse=True)
def in_tmp(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def listing(folder, *records, extra=""):
    entry = f"  - fault: It forgets.\n    tool_version: '1'{extra}\n    cases:\n      case:"
    lines = [f"        - {{{record}}}" for record in records]
    path = folder / "known-failures.yaml"
    path.write_text("\n".join(["schema: 2", "failures:", entry, *lines]))
    return path


def manifest(folder, extra):
    (folder / "tool.adapter.yaml").write_text(f"schema: 1\nuses: reference\n{extra}\n")
    return ["--adapter", "tool.adapter.yaml"]


@pytest.mark.parametrize(
    ("steps", "entry", "code", "text"),
    [
        (FAILS, RECORD, 0, "KNOWN-FAILING"),
        (FAILS, RECORD, 0, "It forgets."),
        (FAILS, RECORD.replace("system", "tools"), 1, "fails in another way"),
        (FAILS, RECORD.replace("step: 2", "step: 1"), 1, "fails in another way"),
        (FAILS, RECORD.replace("remote", "plan"), 1, "fails in another way"),
        (FAILS, RECORD.replace("brief", "Brief"), 1, "fails in another way"),
        (FAILS, "step: 2, check: remote", 1, "holds no record of how it fails"),
        ("- {}", RECORD, 1, "known-failures.yaml:7 records a failure, but it pass"),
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
    ("methods", "records", "verdict"),
    [
        ({"apply": refuse}, [REFUSED], Verdict.KNOWN_FAILING),
        ({"apply": crash}, [REFUSED], Verdict.ERRORED),
        ({"destroy": refuse}, [RECORD], Verdict.FAILED),
        ({"destroy": refuse}, [RECORD, LEAK[0]], Verdict.FAILED),
        ({"destroy": refuse}, [RECORD, *LEAK], Verdict.KNOWN_FAILING),
    ],
)
def test_a_crash_or_an_undeclared_leak_is_never_excused(tmp_path, methods, records, verdict):
    adapter = Scripted(**methods)
    adapter.known_failures = listing(tmp_path, *records)
    assert run(load(write_case(tmp_path, FAILS)), adapter)[0].verdict is verdict


@pytest.mark.parametrize(
    ("records", "extra", "lines"),
    [
        (["step: 0, check: plan", "step: 1, check: plan, match: x"], "", ["7", "8"]),
        ([RECORD], "\n    varying: '('", ["5"]),
    ],
)
def test_a_bad_list_is_refused_with_its_lines(tmp_path, records, extra, lines):
    listing(tmp_path, *records, extra=extra)
    flags = manifest(tmp_path, "known_failures: known-failures.yaml")
    code, _, err = cli("run", write_case(tmp_path), *flags)
    assert code == 2
    assert [line.split(":")[1] for line in err.splitlines()] == lines


def test_an_advisory_failure_is_reported_and_fails_nothing(tmp_path):
    code, out, _ = cli("run", write_case(tmp_path, FAILS), *manifest(tmp_path, "gate: advisory"))
    assert code == 0
    assert "FAILED (advisory)" in out
