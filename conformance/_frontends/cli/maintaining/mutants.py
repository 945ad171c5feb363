"""`conformance mutants`: measure cases by the buggy reconcilers that they fail."""

import argparse
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from conformance._authoring.mutation.damage import MechanicalMutant, mechanical_mutants
from conformance._authoring.mutation.measurement import Measurement, MutantRuns
from conformance._authoring.mutation.mechanical import MechanicalRuns
from conformance._base.errors import SetupError, UsageError
from conformance._base.signals import cancel_on_signals
from conformance._engine.loaders.cases import load
from conformance._engine.results.result import Result
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._format.values import choose_from
from conformance_adapters.mutants import MUTANTS, Mutant
from conformance_adapters.mutants.wire import tampering
from conformance_adapters.reference import ReferenceAdapter

# Some mechanical mutants send a request that means the same, so no suite kills them all.
_ENOUGH_PERCENT = 95


class _Score(NamedTuple):
    summary: str
    is_enough: bool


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
        measurement = Measurement(ReferenceAdapter(), args.jobs, cancelled)
        scores = []
        if written:
            cases = _without(measurement.not_passed(cases), cases)
            scores.append(_try_written(measurement, cases, written, first_kill=args.first_kill))
        if mechanical:
            scores.append(_try_mechanical(measurement, cases, mechanical))
    print("", *(score.summary for score in scores), sep="\n")
    return 0 if all(score.is_enough for score in scores) else 1


def _without(left_out: Iterable[Result], cases: Sequence[ReconcileCase]) -> list[ReconcileCase]:
    """Print why each case is left out, and return the others."""
    unusable = set()
    for result in left_out:
        print(f"left out  {result.case}: with the reference, {_why(result)}")
        unusable.add(result.case)
    if len(unusable) == len(cases):
        raise SetupError("the reference passes none of these cases, so none can kill a mutant")
    return [case for case in cases if case.id not in unusable]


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


def _try_written(
    measurement: Measurement,
    cases: Sequence[ReconcileCase],
    mutants: Sequence[Mutant],
    *,
    first_kill: bool,
) -> _Score:
    """Print what becomes of each mutant."""

    def runs_of(mutant: Mutant) -> MutantRuns:
        likeliest = _likeliest_first(mutant, cases)
        return measurement.try_cases(mutant.adapter(), likeliest, first_kill=first_kill)

    killed = 0
    for mutant, runs in zip(mutants, measurement.map(runs_of, mutants), strict=True):
        _print_runs(f"{mutant.name} [{mutant.bug_class}]: {mutant.description}", runs)
        if runs.killers:
            killed += 1
    share = _percent(killed, len(mutants))
    summary = f"killed {killed} of {len(mutants)} mutants ({share}%); cases used: {len(cases)}"
    return _Score(summary, killed == len(mutants))


def _likeliest_first(mutant: Mutant, cases: Sequence[ReconcileCase]) -> list[ReconcileCase]:
    def rank(case: ReconcileCase) -> tuple[bool, bool, int]:
        injects = not case.live or "faults" in case.vary
        return injects != mutant.needs_injection, mutant.bug_class.tag not in case.tags, case.effort

    return sorted((case for case in cases if case.kinds & mutant.kinds), key=rank)


def _try_mechanical(
    measurement: Measurement, cases: Sequence[ReconcileCase], mutants: Sequence[MechanicalMutant]
) -> _Score:
    """Print the survivors. The others are too many to list."""
    mechanical = MechanicalRuns(measurement, cases, tampering)
    _without(mechanical.not_passed.values(), cases)
    killers: list[Result] = []
    for mutant, runs in zip(mutants, measurement.map(mechanical.runs_of, mutants), strict=True):
        killers += runs.killers
        if not runs.killers:
            why = "no check noticed" if runs.tried else "no case sends such a request"
            _print_runs(f"{mutant.name} [mechanical]: {why}", runs)
    share = _percent(len(killers), len(mutants))
    refused = sum(killer.failures[0].check == "apply" for killer in killers)
    summary = (
        f"killed {len(killers)} of {len(mutants)} mechanical mutants ({share}%); "
        f"{refused} of them by a request that the service refused"
    )
    return _Score(summary, share >= _ENOUGH_PERCENT)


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
