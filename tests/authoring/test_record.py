"""`conformance record` and `conformance pairwise`"""

import itertools

import pytest
import yaml

from conformance import Verdict, load, run
from tests.support.cases import EVERY_KIND, SKILL, WRITER, write_case
from tests.support.cli import cli
from tests.support.commands import write_command_case, write_target
from tests.support.reconcile import mutant

DRAFT = """\
# A comment at the top.
schema: 1
name:    "oddly   spaced"   # and one beside

resources:
    writer: {kind: agent, body: {name: cf-{run}-writer, model: claude-sonnet-4-6, system: Hi.}}
steps:
    # First.
    -   {}

    # Second.
    -   change: {writer: {body: {system: null}}}  # clears it
"""


@pytest.mark.parametrize(("mark", "newline"), [("", "\n"), ("\ufeff", "\r\n")])
def test_comments_and_layout_stay(tmp_path, mark, newline):
    path = tmp_path / "draft.yaml"
    path.write_bytes((mark + DRAFT.replace("\n", newline)).encode())
    assert cli("record", path).code == 0
    text = path.read_bytes().decode()
    assert text.startswith(mark)
    assert text.count("\n") == text.count(newline)
    lines = iter(text.removeprefix(mark).splitlines())
    assert all(line in lines for line in DRAFT.splitlines() if "{}" not in line)
    assert "nothing to add" in cli("record", path).out


def test_what_is_recorded_catches_a_fault_that_the_draft_misses(tmp_path):
    path = tmp_path / "draft.yaml"
    path.write_text(DRAFT)
    faulty = mutant("keeps-system-prompt")
    assert run(load(path), faulty)[0].verdict is Verdict.PASSED
    cli("record", path)
    assert run(load(path), faulty)[0].verdict is Verdict.FAILED
    assert load(path)[0].data["steps"][1]["expect"] == {
        "plan": {"writer": {"update": ["system"]}},
        "remote": {"writer": {"system": {"$unset": True}}},
    }


def test_references_files_and_removals_are_recorded_without_an_id(tmp_path):
    path = tmp_path / "draft.yaml"
    path.write_text(EVERY_KIND + "  - {change: {notes: null}, flags: [prune]}\n")
    assert cli("record", path).code == 0
    first, _, third = (step["expect"] for step in load(path)[0].data["steps"])
    assert first["remote"]["writer"]["skills[0].version"] == {"$version": "style"}
    assert set(first["files"]["style"]) == {"SKILL.md", "ref/terms.md"}
    assert third == {"plan": {"notes": "destroy"}, "gone": ["notes"]}
    assert cli("run", path).code == 0


@pytest.mark.parametrize(
    "steps", ["- expect: {plan: {writer: noop}}", "- {}\n- remote: {writer: archive}"]
)
def test_a_draft_that_the_oracle_fails_is_left_alone(tmp_path, steps):
    path = write_case(tmp_path, steps, head=WRITER + SKILL)
    before = path.read_text()
    outcome = cli("record", path)
    assert outcome.code == 1
    assert "left as it was" in outcome.out
    assert path.read_text() == before


def test_diff_writes_nothing(tmp_path):
    path = write_case(tmp_path)
    before = path.read_text()
    assert "+      plan: {writer: create}" in cli("record", path, "--diff").out
    assert path.read_text() == before


def test_no_tool_under_test_can_be_the_oracle(tmp_path):
    outcome = cli("record", write_case(tmp_path), "--oracle=terraform")
    assert outcome.code == 2
    assert "always reference" in outcome.err


def test_a_command_case_remembers_its_oracle(tmp_path):
    path = write_command_case(tmp_path, "steps:\n  - args: ['pwd; echo x >made; exit 3']\n")
    oracle, other = write_target(tmp_path, "oracle"), write_target(tmp_path, "other")
    assert cli("record", path, "--oracle", oracle).code == 0
    assert yaml.safe_load(path.read_text())["steps"][0]["expect"] == {
        "exit_code": 3,
        "stdout": "{work-dir}\n",
        "stderr": "",
        "files": {"made": "x\n"},
    }
    assert cli("run", path, "--adapter", other).code == 0
    assert "its oracle is oracle" in cli("record", path, "--oracle", other).err


def test_pairwise_cases_hold_every_pair_and_pass(tmp_path):
    assert cli("pairwise", "deployment", "skill", "--out", tmp_path).code == 0
    assert cli("run", tmp_path, "--jobs=2").code == 0
    bodies = [case.steps[0].desired["subject"].body for case in load(*tmp_path.glob("depl*"))]
    optional = "description metadata async_tools budget schedule vault_ids resources"
    assert len(bodies) < 16
    for one, other in itertools.combinations(optional.split(), 2):
        assert len({(one in body, other in body) for body in bodies}) == 4
    assert Verdict.FAILED in {r.verdict for r in run(load(tmp_path), mutant("keeps-schedule"))}


def test_pairwise_overwrites_only_its_own_files(tmp_path):
    assert cli("pairwise", "vault", "--out", tmp_path).code == 0
    assert cli("pairwise", "vault", "--out", tmp_path).code == 0
    (tmp_path / "vault-02.yaml").write_text("mine")
    assert cli("pairwise", "vault", "--out", tmp_path).code == 2
    assert (tmp_path / "vault-02.yaml").read_text() == "mine"


def test_pairwise_keeps_an_edit_to_a_file_that_it_wrote(tmp_path):
    assert cli("pairwise", "skill", "--out", tmp_path).code == 0
    path = tmp_path / "skill-01.yaml"
    edited = f"{path.read_text()}# Mine.\n"
    path.write_text(edited)
    outcome = cli("pairwise", "skill", "--out", tmp_path)
    assert outcome.code == 2
    assert "skill-01.yaml is not as this command wrote it" in outcome.err
    assert path.read_text() == edited


def test_an_edit_that_is_saved_while_the_oracle_runs_is_kept(tmp_path):
    draft = write_command_case(tmp_path, "steps: [{}]\n")
    before = draft.read_text()
    oracle = write_target(tmp_path, script=f"grep -q Mine {draft} || echo '# Mine.' >>{draft}")
    outcome = cli("record", draft, "--oracle", oracle)
    assert outcome.code == 3
    assert "changed while the oracle ran" in outcome.out
    assert draft.read_text() == f"{before}# Mine.\n"


@pytest.mark.parametrize(
    ("steps", "place"),
    [
        ("  - {}\n  - change:\n      writer:\n       body:\n        system: |\n         Hi", 9),
        ("  - expect: &same {}\n  - expect: *same\n", 8),
    ],
)
def test_a_draft_that_cannot_be_added_to_is_told_where(tmp_path, steps, place):
    path = tmp_path / "draft.yaml"
    path.write_text(f"{WRITER}steps:\n{steps}")
    outcome = cli("record", path)
    assert outcome.code == 2
    assert f"draft.yaml:{place}:" in outcome.err
    assert "without changing what it says" in outcome.err
