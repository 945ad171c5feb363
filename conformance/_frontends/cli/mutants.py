"""`conformance mutants`: measure cases by the faulty reconcilers that they fail."""

import argparse
from collections.abc import Sequence
from fnmatch import fnmatchcase

from conformance._base.errors import SetupError, UsageError
from conformance._base.signals import cancel_on_signals
from conformance._engine.loading import load
from conformance._engine.result import Result
from conformance._families.reconcile.case import ReconcileCase
from conformance._format.values import choose_from
from conformance._frontends.cli.hunt import Fate, Hunt
from conformance_adapters.mutants import MUTANTS, Mutant


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="case files or folders")
    parser.add_argument(
        "--first-kill", action="store_true", help="stop at the first case that kills each mutant"
    )
    parser.add_argument(
        "--mutant",
        action="append",
        metavar="GLOB",
        help="only the mutants whose name or fault class matches; repeatable",
    )
    parser.add_argument("--jobs", type=int, default=4, metavar="N", help="runs at once (default 4)")


def main(args: argparse.Namespace) -> int:
    if args.jobs < 1:
        raise UsageError("--jobs takes 1 or more")
    mutants = _chosen(args.mutant or ["*"])
    cases = [case for case in load(*args.paths) if isinstance(case, ReconcileCase)]
    if not cases:
        raise UsageError("mutants are reconcilers, and these paths hold no reconcile case")
    with cancel_on_signals() as cancelled:
        hunt = Hunt(cases, args.jobs, cancelled)
        for result in hunt.left_out:
            print(f"left out  {result.case}: with the reference, {_why(result)}")
        if not hunt.cases:
            raise SetupError("the reference passes none of these cases, so none can kill a mutant")
        killed = 0
        for fate in hunt.fates(mutants, first_kill=args.first_kill):
            print(_describe(fate), flush=True)
            killed += bool(fate.killers)
        vacuous = hunt.vacuous()
    print()
    for case in vacuous:
        print(f"vacuous   {case}: passes against a tool that does nothing")
    # Rounded down, so that 100% never hides a survivor.
    share = 100 * killed // len(mutants)
    print(f"killed {killed} of {len(mutants)} mutants ({share}%); cases used: {len(hunt.cases)}")
    return 0 if killed == len(mutants) else 1


def _chosen(globs: Sequence[str]) -> list[Mutant]:
    def matches(mutant: Mutant, glob: str) -> bool:
        return fnmatchcase(mutant.name, glob) or fnmatchcase(mutant.fault_class, glob)

    for glob in globs:
        if not any(matches(mutant, glob) for mutant in MUTANTS):
            known = {name for mutant in MUTANTS for name in (mutant.name, str(mutant.fault_class))}
            raise UsageError(f"no mutant matches {glob!r}; {choose_from(glob, known)}")
    return [mutant for mutant in MUTANTS if any(matches(mutant, glob) for glob in globs)]


def _describe(fate: Fate) -> str:
    mutant = fate.mutant
    state = "killed" if fate.killers else "SURVIVED"
    lines = [f"{state:9} {mutant.name} [{mutant.fault_class}]: {mutant.description}"]
    lines += [f"          by {result.case} ({_where(result)})" for result in fate.killers]
    lines += [f"          no kill in {result.case}: {_why(result)}" for result in fate.errors]
    return "\n".join(lines)


def _where(result: Result) -> str:
    failure = result.failures[0]
    return failure.check if failure.step is None else f"step {failure.step}, {failure.check}"


def _why(result: Result) -> str:
    detail = result.reason or _where(result)
    return f"{result.verdict} ({' '.join(detail.split())})"
