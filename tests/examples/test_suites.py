"""Each example suite fails a broken tool. Bazel runs them with the working ones."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import conformance
from tests.support.cli import cli
from tests.support.commands import write_target
from tests.support.tools import conda_tool

pytestmark = pytest.mark.slow

EXAMPLES = Path(__file__).parents[2] / "examples"
STREAMS, PARITY, SANDBOX, SURFACES = (
    EXAMPLES / name for name in ("streams", "parity", "sandbox", "surfaces")
)


def failing(cases, *flags, results):
    outcome = cli("run", cases, *flags, "--jobs=2", "--json", results)
    assert outcome.code == 1, outcome
    return {
        Path(result.case).name
        for result in conformance.read_results(results)
        if result.verdict == "failed"
    }


def manifest(path):
    return yaml.safe_load(path.read_text())


def script_output(*words):
    return subprocess.check_output([sys.executable, *words], text=True)


def test_streams_fails_a_driver_that_ignores_the_kill_switch_and_the_token_limit(tmp_path):
    script = 'unset MODEL_REQUESTS; exec "$0" "$@" --max-tokens=999'
    target = write_target(
        tmp_path,
        command=["/bin/sh", "-c", script, sys.executable, str(STREAMS / "anthropic_driver.py")],
        capabilities=manifest(STREAMS / "anthropic-python.adapter.yaml")["capabilities"],
    )
    chosen = [f"--filter=cases/{name}" for name in ("kill-switch", "token-limit", "text")]
    found = failing(STREAMS / "cases", "--adapter", target, *chosen, results=tmp_path / "r.json")
    assert found == {"kill-switch", "token-limit"}


@pytest.fixture
def jq_and_jaq():
    return [
        flag
        for name, version in (("jq", "1.8.2"), ("jaq", "2.3.0"))
        for flag in (
            f"--adapter={PARITY / name}.adapter.yaml",
            f"--adapter-option=program={conda_tool(name, version, name)}",
        )
    ]


def test_parity_names_a_jq_that_escapes_all_but_ascii(tmp_path, jq_and_jaq):
    broken = write_target(tmp_path, "broken", command=[str(conda_tool("jq", "1.8.2", "jq")), "-a"])
    outcome = cli("run", PARITY / "cases/text.yaml", *jq_and_jaq, "--adapter", broken, "--parity")
    assert outcome.code == 1
    assert "stdout: broken is the odd one out, against jq, jaq" in outcome.out


def test_argv_fuzzing_shrinks_a_real_divergence(tmp_path, jq_and_jaq):
    grammar = f"--grammar={PARITY / 'grammar.yaml'}"
    assert cli("fuzz", *jq_and_jaq, grammar, "--seed=1", "--out", tmp_path).code == 1
    (found,) = tmp_path.glob("*stdout*")
    assert len(manifest(found)["steps"][0]["args"]) == 1
    assert cli("run", found, *jq_and_jaq, "--parity").code == 1


def test_the_floats_are_those_of_the_seed():
    assert script_output(PARITY / "floats.py") == (PARITY / "cases/floats.yaml").read_text()


def test_sandbox_fails_a_backend_that_shares_the_network(tmp_path):
    args = manifest(SANDBOX / "bubblewrap.adapter.yaml")["args"]
    bwrap = str(conda_tool("bubblewrap", "0.11.1", "bwrap"))
    target = write_target(tmp_path, command=[bwrap], args=[args[0], "--share-net", *args[1:]])
    flags = ("--adapter", target, "--tier=core")
    assert failing(SANDBOX / "cases", *flags, results=tmp_path / "r.json") == {"host-loopback"}


def test_each_sandbox_property_fails_without_isolation_or_is_exempt():
    cases = conformance.load(SANDBOX / "cases")
    results = conformance.run(cases, conformance.load_adapter(SANDBOX / "nothing.adapter.yaml"))
    assert [result.verdict for result in results] == [
        "passed" if "exempt" in case.tags else "known-failing" for case in cases
    ]
    assert cli("tiers", SANDBOX / "cases", "--check").code == 0


@pytest.fixture
def this_python(monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")


def test_surfaces_fails_one_that_drops_its_options(tmp_path):
    script = 'exec "$0" "$1" cli'
    target = write_target(
        tmp_path,
        command=["/bin/sh", "-c", script, sys.executable, str(SURFACES / "driver.py")],
        capabilities=["verdicts", "tags", "gates"],
    )
    found = failing(SURFACES / "cases", "--adapter", target, results=tmp_path / "r.json")
    assert found == {"select-by-tag", "advisory-gate"}


def test_the_capability_matrix_is_fresh(tmp_path, this_python):
    adapters = [f"--adapter={path}" for path in SURFACES.glob("*.adapter.yaml")]
    assert cli("run", SURFACES / "cases", *adapters, "--json", tmp_path / "r.json").code == 0
    table = script_output(SURFACES / "matrix.py", tmp_path / "r.json")
    assert table in (SURFACES / "README.md").read_text(), f"paste this into the README:\n{table}"
