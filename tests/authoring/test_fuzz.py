"""`conformance fuzz`"""

import itertools
import re
import subprocess
import sys
import types
from pathlib import Path

import pytest

from conformance import ToolError, load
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
    first, second = (
        fuzz(adapter, "--seed=3", "--iterations=15", "--shrink-runs=5").out for _ in range(2)
    )
    # The store stays when it is pruned, and when it is destroyed at the end.
    causes = re.findall(r"FOUND \S+ (\w+):", first)
    assert sorted(causes) in (["teardown"], ["gone", "teardown"])
    assert max(map(int, re.findall(r"(\d+) x ", first))) > 1
    assert first.splitlines()[-2:] == second.splitlines()[-2:]


def test_a_cause_that_the_list_records_is_passed_over(fuzz, tmp_path):
    adapter = mutant("keeps-store-description", "memory_store")
    found = fuzz(adapter, "--seed=1", "--max-findings=1", "--shrink-runs=1")
    iterations = found.out.splitlines()[-1].split()[1].rstrip(",")
    (case,) = tmp_path.glob("*.yaml")
    results, known = tmp_path / "results.json", tmp_path / "tool.known-failures.yaml"
    cli("run", case, "--adapter=tests.support.scripted:TOOL", "--json", results)
    assert cli("report", results, "--known-failures", known).code == 0
    case.unlink()

    adapter.known_failures = known
    outcome = fuzz(adapter, "--seed=1", f"--iterations={iterations}")
    assert outcome.code == 0
    assert "known: " in outcome.out
    assert list(tmp_path.glob("*.yaml")) == [known]


def test_errors_that_differ_in_ids_and_times_are_one_cause(fuzz):
    numbers = itertools.count(10)

    def apply(session, flags):
        number = next(numbers)
        raise ToolError(f"req_01{number}{'A' * 20} failed at 2026-01-01T00:00:{number}Z")

    adapter = Scripted(apply=apply)
    adapter.kinds = frozenset({"vault"})
    outcome = fuzz(adapter, "--seed=1", "--iterations=4", "--shrink-runs=2")
    assert outcome.out.endswith("iterations: 4, findings: 1\n")


def test_shrinking_takes_no_longer_than_the_search(fuzz, monkeypatch):
    runs = []

    def apply(session, flags):
        runs.append(flags)
        # Every cause is new, so no smaller case ever shows it and shrinking would try them all.
        raise ToolError("x" * len(runs))

    # Each run takes ten seconds on this clock.
    clock = types.SimpleNamespace(monotonic=lambda: 10.0 * len(runs))
    monkeypatch.setattr("conformance._authoring.fuzz.driver.time", clock)
    adapter = Scripted(apply=apply)
    adapter.kinds = frozenset({"vault"})
    assert fuzz(adapter, "--seed=1", "--seconds=60").code == 1
    assert 6 < len(runs) <= 13


def test_a_finding_overwrites_nothing(fuzz, tmp_path):
    adapter = mutant("leaks-memory-stores", "memory_store")
    flags = ("--seed=1", "--max-findings=1", "--shrink-runs=1")
    fuzz(adapter, *flags)
    (first,) = tmp_path.glob("*.yaml")
    first.write_text("mine")
    first.with_stem(f"{first.stem}_2").symlink_to(tmp_path / "elsewhere")
    fuzz(adapter, *flags)
    assert first.read_text() == "mine"
    assert not (tmp_path / "elsewhere").exists()
    assert first.with_stem(f"{first.stem}_3").is_file()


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
    command = [sys.executable, script, "--jobs=1", "--iterations=400", f"--out={tmp_path}", *names]
    out = subprocess.check_output(command, text=True)
    assert "killed 4 of 4" in out
    assert "within 3 resources and 3 steps: 4 of 4" in out
