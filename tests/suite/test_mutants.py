"""`conformance mutants`, and the claim that the suite kills every mutant."""

import re
from fnmatch import fnmatchcase

import pytest

from conformance import load, run, shipped_cases
from conformance._authoring.mutation.damage import Write, mechanical_mutants
from conformance._authoring.mutation.parts import parts
from conformance_adapters.mutants import MUTANTS, BugClass
from conformance_adapters.mutants.mutant import mutant
from conformance_adapters.mutants.wire import tampering
from conformance_adapters.reference.session import ReferenceSession
from conformance_adapters.reference.shapes import Shapes
from tests.support.cli import cli
from tools.coverage_table import LISTED

CLEARS_METADATA = shipped_cases() / "vaults/metadata.yaml"
RENAMES = shipped_cases() / "vaults/create-and-remove.yaml"


def vault_case(folder, step):
    path = folder / "vault.yaml"
    path.write_text(f"""
schema: 1
name: a vault
resources:
  keys: {{kind: vault, body: {{display_name: "cf-{{run}}-keys"}}}}
steps: [{step}]
""")
    return path


def mutants(*args):
    return cli("mutants", *map(str, args))


@pytest.mark.slow
def test_the_suite_kills_every_mutant_that_was_written():
    outcome = mutants("@shipped", "--first-kill", "--mutant", "written")
    assert outcome.code == 0, outcome.out + outcome.err
    assert f"killed {len(MUTANTS)} of {len(MUTANTS)} mutants (100%)" in outcome.out
    assert not re.findall("^(?:left out| +no kill) .*", outcome.out, re.MULTILINE)


@pytest.mark.slow
def test_the_suite_kills_the_mechanical_mutants_but_for_those_that_the_docs_explain():
    outcome = mutants("@shipped", "--mutant", "mechanical", "--jobs", "2")
    assert outcome.code == 0, outcome.out + outcome.err
    assert "no kill in" not in outcome.out
    page = (shipped_cases().parent / "docs/reference/suite.md").read_text()
    survivors = re.findall(r"^SURVIVED +(\S+)", outcome.out, re.MULTILINE)
    globs = re.findall(r"`(\w+\.[\w.*]+:[\w*-]+)`", page.partition("### The survivors")[2])
    # A kind that the coverage table does not list yet has no place in the docs either.
    listed = [name for name in survivors if name.partition(".")[0] in LISTED]
    assert [name for name in listed if not any(fnmatchcase(name, g) for g in globs)] == []
    assert [glob for glob in globs if not any(fnmatchcase(s, glob) for s in survivors)] == []
    total = sum(len(list(mechanical_mutants(kind))) for kind in LISTED)
    assert f"{total - len(listed)} of the {total} " in page


def test_mechanical_mutants_are_counted_apart_and_a_survivor_says_why(tmp_path):
    unchecked = vault_case(tmp_path, "{}")
    outcome = mutants(unchecked, "--mutant", "vault.display_name:*", "--mutant", "leaks-*")
    assert outcome.code == 1
    assert "killed 0 of 1 mutants (0%)" in outcome.out
    assert "killed 1 of 6 mechanical mutants (16%); 1 of them by a request that" in outcome.out
    assert "vault.display_name:cut-on-create [mechanical]: no check noticed" in outcome.out
    assert "display_name:cut-on-change [mechanical]: no case sends such a request" in outcome.out


def test_cases_that_check_each_transition_kill_every_mechanical_mutant_of_their_kind():
    outcome = mutants(shipped_cases() / "transitions/vault-labels.yaml", "--mutant", "mechanical")
    assert outcome.code == 0
    assert "killed 15 of 15 mechanical mutants (100%)" in outcome.out


@pytest.mark.parametrize(
    ("name", "earlier", "packages"),
    [
        ("drop-on-create", None, {}),
        ("cut-on-first-set", {"name": "a"}, {"pip": ["a", "b"]}),
        ("reorder-on-change", {"config": {"packages": {"pip": ["a"]}}}, {"pip": ["c", "b", "a"]}),
    ],
)
def test_a_mechanical_mutant_damages_one_field_at_one_moment(name, earlier, packages):
    body = {"name": "a", "config": {"type": "cloud", "packages": {"pip": ["a", "b", "c"]}}}
    write = Write("environment", body, earlier)
    moment = name.partition("-on-")[2]
    ours = [each for each in mechanical_mutants("environment") if ".pip:" in each.name]
    bodies = {each.name.partition(":")[2]: each.tamper(write) for each in ours}
    assert bodies[name] == {"name": "a", "config": {"type": "cloud", "packages": packages}}
    assert all(other == body for key, other in bodies.items() if not key.endswith(moment))


