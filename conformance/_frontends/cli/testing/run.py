"""`conformance run` runs cases with adapters, and writes their results."""

import argparse
import contextlib
import dataclasses
import fnmatch
import sys
from pathlib import Path

from conformance._base.cores import usable_cores
from conformance._base.errors import SetupError, UsageError
from conformance._base.signals import cancel_on_signals
from conformance._engine.known.judging import KnownFailures
from conformance._engine.known.orphans import find_orphans
from conformance._engine.known.refreshing import is_new
from conformance._engine.loaders.cases import load_with_warnings
from conformance._engine.model.case import Case
from conformance._engine.model.implementation import Implementation
from conformance._engine.model.options import Options
from conformance._engine.model.shipped import listed_ids, shipped_cases
from conformance._engine.parity import PARITY, check_comparable, with_parity
from conformance._engine.results.result import Result, exit_code, idle_adapters
from conformance._engine.results.tiers import Standing, choose_tiers, standings
from conformance._engine.run.runner import Runner, check_adapters
from conformance._frontends.cli import _shared
from conformance._frontends.cli._stdout import Printer
from conformance._frontends.outputs import Outputs
from conformance._frontends.replays import describe_replays
from conformance._frontends.reproduction import with_reproduction
from conformance._frontends.updating import Target, Update
from conformance._reports.causes import describe_causes
from conformance._reports.plain.text import describe_standings, printable, summary
from conformance._reports.progress import progress
from conformance._reports.reach import describe_reach, describe_unmeasured, unmeasured


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="a case file, a folder, or @shipped for ours")
    _shared.add_adapter_flags(parser)
    add("--filter", action="append", metavar="GLOB", help="part of a case's id or name")
    add("--tag", action="append", help="only cases with one of these tags")
    add("--tier", help="run this tier's cases, and fail unless every one of them passes")
    add("--tier-file", type=Path, metavar="FILE", help="default: the nearest tiers.json")
    add("--update", action="store_true", help="write the known-failure list from this run")
    jobs = "cases run at once (default: the cores that this process may use)"
    add("--jobs", type=_shared.positive_int, metavar="N", help=jobs)
    add("--parity", action="store_true", help="also compare the adapters with each other")
    add(
        "--keep-going",
        action=argparse.BooleanOptionalAction,
        default=True,
        help="go on after a step that failed, which is the default",
    )
    add(
        "--import",
        action="store_true",
        dest="reimport",
        help="after each case's last step, have the tool forget every object and import it",
    )
    add("--spellings", action="store_true", help="run every case in each spelling of its files")
    _shared.add_timeout_flag(parser, "tool", Options.timeout)
    add(
        "--model",
        action="append",
        type=_shared.pair,
        default=[],
        metavar="OLD=NEW",
        help="swap one model name for another",
    )
    add("--junit", type=_shared.output_file, metavar="FILE", help="write JUnit XML")
    add(
        "--strict-junit",
        action="store_true",
        help="write the JUnit form that Jenkins' xUnit plugin accepts",
    )
    add("--json", type=_shared.output_file, metavar="FILE", help="write results, for `report`")
    add("--artifacts", type=Path, metavar="DIR", help="keep files and traces of what did not pass")
    _shared.add_live_flags(parser)


