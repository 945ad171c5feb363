"""`conformance fuzz` searches for bugs with generated cases."""

import argparse
import dataclasses
import random
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from conformance._authoring.fuzz.driver import Budget, Campaign, Finding, fuzz
from conformance._authoring.fuzz.saving import save
from conformance._base.errors import UsageError
from conformance._base.signals import cancel_on_signals
from conformance._engine.family.families import fuzzer_for
from conformance._engine.model.implementation import Implementation
from conformance._engine.model.options import Options
from conformance._engine.parity import PARITY
from conformance._engine.results.result import Verdict, missing_result
from conformance._frontends.cli import _shared
from conformance._reports.plain.text import failure_lines, printable


def configure(parser: argparse.ArgumentParser) -> None:
    add, count = parser.add_argument, _shared.positive_int
    _shared.add_adapter_flags(parser)
    add("--seed", type=int, metavar="N", help="repeats an earlier run (default: a new one)")
    add(
        "--iterations",
        type=count,
        metavar="N",
        help=f"cases to generate (default: {Budget.iterations}, or no limit with --seconds)",
    )
    add(
        "--seconds",
        type=_shared.seconds,
        help="search for this long; shrinking takes at most as long again",
    )
    add("--max-findings", type=count, metavar="N", help="stop after this many causes")
    add(
        "--shrink-runs",
        type=count,
        default=Budget.shrink_runs,
        metavar="N",
        help="smaller cases to try for each finding (default: %(default)s)",
    )
    add(
        "--out",
        type=Path,
        default=Path("conformance-findings"),
        metavar="DIR",
        help="where findings are written (default: %(default)s)",
    )
    add("--grammar", type=Path, metavar="FILE", help="what to generate, for command cases")
    _shared.add_timeout_flag(parser, "tool", Options.timeout)


def main(args: argparse.Namespace) -> int:
    if args.out.exists() and not args.out.is_dir():
        raise UsageError(f"{args.out} is a file; give --out a folder")
    adapters = _shared.adapters_from(args)
    fuzzer = fuzzer_for(adapters, args.grammar)
    seed = random.randrange(10**6) if args.seed is None else args.seed
    budget = Budget(
        iterations=args.iterations or (None if args.seconds else Budget.iterations),
        seconds=args.seconds,
        shrink_runs=args.shrink_runs,
        findings=args.max_findings,
    )

    def report(finding: Finding) -> None:
        lines = _describe(finding, save(finding, args.out, seed), args, adapters)
        print(printable("\n  ".join(lines)), flush=True)

    print(f"seed {seed}", flush=True)
    with cancel_on_signals() as cancelled:
        campaign = fuzz(
            fuzzer,
            adapters,
            seed=seed,
            budget=budget,
            timeout=args.timeout,
            on_finding=report,
            cancelled=cancelled,
        )
    print(printable("\n".join(_summary(campaign, adapters))))
    return _exit_code(campaign, adapters)


def _describe(
    finding: Finding, path: Path, args: argparse.Namespace, adapters: Sequence[Implementation]
) -> Iterator[str]:
    who, cause = finding.cause
    yield f"FOUND [{who}] {cause} (iteration {finding.iteration})"
    steps = ("",) * len(finding.example.data.get("steps", ()))
    result = dataclasses.replace(missing_result("", "", adapter=who, path=str(path)), steps=steps)
    # The failure's line is that of a file that nobody will see.
    for text in failure_lines(result, dataclasses.replace(finding.example.failure, line=None)):
        yield from text.splitlines()
    words = ["conformance", "run", str(path)]
    if who == PARITY:
        words.append("--parity")
    for adapter, (spec, options) in zip(adapters, _shared.adapter_specs(args), strict=True):
        if who in (PARITY, adapter.name):
            words += ["--adapter", spec, *(f"--adapter-option={k}={v}" for k, v in options.items())]
    yield f"to reproduce: {shlex.join(words)}"


def _summary(campaign: Campaign, adapters: Sequence[Implementation]) -> Iterator[str]:
    for (name, description), count in campaign.known.most_common():
        yield f"{count:5} x [{name}] known: {' '.join(description.split())}"
    for finding in campaign.findings:
        yield f"{finding.count:5} x [{finding.cause.adapter}] {finding.cause.text}"
    for adapter in adapters:
        if declined := campaign.verdicts[adapter.name, Verdict.UNSUPPORTED]:
            yield f"{adapter.name} could not express {declined} of the cases"
    ending = " (interrupted)" if campaign.interrupted else ""
    yield f"iterations: {campaign.iterations}{ending}, findings: {len(campaign.findings)}"


def _exit_code(campaign: Campaign, adapters: Sequence[Implementation]) -> int:
    blocking = [adapter.name for adapter in adapters if adapter.gate == "blocking"]
    if len(blocking) > 1:
        blocking.append(PARITY)
    if any(each.cause.adapter in blocking and not each.is_error for each in campaign.findings):
        return 1
    measured = {name for name, v in campaign.verdicts if v in (Verdict.PASSED, Verdict.FAILED)}
    errored = any(finding.is_error for finding in campaign.findings)
    return 3 if errored or campaign.interrupted or len(measured) < len(adapters) else 0
