"""`conformance report` merges results, and writes each view of them that is asked for."""

import argparse
import contextlib
import dataclasses
import io
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from conformance._base.errors import UsageError
from conformance._base.files import check_output, write_all, write_atomically
from conformance._engine.results.result import missing_result
from conformance._engine.results.store import store_results
from conformance._engine.results.tiers import choose_tiers
from conformance._frontends.cli._shared import output_file
from conformance._frontends.report_files import ReportFile
from conformance._reports import marks
from conformance._reports.baseline import Baseline
from conformance._reports.overview import Overview
from conformance._reports.plain.text import printable
from conformance._reports.reach import why_not_green
from conformance._reports.reading.merging import MergedRun, merge, once_each
from conformance._reports.terminal import terminal_report

_OUTPUTS = {
    "junit": "write JUnit XML",
    "markdown": "write a summary for a pull request",
    "html": "write a self-contained page",
    "badge": "write an SVG badge for the --tier",
    "json": "write the merged results, to keep as a baseline",
}


class _Output(argparse.Action):
    """Notes the outputs that stand before the inputs, where a glob may have supplied them."""

    def __call__(
        self, _: argparse.ArgumentParser, args: argparse.Namespace, path: object, *__: object
    ) -> None:
        setattr(args, self.dest, path)
        if not args.paths:
            args.leading = (*args.leading, self.dest)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    sources = "a results file, a folder of them, bazel-testlogs, or Bazel's build event file"
    add("paths", nargs="+", type=Path, metavar="PATH", help=sources)
    for name, summary in _OUTPUTS.items():
        add(f"--{name}", action=_Output, type=output_file, metavar="FILE", help=summary)
    parser.set_defaults(leading=())
    strict = "write the JUnit form that Jenkins' xUnit plugin accepts"
    add("--strict-junit", action="store_true", help=strict)
    known = "write or refresh the list that makes these results green"
    add("--known-failures", type=Path, metavar="FILE", help=known)
    add("--adapter", metavar="NAME", help="report on this adapter's results alone")
    add("--baseline", action="append", type=Path, metavar="PATH", help="a run to compare with")
    add("--tier", help="fail unless every case of this tier is there and passed")
    add("--tier-file", type=Path, metavar="FILE", help="default: the nearest tiers.json")


def begin_outputs(arguments: list[str]) -> None:
    """Empty the earlier reports before the real parser can refuse the command."""
    parser, args = argparse.ArgumentParser(add_help=False, allow_abbrev=False), argparse.Namespace()
    configure(parser)
    # A flag with a bad value, or with none, must not hide the words after it.
    for action in parser._actions:
        if action.nargs is None:
            action.nargs, action.type = "?", Path
    others: list[str] = []
    with contextlib.suppress(SystemExit), contextlib.redirect_stderr(io.StringIO()):
        _, others = parser.parse_known_args(arguments, args)
    named = [Path(each) for each in (*(args.paths or ()), *(args.baseline or ()), *others) if each]
    for file in () if {"-h", "--help"}.intersection(arguments) else _files(args):
        file.withdraw(named)


def main(args: argparse.Namespace) -> int:
    if args.strict_junit and not args.junit:
        raise UsageError("--strict-junit is a form of --junit FILE; add that")
    if args.badge and not args.tier:
        raise UsageError("a badge is for one tier; add --tier NAME")
    baseline = Baseline(args.baseline) if args.baseline else None
    run = merge(args.paths)
    _claim_outputs(args, run, [*run.paths, *(baseline.paths if baseline else ())])
    if args.adapter:
        run = run.only(args.adapter)
    tiers = choose_tiers({r.path: None for r in run.stored if r.path}, args.tier_file, args.tier)
    written = True
    if args.known_failures:
        try:
            run = _refresh(args.known_failures, run)
        except OSError as error:
            print(f"conformance: the list was not written: {error}", file=sys.stderr)
            written = False
    overview = Overview(run, tiers, args.tier, baseline)
    asked = [name for name in _OUTPUTS if getattr(args, name)]
    written &= write_all(partial(_write, name, args, run, overview) for name in asked)
    print(terminal_report(overview))
    return overview.exit_code or (0 if written else 3)


def _files(args: argparse.Namespace) -> list[ReportFile]:
    first = args.paths[0] if args.paths else None
    return [
        ReportFile(name, path, first if name in args.leading else None)
        for name in _OUTPUTS
        if (path := getattr(args, name))
    ]


def _claim_outputs(args: argparse.Namespace, run: MergedRun, inputs: Sequence[Path]) -> None:
    lists = [path for path in (args.tier_file, args.known_failures) if path]
    taken = {path.resolve() for path in lists}
    for file in _files(args):
        if file.path.resolve() in taken:
            raise UsageError(f"--{file.kind} would overwrite {file.path}; name another file")
        taken.add(file.path.resolve())
        file.check([*inputs, *lists], run.stored)
        file.empty()
    if args.known_failures:
        # A list is edited by people, so it has no mark; reading it checks what it is.
        check_output(args.known_failures, "", inputs)


def _refresh(path: Path, run: MergedRun) -> MergedRun:
    """Write the known-failure list, and return the run as that list judges it."""
    from conformance._engine.known.refreshing import refresh_known_failures

    tool = run.sole_tool()
    path.parent.mkdir(parents=True, exist_ok=True)
    refreshed = refresh_known_failures(path, once_each(run.results[tool]))
    print(printable(refreshed.summary))
    return dataclasses.replace(run, results={**run.results, tool: refreshed.results})


def _write(name: str, args: argparse.Namespace, run: MergedRun, overview: Overview) -> None:
    if name == "json":
        claims = (
            dataclasses.replace(standing, adapter=column.tool.adapter)
            for column in overview.columns
            for standing in column.standings.values()
        )
        store_results(run.stored, args.json, list(claims), merged=True)
    else:
        write_atomically(getattr(args, name), marks.sealed(_render(name, args, overview)))


def _render(name: str, args: argparse.Namespace, overview: Overview) -> str:
    """Import only the writer that is needed, since each has a library of its own."""
    if name == "junit":
        from conformance._reports.plain.junit import junit_xml

        gaps = (
            missing_result(f"kinds/{kind}", f"{label} {why_not_green(kind)}", adapter=label)
            for label, kind in overview.unmeasured
        )
        return junit_xml([*overview.results, *gaps], strict=args.strict_junit)
    if name == "markdown":
        from conformance._reports.markdown import markdown

        return markdown(overview)
    if name == "badge":
        from conformance._reports.badge import badge

        return badge(args.tier, overview.columns, complete=not overview.gaps)
    from conformance._reports.page import html_page

    return html_page(overview)
