"""Fuzzes each mutant that needs no injected fault, and prints how soon and how small it falls.

Usage: fuzz_mutants.py [--seed N] [--iterations N] [--jobs N] [--out DIR] [GLOB]...
"""

import argparse
import statistics
from concurrent.futures import ProcessPoolExecutor
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from typing import NamedTuple

from conformance._authoring.fuzz.driver import Budget, fuzz
from conformance._authoring.fuzz.saving import save
from conformance._engine.family.families import fuzzer_for
from conformance._engine.loaders.cases import load_file
from conformance._engine.results.result import Verdict
from conformance._engine.run.runner import run
from conformance_adapters.mutants import MUTANTS
from conformance_adapters.reference import ReferenceAdapter


class Kill(NamedTuple):
    iteration: int
    resources: int
    steps: int
    cause: str


def first_kill(name: str, seed: int, iterations: int, out: Path) -> Kill | None:
    """Return the first finding, if its saved file fails the mutant and passes the reference."""
    adapter = next(mutant for mutant in MUTANTS if mutant.name == name).adapter()
    budget = Budget(iterations=iterations, findings=1)
    for finding in fuzz(fuzzer_for([adapter]), [adapter], seed=seed, budget=budget).findings:
        case = load_file(save(finding, out, seed))
        verdicts = [result.verdict for result in run([case], [adapter, ReferenceAdapter()])]
        if not finding.is_error and verdicts == [Verdict.FAILED, Verdict.PASSED]:
            data = finding.example.data
            changed = (name for step in data["steps"] for name in step.get("change", ()))
            resources = len({*data["resources"], *changed})
            return Kill(finding.iteration, resources, len(data["steps"]), finding.cause.text)
    return None


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("globs", nargs="*", default=["*"])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--iterations", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--out", type=Path, default=Path("conformance-findings"))
    args = parser.parse_args()
    names = [
        mutant.name
        for mutant in MUTANTS
        if not mutant.needs_injection and any(fnmatchcase(mutant.name, g) for g in args.globs)
    ]
    one = partial(first_kill, seed=args.seed, iterations=args.iterations, out=args.out)
    kills = []
    with ProcessPoolExecutor(args.jobs) as pool:
        for name, kill in zip(names, pool.map(one, names), strict=True):
            print(f"{name:36} {kill or 'SURVIVED'}", flush=True)
            kills += [kill] if kill else []
    print(f"killed {len(kills)} of {len(names)} ({100 * len(kills) // len(names)}%)")
    if kills:
        small = sum(kill.resources <= 3 and kill.steps <= 3 for kill in kills)
        print(f"median iteration: {statistics.median(kill.iteration for kill in kills):g}")
        print(f"most resources: {max(kill.resources for kill in kills)}")
        print(f"within 3 resources and 3 steps: {small} of {len(kills)}")


if __name__ == "__main__":
    main()