def test_a_mutant_that_fails_a_part_of_a_case_fails_the_whole_in_the_same_way():
    (case,) = load(shipped_cases() / "transitions/deployment-vaults.yaml")
    name = "deployment.vault_ids:reorder-on-change"
    (one,) = (each for each in mechanical_mutants("deployment") if each.name == name)
    adapter = tampering(lambda *values: one.tamper(Write(*values)))
    whole, *small = (run([each], adapter)[0] for each in [case, *parts(case)])
    assert len(small) == 2
    assert whole.failures
    assert [(f.step, f.message) for part in small for f in part.failures] == [
        (f.step, f.message) for f in whole.failures
    ]


def test_every_bug_class_has_a_mutant_and_every_mutant_a_name_and_description():
    assert {one.bug_class for one in MUTANTS} == set(BugClass)
    assert len({one.name for one in MUTANTS}) == len({one.description for one in MUTANTS})
    assert len({one.adapter().name for one in MUTANTS}) == len(MUTANTS) >= 30


def test_the_docs_count_the_mutants_of_each_class():
    page = (shipped_cases().parent / "docs/reference/suite.md").read_text()
    for bug_class in BugClass:
        count = sum(one.bug_class is bug_class for one in MUTANTS)
        assert re.search(rf"^\| `{bug_class}` \|.*?\| {count} \|", page, re.MULTILINE)


def test_a_kill_names_the_case_and_the_check():
    outcome = mutants(CLEARS_METADATA, RENAMES, "--mutant", "keeps-metadata-key")
    assert outcome.code == 0
    assert re.findall("by (.*)", outcome.out) == ["cases/vaults/metadata (step 2, replan)"]


def test_a_survivor_exits_1():
    outcome = mutants(RENAMES, "--mutant", "keeps-metadata-key", "--mutant", "misnames-*")
    assert outcome.code == 1
    assert "SURVIVED  keeps-metadata-key" in outcome.out
    assert "killed 1 of 2 mutants (50%)" in outcome.out


@pytest.mark.parametrize(("flags", "kills"), [([], 2), (["--first-kill"], 1)])
def test_first_kill_stops_early(flags, kills):
    outcome = mutants(CLEARS_METADATA, RENAMES, "--mutant", "misnames-field", *flags)
    assert outcome.out.count(" by ") == kills


def test_a_case_that_the_reference_fails_kills_nothing(tmp_path):
    wrong = vault_case(tmp_path, "{expect: {plan: {}}}")
    outcome = mutants(wrong, RENAMES, "--mutant", "keeps-metadata-key")
    assert outcome.code == 1
    assert re.search(r"left out .*vault: with the reference, failed \(step 1, plan\)", outcome.out)
    assert mutants(wrong).code == 3
    assert mutants(wrong, "--mutant", "mechanical").code == 3


def test_a_crash_is_no_kill(monkeypatch):
    @mutant(BugClass.WRONG_REQUEST)
    class Crashes(Shapes):
        """Raises."""

        def create_body(self, kind, body):
            raise ZeroDivisionError

    monkeypatch.setattr("conformance._frontends.cli.maintaining.mutants.MUTANTS", (Crashes,))
    outcome = mutants(RENAMES, "--mutant", "written")
    assert outcome.code == 1
    assert "no kill in cases/vaults/create-and-remove: errored" in outcome.out


def test_not_even_a_case_without_expectations_passes_against_an_idle_tool(monkeypatch, tmp_path):
    @mutant(BugClass.POLICY)
    class Idle(ReferenceSession):
        """Plans nothing and does nothing."""

        def plan(self, flags):
            return {}

        def apply(self, flags):
            pass

    monkeypatch.setattr("conformance._frontends.cli.maintaining.mutants.MUTANTS", (Idle,))
    outcome = mutants(vault_case(tmp_path, "{}"), "--mutant", "idle")
    assert outcome.code == 0
    assert re.search(r"by .*vault \(step 1", outcome.out)


def test_an_unknown_mutant_is_bad_usage():
    outcome = mutants(RENAMES, "--mutant", "keeps-shedule")
    assert outcome.code == 2
    assert "did you mean 'keeps-schedule'?" in outcome.err
