"""A missing defence fails the run as a bug does, and every report tells the two apart."""

import re

import pytest

from conformance import ToolError, load, run, write_results
from tests.support.cases import WRITER, write_case
from tests.support.cli import cli
from tests.support.scripted import Scripted

HEAD = WRITER.replace("resources:", "finds: hardening\nresources:")
UNNOTICED = (
    "- {}\n- {remote: {writer: {patch: {system: Ramble.}}}, flags: [force], expect: {plan: {}}}"
)


def refuse(*_):
    raise ToolError("no")


@pytest.mark.parametrize(
    ("head", "steps", "methods", "hardening"),
    [
        (HEAD, UNNOTICED, {}, [True]),
        (WRITER, UNNOTICED, {}, [False]),
        (HEAD, UNNOTICED, {"apply": refuse}, [False]),
        (HEAD, UNNOTICED, {"destroy": lambda _: None}, [True, False]),
    ],
    ids=["a defence", "a promise", "before the disturbance", "a lost object"],
)
def test_only_a_disturbed_step_of_a_hardening_case_is_hardening(
    tmp_path, head, steps, methods, hardening
):
    (result,) = run(load(write_case(tmp_path, steps, head=head)), Scripted(**methods))
    assert [failure.hardening for failure in result.failures] == hardening
    assert result.lacks_only_hardening == all(hardening)


def test_reports_put_hardening_after_a_bug_of_the_same_cause(tmp_path):
    write_case(tmp_path, UNNOTICED, head=HEAD, name="cases/a.yaml")
    write_case(tmp_path, UNNOTICED, name="cases/b.yaml")
    write_results(run(load(tmp_path / "cases"), Scripted()), tmp_path / "r.json")
    outputs = {name: tmp_path / f"out.{name}" for name in ("markdown", "html", "junit")}
    flags = [f"--{name}={path}" for name, path in outputs.items()]
    code, out, _ = cli("report", tmp_path / "r.json", *flags)
    assert (code, "2 failed (1 hardening)" in out) == (1, True)
    for text in (out, outputs["markdown"].read_text()):
        assert "2 causes (2 new; 1 hardening)" in text
        assert text.index(", new: ") < text.index(", new, hardening: ")
    page = outputs["html"].read_text()
    assert page.count("new, hardening") == 1
    assert len(set(re.findall(r'class="cause" data-cause="(\w+)"', page))) == 2
    junit = outputs["junit"].read_text()
    assert [junit.count(f'name="finds" value="{word}"') for word in ("bug", "hardening")] == [1, 1]
