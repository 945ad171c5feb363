"""Prints results as they come: under a progress bar on a terminal, as plain lines elsewhere."""

import contextlib
import itertools
import sys
from collections.abc import Callable, Iterator

from conformance._engine.results.result import Result, Verdict
from conformance._reports.plain.text import describe

_COLOURS = {Verdict.PASSED: "green", Verdict.FAILED: "red", Verdict.ERRORED: "magenta"}


@contextlib.contextmanager
def progress(total: int) -> Iterator[Callable[[Result], None]]:
    if not sys.stdout.isatty():
        done = itertools.count(1)
        yield lambda result: print(f"[{next(done)}/{total}] {describe(result)}", flush=True)
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn
    from rich.text import Text

    with Progress(BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), transient=True) as bar:
        task = bar.add_task("", total=total)

        def show(result: Result) -> None:
            text = Text(describe(result))
            text.stylize(_COLOURS.get(result.verdict, "yellow"), 0, len(result.verdict))
            # It is the actual text that is wrong, so the expected text is not red.
            text.highlight_regex(r"(?m)^    -.*", "cyan")
            text.highlight_regex(r"(?m)^    \+.*", "red")
            bar.console.print(text, soft_wrap=True)
            bar.advance(task)

        yield show
