import json

import pytest

from conformance import shipped_cases
from tests.support.cases import WRITER, write_case
from tests.support.cli import cli


def core(name, extra=""):
    return f"tier: core\n{extra}\n{WRITER.replace('a sample', name)}"


@pytest.fixture
def suite(tmp_path):
    for name in "ab":
        write_case(tmp_path, head=core(name), name=f"suite/{name}.yaml")
    write_case(tmp_path, name="suite/optional.yaml")
    write_case(tmp_path, "- expect: {requests: [{action: create, count: 1}]}", name="suite/s.yaml")
    assert cli("tiers", tmp_path / "suite").code == 0
    return tmp_path / "suite"


def test_a_tier_is_met_by_passing_all_of_it(suite, tmp_path):
    code, out, _ = cli("run", suite, "--tier", "core", "--json", tmp_path / "results.json")
    assert code == 0
    assert "reference meets the tier core (2 cases" in out
    (claim,) = json.loads((tmp_path / "results.json").read_text())["tiers"]
    assert claim["met"]
    assert f"core: 2 cases, digest {claim['digest']}" in cli("tiers", suite, "--check").out


def test_simulator_only_cases_are_a_tier_of_their_own(suite):
    assert "meets the tier simulator (1 cases" in cli("run", suite).out


@pytest.mark.parametrize(
    ("extra", "counts"),
    [
        ("skip: {reference: no time}", "1 passed, 1 skipped"),
        ("requires: [x-teleport]", "1 passed, 1 unsupported"),
    ],
)
def test_nothing_skips(suite, extra, counts):
    write_case(suite, head=core("b", extra), name="b.yaml")
    cli("tiers", suite)
    code, out, _ = cli("run", suite, "--tier", "core")
    assert code == 1
    assert "does not meet" in out
    assert counts in out


def test_a_known_failure_does_not_meet_it(suite, tmp_path, monkeypatch):
    monkeypatch.chdir(suite.parent)
    write_case(suite, "- expect: {plan: {}}", head=core("b"), name="b.yaml")
    cli("tiers", suite)
    cli("run", suite / "b.yaml", "--json=r.json")
    cli("report", "r.json", "--known-failures=known-failures.yaml")
    manifest = tmp_path / "tool.adapter.yaml"
    manifest.write_text("{schema: 1, uses: reference, known_failures: known-failures.yaml}")
    assert cli("run", suite, "--adapter", manifest).code == 0
    code, out, _ = cli("run", suite, "--adapter", manifest, "--tier", "core")
    assert code == 1
    assert "1 known-failing, 1 passed" in out


def test_a_partial_set_cannot_claim_it(suite):
    for selection in ([suite / "a.yaml"], [suite, "--filter", "suite/a"]):
        code, out, _ = cli("run", *selection, "--tier", "core")
        assert code == 1
        assert "1 not run, 1 passed" in out


def test_a_changed_case_cannot_claim_it_but_a_reformatted_one_can(suite):
    path = suite / "a.yaml"
    path.write_text(f"# A comment.\n{path.read_text()}")
    assert cli("run", suite, "--tier", "core").code == 0
    path.write_text(path.read_text().replace("Be brief.", "Be long."))
    code, out, _ = cli("run", suite, "--tier", "core")
    assert code == 1
    assert "1 not in the pinned set, 1 not run, 1 passed" in out
    assert cli("tiers", suite, "--check").code == 1


def test_an_unknown_tier(suite):
    code, _, err = cli("run", suite, "--tier", "cor")
    assert code == 2
    assert "did you mean 'core'" in err


def test_the_shipped_pins_are_fresh():
    code, _, err = cli("tiers", shipped_cases(), "--check")
    assert code == 0, err
