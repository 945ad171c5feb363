"""`conformance fuzz`"""

import subprocess
import sys
from pathlib import Path

import pytest

from conformance import load
from conformance_adapters.mutants import MUTANTS
from tests.support.cli import cli
from tests.support.commands import write_target
from tests.support.scripted import Scripted


@pytest.fixture
def fuzz(tmp_path, monkeypatch):
    def fuzz(adapter, *flags):
        monkeypatch.setattr("tests.support.scripted.TOOL", adapter, raising=False)
        return cli("fuzz", "--adapter=tests.support.scripted:TOOL", "--out", tmp_path, *flags)

    return fuzz


def mutant(name, *kinds):
    adapter = next(each for each in MUTANTS if each.name == name).adapter()
    adapter.kinds = frozenset(kinds)
    return adapter


def test_the_reference_has_no_finding(tmp_path):
    outcome = cli("fuzz", "--seed=7", "--iterations=25", "--out", tmp_path / "out")
    assert (outcome.code, outcome.out) == (0, "seed 7\niterations: 25, findings: 0\n")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("name", "kind", "cause"),
    [
        ("keeps-metadata-key", "vault", "has not converged"),
        ("keeps-store-description", "memory_store", "description differs from a fresh create"),
        ("flattens-folders", "skill", "holds other files than are declared"),
        ("leaks-memory-stores", "memory_store", "after the tool's destroy"),
    ],
)
def test_each_check_finds_a_fault_and_writes_a_small_case(fuzz, tmp_path, name, kind, cause):
    outcome = fuzz(mutant(name, kind, "vault"), "--seed=1", "--max-findings=1")
    assert outcome.code == 1
    assert cause in outcome.out
    (case,) = load(tmp_path)
    assert len(case.steps) <= 2
    assert len(case.steps[0].desired) == 1
    assert cli("run", case.path, "--adapter=tests.support.scripted:TOOL").code == 1
    assert cli("run", case.path).code == 0


def test_a_seed_repeats_and_findings_are_grouped_by_cause(fuzz):
    adapter = mutant("leaks-memory-stores", "memory_store", "vault")
    first, second = (fuzz(adapter, "--seed=3", "--iterations=15").out for _ in range(2))
    assert first.count("FOUND") == 1
    count = int(first.splitlines()[-2].split()[0])
    assert count > 1
    assert first.splitlines()[-2:] == second.splitlines()[-2:]


def test_only_declared_kinds_and_capabilities_are_used(fuzz):
    adapter = mutant("overwrites-drift-unasked", "vault")
    assert fuzz(adapter, "--seed=1", "--iterations=40", "--max-findings=1").code == 1
    adapter.capabilities = frozenset()
    outcome = fuzz(adapter, "--seed=1", "--iterations=40")
    assert (outcome.code, outcome.out) == (0, "seed 1\niterations: 40, findings: 0\n")


def test_adapters_are_compared_with_each_other(fuzz):
    def apply(session, flags):
        before = session.ids()
        session.real.apply(flags)
        for name in before.keys() - session.ids().keys():
            session.http("DELETE", f"/v1/vaults/{before[name]}")

    adapter = Scripted(apply=apply)
    adapter.kinds = frozenset({"vault"})
    outcome = fuzz(adapter, "--adapter=reference", "--seed=1", "--max-findings=1")
    assert outcome.code == 1
    assert "FOUND [parity] server.vault: scripted against reference" in outcome.out


def test_a_crash_is_no_evidence(fuzz):
    outcome = fuzz(Scripted(plan=lambda *_: 1 / 0), "--seed=1", "--iterations=2", "--shrink-runs=2")
    assert outcome.code == 3
    assert "ZeroDivisionError" in outcome.out


def test_command_lines_shrink_to_the_word_that_matters(tmp_path):
    grammar = tmp_path / "grammar.json"
    grammar.write_text('{"schema": 1, "args": [{"from": ["a", "b", "c"], "min": 0, "max": 6}]}')
    scripts = {"one": 'echo "$@"', "two": 'echo "$@"', "odd": 'echo "$@" | tr c C'}
    flags = [f"--adapter={write_target(tmp_path, *each)}" for each in scripts.items()]
    outcome = cli("fuzz", *flags, "--grammar", grammar, "--seed=1", "--out", tmp_path / "out")
    assert outcome.code == 1
    assert "odd is the odd one out" in outcome.out
    (case,) = load(tmp_path / "out")
    assert case.data["steps"][0]["args"] == ["c"]


@pytest.mark.slow
def test_a_slice_of_the_mutant_figure(tmp_path):
    script = Path(__file__).parents[2] / "tools/fuzz_mutants.py"
    names = ["keeps-effort", "trims-prompt", "deployment-not-repinned", "archived-is-live"]
    command = [sys.executable, script, "--jobs=1", f"--out={tmp_path}", *names]
    out = subprocess.check_output(command, text=True)
    assert "killed 4 of 4" in out
    assert "within 3 resources and 3 steps: 4 of 4" in out
