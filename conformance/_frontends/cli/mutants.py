"""`conformance mutants`: measure cases by the buggy reconcilers that they fail."""

import argparse
from collections.abc import Sequence
from fnmatch import fnmatchcase

from conformance._authoring.mutation.damage import MechanicalMutant, mechanical_mutants
from conformance._authoring.mutation.measurement import Measurement, MutantRuns
from conformance._authoring.mutation.mechanical import try_mechanical
from conformance._base.errors import SetupError, UsageError
from conformance._base.signals import cancel_on_signals
from conformance._engine.loading import load
from conformance._engine.result import Result
from conformance._families.reconcile.case import ReconcileCase
from conformance._format.values import choose_from
from conformance_adapters.mutants import MUTANTS, Mutant
from conformance_adapters.mutants.wire import tampering
from conformance_adapters.reference import ReferenceAdapter

# Some mechanical mutants send a request that means the same, so no suite kills them all.
_ENOUGH_PERCENT = 95


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="case files or folders")
    parser.add_argument(
        "--first-kill", action="store_true", help="stop at the first case that kills each mutant"
    )
    parser.add_argument(
        "--mutant",
        action="append",
        metavar="GLOB",
        help="only the mutants whose name or class matches, or `written` or `mechanical`; "
        "repeatable",
    )
    parser.add_argument("--jobs", type=int, default=4, metavar="N", help="runs at once (default 4)")


def main(args: argparse.Namespace) -> int:
    if args.jobs < 1:
        raise UsageError("--jobs takes 1 or more")
    cases = [case for case in load(*args.paths) if isinstance(case, ReconcileCase)]
    if not cases:
        raise UsageError("mutants are reconcilers, and these paths hold no reconcile case")
    written, mechanical = _chosen(args.mutant or ["*"], cases)
    with cancel_on_signals() as cancelled:
        measurement = Measurement(cases, ReferenceAdapter(), args.jobs, cancelled)
        for result in measurement.left_out:
            print(f"left out  {result.case}: with the reference, {_why(result)}")
        if not measurement.cases:
            raise SetupError("the reference passes none of these cases, so none can kill a mutant")
        killed = _try_written(measurement, written, first_kill=args.first_kill)
        killers = _try_mechanical(measurement, mechanical)
        vacuous = measurement.vacuous()
    print()
    for case in vacuous:
        print(f"vacuous   {case}: passes against a tool that does nothing")
    if written:
        share = _percent(killed, len(written))
        used = len(measurement.cases)
        print(f"killed {killed} of {len(written)} mutants ({share}%); cases used: {used}")
    enough = True
    if mechanical:
        share = _percent(len(killers), len(mechanical))
        refused = sum(killer.failures[0].check == "apply" for killer in killers)
        print(
            f"killed {len(killers)} of {len(mechanical)} mechanical mutants ({share}%); "
            f"{refused} of them by a request that the service refused"
        )
        enough = share >= _ENOUGH_PERCENT
    return 0 if killed == len(written) and enough else 1


def _chosen(
    globs: Sequence[str], cases: Sequence[ReconcileCase]
) -> tuple[list[Mutant], list[MechanicalMutant]]:
    def matches(words: Sequence[str], globs: Sequence[str]) -> bool:
        return any(fnmatchcase(word, glob) for word in words for glob in globs)

    kinds = sorted({kind for case in cases for kind in case.kinds})
    written = {each: (each.name, str(each.bug_class), "written") for each in MUTANTS}
    mechanical = {
        each: (each.name, "mechanical") for kind in kinds for each in mechanical_mutants(kind)
    }
    known = sorted({word for words in (*written.values(), *mechanical.values()) for word in words})
    for glob in globs:
        if not matches(known, [glob]):
            short = [word for word in known if (":" in word) == (":" in glob)]
            raise UsageError(f"no mutant matches {glob!r}; {choose_from(glob, short)}")
    return (
        [each for each, words in written.items() if matches(words, globs)],
        [each for each, words in mechanical.items() if matches(words, globs)],
    )


def _try_written(measurement: Measurement, mutants: Sequence[Mutant], *, first_kill: bool) -> int:
    """Print what became of each mutant, and return how many were killed."""

    def runs_of(mutant: Mutant) -> MutantRuns:
        cases = _likeliest_first(mutant, measurement.cases)
        return measurement.try_cases(mutant.adapter(), cases, first_kill=first_kill)

    killed = 0
    for mutant, runs in zip(mutants, measurement.map(runs_of, mutants), strict=True):
        _print_runs(f"{mutant.name} [{mutant.bug_class}]: {mutant.description}", runs)
        if runs.killers:
            killed += 1
    return killed


def _likeliest_first(mutant: Mutant, cases: Sequence[ReconcileCase]) -> list[ReconcileCase]:
    def rank(case: ReconcileCase) -> tuple[bool, bool, int]:
        size = sum(len(step.desired) for step in case.steps)
        return case.live == mutant.needs_injection, mutant.bug_class.tag not in case.tags, size

    return sorted((case for case in cases if case.kinds & mutant.kinds), key=rank)


def _try_mechanical(measurement: Measurement, mutants: Sequence[MechanicalMutant]) -> list[Result]:
    """Print the survivors, and return the result that killed each of the others."""
    killers: list[Result] = []
    for mutant, runs in zip(mutants, try_mechanical(measurement, mutants, tampering), strict=True):
        killers += runs.killers
        if not runs.killers:
            why = "no check noticed" if runs.tried else "no case sends such a request"
            _print_runs(f"{mutant.name} [mechanical]: {why}", runs)
    return killers


def _print_runs(title: str, runs: MutantRuns) -> None:
    state = "killed" if runs.killers else "SURVIVED"
    lines = [f"{state:9} {title}"]
    lines += [f"          by {result.case} ({_where(result)})" for result in runs.killers]
    lines += [f"          no kill in {result.case}: {_why(result)}" for result in runs.errors]
    print("\n".join(lines), flush=True)


def _percent(part: int, whole: int) -> int:
    # It is rounded down, so that 100% never hides a survivor.
    return 100 * part // whole


def _where(result: Result) -> str:
    failure = result.failures[0]
    return failure.check if failure.step is None else f"step {failure.step}, {failure.check}"


def _why(result: Result) -> str:
    detail = result.reason or _where(result)
    return f"{result.verdict} ({' '.join(detail.split())})"
