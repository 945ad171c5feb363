"""Every file that a release wrote or shipped still opens whole."""

import dataclasses
import json
import re
import shutil

import pytest
import yaml

import conformance
from tests.support.cli import cli

pytestmark = pytest.mark.xdist_group("compatibility")

DIGESTS = """
import conformance, json, sys
print(json.dumps({case.id: case.digest for case in conformance.load(*sys.argv[1:])}))
"""
WRONG = """\
schema: 1
name: expects another name
resources: {keys: {kind: vault, body: {display_name: "cf-{run}-keys"}}}
steps: [{expect: {remote: {keys: {display_name: other}}}}]
"""
# These released cases hold a value that the service refuses. The changelog has their upgrade step.
REFUSED = {
    "cases/deployments/async-tools": "does not support async tools",
    "cases/transitions/deployment-limits": "does not support async tools",
    "cases/transitions/environment-networking": "is an internationalized name",
}


def test_its_cases_load_with_the_same_ids_and_digests(release):
    folders = [release.root / "cases", *release.root.glob("examples/*/cases")]
    then = json.loads(release.python("-c", DIGESTS, *folders).stdout)
    assert len(then) > 116
    assert {case.id: case.digest for case in conformance.load(*folders)} == then


def test_its_shipped_case_ids_stay(release):
    then = {case.id for case in conformance.load(release.root / "cases")}
    assert then <= {case.id for case in conformance.load(conformance.shipped_cases())}


@pytest.mark.slow
def test_its_cases_pass_unless_the_service_refuses_their_values(release, tmp_path):
    outcome = cli("run", release.root / "cases", "--jobs", "4", "--json", tmp_path / "run.json")
    for result in conformance.read_results(tmp_path / "run.json"):
        if refusal := REFUSED.get(result.case):
            assert refusal in result.failures[0].actual
        else:
            assert result.verdict is conformance.Verdict.PASSED, conformance.describe(result)
    assert "reference meets the tier core" in outcome.out


def test_its_manifests_and_known_failure_lists_open(release, tmp_path):
    manifests = list(release.root.glob("examples/*/*.adapter.yaml"))
    lists = list(release.root.rglob("*known-failures.yaml"))
    assert manifests
    assert lists
    for manifest in manifests:
        assert conformance.load_adapter(manifest).name in manifest.name
    for stored in lists:
        copy = shutil.copy(stored, tmp_path / "known-failures.yaml")
        cli("run", release.root / "examples/adapter/vault.yaml", "--json", tmp_path / "run.json")
        assert cli("report", tmp_path / "run.json", "--known-failures", copy).code == 0
        assert contents(copy) >= contents(stored)


def contents(path):
    """Return a list's comments, and each of its cases with its description."""
    found = set(re.findall(r"(?m)^ *(#.*)", path.read_text()))
    for entry in yaml.safe_load(path.read_text())["failures"]:
        for item in entry.get("cases") or [entry]:
            found.add((item if isinstance(item, str) else item["case"], entry["fault"]))
    return found


def test_its_tables_say_every_field_that_they_said(release):
    tables = list(release.root.rglob("*.provider.yaml"))
    assert tables
    for table in tables:
        adapter = ("--adapter", "terraform", f"--adapter-option=provider={table}")
        then = release.python("-m", "conformance", "surface", *adapter).stdout.splitlines()[-1]
        assert " mapped, " in then
        assert cli("surface", *adapter).out.splitlines()[-1] == then


def test_the_results_that_it_writes_open_whole(release, tmp_path):
    (tmp_path / "wrong.yaml").write_text(WRONG)
    stored = tmp_path / "results.json"
    cases = ("cases/vaults/drift.yaml", tmp_path / "wrong.yaml")
    assert release.python("-m", "conformance", "run", *cases, "--json", stored).returncode == 1
    then = json.loads(stored.read_text())["results"]
    now = [dataclasses.asdict(result) for result in conformance.read_results(stored)]
    assert then[1]["requests"]
    assert holds(json.loads(json.dumps(now)), then)
    assert cli("report", stored, "--baseline", stored, "--html", tmp_path / "page.html").code == 1


def holds(now, then):
    """Say whether `now` is `then`, with more keys at most."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then
