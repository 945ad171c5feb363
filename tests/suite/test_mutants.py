"""`conformance mutants`, and the claim that the suite kills every mutant."""

import re

import pytest

from conformance._engine.loading import shipped_cases
from conformance_adapters.mutants import MUTANTS, FaultClass
from conformance_adapters.mutants.mutant import mutant
from conformance_adapters.reference.shapes import Shapes
from tests.support.cli import cli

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
def test_the_suite_kills_every_mutant_and_no_case_is_vacuous():
    outcome = mutants("@shipped", "--first-kill")
    assert outcome.code == 0, outcome.out + outcome.err
    assert f"killed {len(MUTANTS)} of {len(MUTANTS)} mutants (100%)" in outcome.out
    assert not re.findall("^(?:left out|vacuous| +no kill) .*", outcome.out, re.MULTILINE)


def test_every_fault_class_has_a_mutant_and_every_mutant_a_name_and_description():
    assert {one.fault_class for one in MUTANTS} == set(FaultClass)
    assert len({one.name for one in MUTANTS}) == len({one.description for one in MUTANTS})
    assert len({one.adapter().name for one in MUTANTS}) == len(MUTANTS) >= 30


def test_the_docs_count_the_mutants_of_each_class():
    page = (shipped_cases().parent / "docs/suite.md").read_text()
    for fault_class in FaultClass:
        count = sum(one.fault_class is fault_class for one in MUTANTS)
        assert re.search(rf"^\| `{fault_class}` \|.*?\| {count} \|", page, re.MULTILINE)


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


def test_a_crash_is_no_kill(monkeypatch):
    @mutant(FaultClass.WRONG_REQUEST)
    class Crashes(Shapes):
        """Raises."""

        def create_body(self, kind, body):
            raise ZeroDivisionError

    monkeypatch.setattr("conformance._frontends.cli.mutants.MUTANTS", (Crashes,))
    outcome = mutants(RENAMES)
    assert outcome.code == 1
    assert "no kill in cases/vaults/create-and-remove: errored" in outcome.out


def test_a_case_that_passes_against_an_idle_tool_is_named(tmp_path):
    outcome = mutants(vault_case(tmp_path, "{}"), RENAMES, "--mutant", "misnames-field")
    (vacuous,) = re.findall("^vacuous +(.*?):", outcome.out, re.MULTILINE)
    assert vacuous.endswith("vault")


def test_an_unknown_mutant_is_bad_usage():
    outcome = mutants(RENAMES, "--mutant", "keeps-shedule")
    assert outcome.code == 2
    assert "did you mean 'keeps-schedule'?" in outcome.err
