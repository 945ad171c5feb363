"""Results of real runs for the tests of reports, and ways to vary them."""

import dataclasses

import conformance
from tests.support.cli import cli
from tests.support.verdicts import CASE, write_project

HOSTILE = "</pre><script>alert(1)</script> ]]> \x00\x1b[31m ``` @team | & {{7*7}}"

TWO_STEPS = """\
schema: 1
name: renames a vault
resources:
  keys: {kind: vault, body: {display_name: "cf-{run}-keys"}}
steps:
  - description: create the vault
  - description: rename the vault
    change:
      keys: {body: {display_name: "cf-{run}-renamed"}}
    expect:
      remote:
        keys: {display_name: "cf-{run}-other"}
"""
WRONG_PLAN = """\
schema: 1
name: expects no change
resources:
  keys: {kind: vault, body: {display_name: "cf-{run}-keys"}}
steps:
  - expect:
      plan: {keys: noop}
"""


def rewrite(source, target, change):
    results = [changed for r in conformance.read_results(source) if (changed := change(r))]
    conformance.write_results(results, target)


def vary(source, target, **fields):
    rewrite(source, target, lambda result: dataclasses.replace(result, **fields))


def with_failure(result, **fields):
    failures = tuple(dataclasses.replace(failure, **fields) for failure in result.failures)
    return dataclasses.replace(result, failures=failures)


def run_every_verdict(root):
    """Write run.json, good.json and bad.json. The current folder must be `root`."""
    write_project(root)
    specs = ("reference", "advisory.adapter.yaml", "known.adapter.yaml", "broken:Crashing")
    cli("run", "cases", *(f"--adapter={spec}" for spec in specs), "--json=run.json")
    for name in ("good", "bad"):
        cli("run", f"cases/{name}.yaml", f"--json={name}.json")


def run_two_causes(root):
    """Write red.json, in which three cases share one cause and a fourth has another."""
    (root / "red").mkdir()
    (root / "red/fine.yaml").write_text(CASE.format(name="is fine", extra="", expected="keys"))
    for name in ("short", "twin"):
        (root / f"red/{name}.yaml").write_text(CASE.format(name=name, extra="", expected="other"))
    (root / "red/long.yaml").write_text(TWO_STEPS)
    (root / "red/plan.yaml").write_text(WRONG_PLAN)
    options = ("--adapter=reference", "--adapter-option=name=mine")
    outcome = cli("run", "red", *options, "--json=red.json")
    assert outcome.code == 1, outcome.err
    (root / "red.txt").write_text(outcome.out)
