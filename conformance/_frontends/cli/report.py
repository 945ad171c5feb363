"""`conformance report`"""

import argparse
from pathlib import Path

from conformance._base.errors import UsageError
from conformance._engine.result import Result, Verdict
from conformance._engine.store import write_results
from conformance._engine.tiers import NOT_RUN, Tiers, find_tiers, read_tiers
from conformance._format.values import choose_from
from conformance._frontends.cli._shared import output_file
from conformance._reports.overview import Overview
from conformance._reports.sources import HARNESS, Key, gather, key
from conformance._reports.text import describe_standing, gist, headline, printable, summary

_FORMATS = {
    "junit": "write JUnit XML",
    "markdown": "write a summary for a pull request",
    "html": "write a self-contained page",
    "json": "write the merged results, to keep as a baseline",
}
_MAX_LISTED = 20


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    sources = "a results file, a folder of them, or bazel-testlogs"
    add("paths", nargs="+", type=Path, metavar="PATH", help=sources)
    for name, summary_line in _FORMATS.items():
        add(f"--{name}", type=output_file, metavar="FILE", help=summary_line)
    add("--baseline", action="append", type=Path, metavar="PATH", help="a run to compare with")
    add("--tier", help="fail unless every case of this tier is there and passed")
    add("--tier-file", type=Path, metavar="FILE", help="default: the nearest tiers.json")


def main(args: argparse.Namespace) -> int:
    _check_outputs(args)
    baseline = _baseline(args.baseline) if args.baseline else None
    results = gather(args.paths)
    overview = Overview(results, _tiers(args, results), args.tier, baseline)
    _write(args, overview)
    _list([f"{headline(result)}: {gist(result)}" for result in overview.broken])
    for kind, changes in (overview.changes or {}).items():
        print(f"{len(changes)} {kind}")
        _list([printable(f"  {c.case} [{c.label}]: {c}") for c in changes])
    print(printable(summary(results)))
    for standing in overview.standings:
        if args.tier or NOT_RUN not in standing.counts:
            print(describe_standing(standing))
    return overview.exit_code


def _check_outputs(args: argparse.Namespace) -> None:
    taken = {path.resolve() for path in (*args.paths, *(args.baseline or ()))}
    for name in _FORMATS:
        if path := getattr(args, name):
            if path.resolve() in taken:
                raise UsageError(f"--{name} would overwrite {path}; name another file")
            taken.add(path.resolve())


def _baseline(paths: list[Path]) -> dict[Key, Verdict]:
    """Verdicts alone, so that two runs are never in memory together."""
    results = gather(paths)
    for gap in (result for result in results if result.adapter == HARNESS):
        print(f"the baseline is incomplete: {gist(gap)}")
    return {key(result): result.verdict for result in results if result.adapter != HARNESS}


def _tiers(args: argparse.Namespace, results: list[Result]) -> Tiers:
    paths = {result.path: None for result in results if result.path}
    tiers = read_tiers(args.tier_file) if args.tier_file else find_tiers(paths)
    if args.tier and args.tier not in tiers:
        hint = choose_from(args.tier, tiers) if tiers else "pin it with `conformance tiers DIR`"
        raise UsageError(f"no tier named {args.tier!r} is pinned; {hint}")
    return tiers


def _write(args: argparse.Namespace, overview: Overview) -> None:
    if args.json:
        write_results(overview.results, args.json, tiers=overview.standings)
    if args.junit:
        from conformance._reports.junit import junit_xml

        args.junit.write_text(junit_xml(overview.results), encoding="utf-8")
    if args.markdown:
        from conformance._reports.markdown import markdown

        args.markdown.write_text(markdown(overview), encoding="utf-8")
    if args.html:
        from conformance._reports.page import html_page

        with args.html.open("w", encoding="utf-8") as file:
            file.writelines(html_page(overview))


def _list(lines: list[str]) -> None:
    for line in lines[:_MAX_LISTED]:
        print(line)
    if len(lines) > _MAX_LISTED:
        print(f"  and {len(lines) - _MAX_LISTED} more")