def begin_outputs(arguments: list[str]) -> None:
    """Mark the outputs as unfinished before anything can refuse the run, a bad flag included."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    for flag in ("--json", "--junit"):
        parser.add_argument(flag, type=Path, nargs="?")
    for switches in (["--strict-junit"], ["-h", "--help"]):
        parser.add_argument(*switches, action="store_true")
    with contextlib.suppress(argparse.ArgumentError):
        args, _ = parser.parse_known_args(arguments)
        # The full parser refuses these, in better words.
        paths = [
            p if p and p.suffix not in (".yaml", ".yml") else None for p in (args.json, args.junit)
        ]
        if not args.help:
            Outputs(paths[0], paths[1], args.strict_junit).begin()


def main(args: argparse.Namespace, target: Target | None = None) -> int:
    options = _options(args)
    suite, warnings = load_with_warnings(args.paths)
    # In a live run, the runner prints them.
    for warning in () if args.live else warnings:
        print(warning, file=sys.stderr)
    tiers = choose_tiers((case.path for case in suite), args.tier_file, args.tier)
    cases = _select(args, suite)
    adapters = [target.adapter] if target else _shared.adapters_from(args)
    check_adapters(adapters)
    update = Update(adapters, target) if args.update else None
    known = update.known if update else {a.name: KnownFailures.of_adapter(a) for a in adapters}
    runner = Runner(adapters, options, known)
    # Once for each name: a run with one adapter leaves out the same variants in every case.
    unused = {p.message: p for case in cases for p in case.unused_variants(adapters)}
    for warning in unused.values():
        print(warning, file=sys.stderr)
    if args.parity:
        check_comparable(adapters, options)
    printer = Printer()
    listed = [a for a in adapters if a.known_failures and not is_new(Path(a.known_failures))]
    results = _run(args, runner, cases, _orphans(args, listed, suite), printer, update)
    if target:
        results = [dataclasses.replace(result, reproduce=target.command) for result in results]
    claims = standings(
        (r for r in results if r.adapter != PARITY or not args.parity), tiers, args.tier
    )
    written = Outputs(args.json, args.junit, args.strict_junit).finish(results, claims)
    with printer.printing():
        _print_ending(args, results, claims, update)
    blocking = {adapter.name for adapter in adapters if adapter.gate == "blocking"}
    if status := exit_code(results):
        return status
    if args.tier and any(not claim.met and claim.adapter in blocking for claim in claims):
        return 1
    if unmeasured(results):
        return 3
    return 0 if written and not printer.failed and not (update and update.failed) else 3


def _options(args: argparse.Namespace) -> Options:
    if args.strict_junit and not args.junit:
        raise UsageError("--strict-junit is for --junit FILE; add it")
    return Options(
        # Each case of a live run holds billable objects, so more at once has to be asked for.
        jobs=args.jobs or (1 if args.live else usable_cores()),
        keep_going=args.keep_going,
        timeout=args.timeout,
        live=_shared.live_from(args),
        models=dict(args.model),
        artifacts=args.artifacts,
        observe=args.parity,
        reimport=args.reimport,
        spellings=args.spellings,
    )


def _run(
    args: argparse.Namespace,
    runner: Runner,
    cases: list[Case],
    orphans: list[Result],
    printer: Printer,
    update: Update | None,
) -> list[Result]:
    names = [adapter.name for adapter in runner.adapters]
    total = len(cases) * len([*names, PARITY] if args.parity else names)
    total += 0 if update else len(orphans)
    named = bool(args.filter) or len(cases) <= len(args.paths)
    with cancel_on_signals() as cancelled, progress(total, named=named) as show_progress:

        def show(result: Result) -> None:
            with printer.printing():
                show_progress(result)
            if printer.failed and not (args.json or args.junit):
                # Nobody would learn what the other cases do.
                cancelled.set()

        results = runner.run(cases, on_result=show, cancelled=cancelled)
        if update and not cancelled.is_set():
            results = update.write(results, orphans)
            orphans = orphans if update.failed else []
        if args.parity:
            results = with_parity(cases, results, on_result=show)
        for orphan in orphans:
            show(orphan)
    specs = dict(zip(names, _shared.adapter_specs(args), strict=True))
    return [*(with_reproduction(result, specs, runner.options) for result in results), *orphans]


def _orphans(
    args: argparse.Namespace, adapters: list[Implementation], suite: list[Case]
) -> list[Result]:
    """Return a failure for each known failure that names no case, unless cases are selected."""
    orphans = find_orphans(adapters, args.paths, suite)
    is_partial = args.filter or args.tag or args.tier
    spared = [f"warning: {r.failures[0].message}" for r in orphans.results if is_partial]
    for warning in (*spared, *orphans.warnings):
        print(printable(warning), file=sys.stderr)
    return [] if is_partial else orphans.results


def _print_ending(
    args: argparse.Namespace, results: list[Result], claims: list[Standing], update: Update | None
) -> None:
    if update:
        print(*update.summaries or ["no list was written"], sep="\n")
    if causes := describe_causes(results):
        print(causes)
    for line in describe_replays(results, args.artifacts) if args.artifacts else ():
        print(printable(line))
    print(*describe_reach(results), summary(results), sep="\n")
    for line in (*describe_standings(claims, args.tier), *describe_unmeasured(results)):
        print(line)
    for name in idle_adapters(results):
        if args.parity and name == PARITY:
            print("no case ran with two adapters, so nothing was compared")
        elif any(result.measured for result in results):
            print(f"{name} measured nothing: every case was skipped, unsupported or errored")


def _select(args: argparse.Namespace, cases: list[Case]) -> list[Case]:
    """Apply the flags. One that selects nothing is an error, since it is most likely a typo."""
    cases = [case for case in cases if args.tier in (None, case.tier)]
    if not cases:
        raise SetupError(f"none of these cases is in the tier {args.tier}")
    for flag, words, holds in (("--filter", args.filter, _is_named), ("--tag", args.tag, _has_tag)):
        for word in words or ():
            if not any(holds(case, word) for case in cases):
                raise SetupError(f"{flag} {word} selects no case")
        cases = [case for case in cases if not words or any(holds(case, word) for word in words)]
    return cases


def _is_named(case: Case, pattern: str) -> bool:
    names = (
        case.name,
        *listed_ids(case.id, shipped=Path(case.path).is_relative_to(shipped_cases())),
    )
    return any(fnmatch.fnmatchcase(text, f"*{pattern}*") for text in names)


def _has_tag(case: Case, tag: str) -> bool:
    return tag in case.tags
