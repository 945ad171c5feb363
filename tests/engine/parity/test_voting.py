"""Who is named, and when a difference is excused. Shell targets keep this free of any API."""

import pytest

from tests.support.cli import cli
from tests.support.commands import write_command_case, write_target

FREE = "steps: [{expect: {stderr: ''}}]\n"


def parity(folder, case, **said):
    targets = [write_target(folder, name, f"echo {word}") for name, word in said.items()]
    flags = [f"--adapter={target}" for target in targets]
    return cli("run", write_command_case(folder, case), "--parity", *flags)


def excusing(*adapters, field="stdout"):
    entries = (f"{{adapter: {name}, field: {field}, reason: its wording}}" for name in adapters)
    return f"divergence: [{', '.join(entries)}]\n"


@pytest.mark.parametrize(
    ("said", "code", "text"),
    [
        ("xxx", 0, "parity: 1 passed"),
        ("xyx", 1, "stdout: b is the odd one out, against a, c"),
        ("xy", 1, "no majority: a against b"),
        ("xyz", 1, "no majority: a against b against c"),
        ("xxyy", 1, "no majority: a, b against c, d"),
    ],
)
def test_the_vote(tmp_path, said, code, text):
    outcome = parity(tmp_path, FREE, **dict(zip("abcd", said, strict=False)))
    assert outcome.code == code
    assert text in outcome.out


def test_some_fail_is_told_from_all_fail_alike(tmp_path):
    case = 'steps: [{expect: {stdout: "x\\n"}}]\n'
    assert "some fail: b failed where a passed" in parity(tmp_path, case, a="x", b="y").out
    alike = parity(tmp_path, case, a="y", b="y")
    assert alike.code == 1
    assert "all fail alike: a, b" in alike.out
    assert "parity: 1 passed" in alike.out


def test_an_acknowledged_difference_passes_and_the_rest_is_still_compared(tmp_path):
    outcome = parity(tmp_path, excusing("b") + FREE, a="x", b="y", c="x")
    assert outcome.code == 0
    assert "acknowledged: b differs in stdout: its wording" in outcome.out
    assert parity(tmp_path, excusing("b") + FREE, a="x", b="y", c="z").code == 1


def test_an_excused_adapter_still_meets_its_expectations(tmp_path):
    case = excusing("b") + 'steps: [{expect: {stdout: "x\\n"}}]\n'
    assert "b: 1 failed" in parity(tmp_path, case, a="x", b="y").out


@pytest.mark.parametrize(
    ("adapters", "said", "text"),
    [("b", "x", "stale: b does not differ in stdout"), ("ab", "y", "leave at least one")],
)
def test_an_acknowledgement_that_is_stale_or_leaves_no_baseline_fails(
    tmp_path, adapters, said, text
):
    outcome = parity(tmp_path, excusing(*adapters) + FREE, a="x", b=said)
    assert outcome.code == 1
    assert text in outcome.out


@pytest.mark.parametrize("entry", ["{adapter: b, field: stdout}", "{adapter: b, reason: why}"])
def test_an_acknowledgement_needs_a_field_and_a_reason(tmp_path, entry):
    assert parity(tmp_path, f"divergence: [{entry}]\n{FREE}", a="x", b="y").code == 2


def test_a_known_failure_explains_a_difference(tmp_path):
    (tmp_path / "MODULE.bazel").touch()
    record = """{step: 1, check: stdout, path: stdout, expected: '"x\\n"', actual: '"y\\n"'}"""
    (tmp_path / "known-failures.yaml").write_text(
        f"schema: 2\nfailures: [{{fault: typo, tool_version: v1, cases: {{case: [{record}]}}}}]"
    )
    case = write_command_case(tmp_path, 'steps: [{expect: {stdout: "x\\n"}}]\n')
    good = write_target(tmp_path, "a", "echo x")
    bad = write_target(tmp_path, "b", "echo y", known_failures="known-failures.yaml")
    outcome = cli("run", case, "--parity", "--adapter", good, "--adapter", bad)
    assert outcome.code == 0
    assert "parity: 1 known-failing" in outcome.out


def test_it_takes_two(tmp_path):
    assert parity(tmp_path, FREE, a="x").code == 2
    alone = parity(tmp_path, f"only: [a]\n{FREE}", a="x", b="x")
    assert alone.code == 3
    assert "nothing was compared" in alone.out
