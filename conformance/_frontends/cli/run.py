"""`conformance run`"""

import argparse
import fnmatch
import shlex
import sys
from collections.abc import Iterator
from pathlib import Path

from conformance._base.errors import InvalidInput, SetupError, UsageError
from conformance._base.signals import cancel_on_signals
from conformance._engine.case import Case
from conformance._engine.loading import check_paths
from conformance._engine.options import Options
from conformance._engine.parity import check_comparable, with_parity
from conformance._engine.result import Result, Verdict, exit_code
from conformance._engine.runner import run
from conformance._engine.store import write_results
from conformance._engine.tiers import NOT_RUN, Standing, Tiers, find_tiers, read_tiers, standings
from conformance._format.values import choose_from
from conformance._frontends.cli import _shared
from conformance._reports.progress import progress
from conformance._reports.text import describe_standing, printable, summary

_MAX_REPRODUCTIONS = 10


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="a case file, a folder, or @shipped for ours")
    _shared.add_adapter_flags(parser)
    add("--filter", action="append", metavar="GLOB", help="part of a case's id or name")
    add("--tag", action="append", help="only cases with one of these tags")
    add("--tier", help="run this tier's cases, and fail unless every one of them passes")
    add("--tier-file", type=Path, metavar="FILE", help="default: the nearest tiers.json")
    add("--jobs", type=_shared.positive_int, default=1, metavar="N", help="cases run at once")
    add("--parity", action="store_true", help="also compare the adapters with each other")
    add("--keep-going", action="store_true", help="carry on after a failed expectation")
    add(
        "--timeout",
        type=_shared.seconds,
        default=Options.timeout,
        metavar="SECONDS",
        help="for each call to the tool (default: %(default)g)",
    )
    add(
        "--model",
        action="append",
        type=_shared.pair,
        default=[],
        metavar="OLD=NEW",
        help="swap one model name for another",
    )
    add("--junit", type=_shared.output_file, metavar="FILE", help="write JUnit XML")
    add("--json", type=_shared.output_file, metavar="FILE", help="write results, for `report`")
    add("--artifacts", type=Path, metavar="DIR", help="keep files and traces of what did not pass")
    _shared.add_live_flags(parser)


def main(args: argparse.Namespace) -> int:
    options = Options(
        jobs=args.jobs,
        keep_going=args.keep_going,
        timeout=args.timeout,
        live=_shared.live_from(args),
        models=dict(args.model),
        artifacts=args.artifacts,
        observe=args.parity,
    )
    cases = _load(args.paths)
    tiers = _tiers(args, cases)
    cases = _select(args, cases)
    adapters = _shared.adapters_from(args)
    # Once for each name: a run with one target leaves out the same variants in every case.
    unused = {p.message: p for case in cases for p in case.unused_variants(adapters)}
    for warning in unused.values():
        print(warning, file=sys.stderr)
    if args.parity:
        check_comparable(adapters, options)
    total = len(cases) * (len(adapters) + args.parity)
    with cancel_on_signals() as cancelled, progress(total) as show:
        results = run(cases, adapters, options, on_result=show, cancelled=cancelled)
        claims = standings(results, tiers, args.tier)
        if args.parity:
            results = with_parity(cases, results, on_result=show)
    _write(args, results, claims)
    specs = dict(zip([a.name for a in adapters], _shared.adapter_specs(args), strict=True))
    broken = [r for r in results if r.verdict in (Verdict.FAILED, Verdict.ERRORED)]
    for result in [] if cancelled.is_set() else broken[:_MAX_REPRODUCTIONS]:
        words = _reproduction(args, result, specs)
        print(printable(f"to reproduce: {shlex.join(words)}"))
    print(summary(results))
    for claim in claims:
        if args.tier or NOT_RUN not in claim.counts:
            print(describe_standing(claim))
    blocking = {adapter.name for adapter in adapters if adapter.gate == "blocking"}
    unmet = args.tier and any(not claim.met and claim.adapter in blocking for claim in claims)
    if args.parity and not any(r.measured for r in results if r.adapter not in specs):
        print("no case ran with two adapters, so nothing was compared")
        return exit_code(results) or 3
    return exit_code(results) or int(bool(unmet))


def _load(paths: list[str]) -> list[Case]:
    checked = list(check_paths(paths))
    problems = [problem for _, found in checked for problem in found]
    if not all(case for case, _ in checked):
        raise InvalidInput(problems)
    for warning in problems:
        print(warning, file=sys.stderr)
    return [case for case, _ in checked if case]


def _tiers(args: argparse.Namespace, cases: list[Case]) -> Tiers:
    tiers = read_tiers(args.tier_file) if args.tier_file else find_tiers(c.path for c in cases)
    if args.tier and args.tier not in tiers:
        hint = choose_from(args.tier, tiers) if tiers else "pin it with `conformance tiers DIR`"
        raise UsageError(f"no tier named {args.tier!r} is pinned; {hint}")
    return tiers


def _select(args: argparse.Namespace, cases: list[Case]) -> list[Case]:
    """A filter or tag that selects nothing is an error: it is most likely a typo."""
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
    return any(fnmatch.fnmatchcase(text, f"*{pattern}*") for text in (case.id, case.name))


def _has_tag(case: Case, tag: str) -> bool:
    return tag in case.tags


def _write(args: argparse.Namespace, results: list[Result], claims: list[Standing]) -> None:
    if args.json:
        write_results(results, args.json, tiers=claims)
    if args.junit:
        from conformance._reports.junit import junit_xml

        args.junit.write_text(junit_xml(results), encoding="utf-8")


def _reproduction(
    args: argparse.Namespace, result: Result, specs: dict[str, tuple[str, dict[str, str]]]
) -> Iterator[str]:
    yield from ("conformance", "run", result.path)
    for spec, options in [specs[result.adapter]] if result.adapter in specs else specs.values():
        yield from ("--adapter", spec)
        yield from (f"--adapter-option={key}={value}" for key, value in options.items())
    if result.adapter not in specs:
        yield "--parity"
    yield from (f"--model={old}={new}" for old, new in args.model)
    if args.keep_going:
        yield "--keep-going"
    if args.timeout != Options.timeout:
        yield f"--timeout={args.timeout:g}"
    if args.live:
        yield from ("--live", f"--credentials={args.credentials}")
    if args.base_url:
        yield f"--base-url={args.base_url}"
    yield f"--artifacts={args.artifacts or 'conformance-artifacts'}"
