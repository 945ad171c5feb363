"""Results of real runs for the tests of reports, and ways to vary them."""

import dataclasses
from pathlib import Path

import conformance
from tests.support.cli import cli
from tests.support.verdicts import CASE, write_project

HOSTILE = "</pre><script>alert(1)</script> ]]> \x00\x1b[31m ``` @team | & {{7*7}}"

NAMES, PLANS, RETRIES = "Names are lost.", "Plans are wrong.", "Nothing is retried."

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


def every_report(*arguments):
    outcome = cli("report", *arguments, "--junit=a.xml", "--markdown=a.md", "--html=a.html")
    return [outcome.out, *(Path(f"a.{suffix}").read_text() for suffix in ("xml", "md", "html"))]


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


def write_bugs(target):
    """Write a run of two listed bugs and a missing defence. `red/long` shows both bugs."""
    results = {result.case: result for result in conformance.read_results("red.json")}

    def known(case, fault, **fields):
        result = with_failure(results[case], known=True, fault=fault, **fields)
        return dataclasses.replace(result, verdict=conformance.Verdict.KNOWN_FAILING, reason=fault)

    long = known("red/long", NAMES, check="apply")
    early = dataclasses.replace(long.failures[0], step=1, fault=PLANS, check="plan")
    both = {"failures": (early, *long.failures), "reason": f"{PLANS}\n{NAMES}"}
    varied = [
        results["red/fine"],
        known("red/short", NAMES),
        dataclasses.replace(long, **both, steps=(*long.steps, "", ""), steps_not_run=(3, 4)),
        known("red/plan", PLANS),
        known("red/twin", RETRIES, hardening=True),
    ]
    conformance.write_results(varied, target)


def write_variations(target, count=20):
    """Write a case that holds as written, and fails alike in many variations."""
    [bad] = conformance.read_results("bad.json")
    variations = [
        conformance.Variation(
            name=f"step 2, update of vault {n} refused",
            steps=("make it", "refuse the update", "apply cleanly"),
            triggers=("It is declared.", f"Injected fault: update {n} is refused.", ""),
            inputs={"step-2/main.tf": "old = 1", "step-3/main.tf": f"spelled = {n}"},
            case=f"schema: 1\nname: ordinary {n}\n",
        )
        for n in range(1, count + 1)
    ]
    failures = tuple(
        dataclasses.replace(bad.failures[0], variation=each.name, step=3, line=None)
        for each in variations
    )
    held = conformance.Variation(name="spelling unknown", steps=bad.steps)
    fields = {"failures": failures, "variations": (held, *variations), "inputs": {}}
    conformance.write_results(
        [dataclasses.replace(bad, **fields, traced=variations[0].name)], target
    )


def write_reach(target, measured, cases=None):
    """Write a result for each shipped case. The first fails as listed, and hides two cells."""
    [good], [bad] = map(conformance.read_results, ("good.json", "bad.json"))
    mapped = {"vault.display_name": ("set", "change"), "vault.metadata": ("set", "clear")}
    table = {"mapped": mapped | {"skill.files": ("set",)}, "unmapped": ("data source x_file",)}
    root = conformance.shipped_cases()
    first, *rest = sorted(f"cases/{p.parent.name}/{p.stem}" for p in root.glob("*/*.yaml"))[:cases]
    known = dataclasses.replace(
        with_failure(bad, known=True, fault=NAMES),
        case=first,
        verdict=conformance.Verdict.KNOWN_FAILING,
        reason=NAMES,
        reach=conformance.Reach(**table, hidden=("vault.display_name change", "skill.files set")),
        left_out=("The deployment is left out.",),
    )
    reach = conformance.Reach(**table, measured=measured)
    passes = (dataclasses.replace(good, case=case, tier=None, reach=reach) for case in rest)
    conformance.write_results([known, *passes], target)
