"""Prints results as they come: above one progress line on a terminal, as plain lines elsewhere."""

import contextlib
import itertools
import math
import sys
from collections.abc import Callable, Iterator

from conformance._engine.results.result import Result, Verdict
from conformance._reports.plain.text import describe

_COLOURS = {Verdict.PASSED: "green", Verdict.FAILED: "red", Verdict.ERRORED: "magenta"}
# A run of more results than this would scroll its failures off the screen.
_SHORT_RUN = 20


@contextlib.contextmanager
def progress(total: int, *, named: bool = False) -> Iterator[Callable[[Result], None]]:
    """With `named`, the user asked for these very cases, and a known failure shows its diff."""
    if not sys.stdout.isatty():
        done = itertools.count(1)
        yield lambda result: print(
            f"[{next(done)}/{total}] {describe(result, brief=not named)}", flush=True
        )
        return
    from rich import progress as bars
    from rich.text import Text

    line = bars.Progress(
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TextColumn("{task.description}", style="red"),
        bars.TimeRemainingColumn(compact=True),
        "left",
        # Cases differ so much in length that only the whole run's pace predicts anything.
        speed_estimate_period=math.inf,
        refresh_per_second=2,
        transient=True,
    )
    with line:
        task, broken = line.add_task("", total=total), itertools.count(1)

        def show(result: Result) -> None:
            is_broken = result.verdict in (Verdict.FAILED, Verdict.ERRORED)
            count = f"{next(broken)} failed or errored" if is_broken else None
            line.update(task, advance=1, description=count)
            if is_broken or named or total <= _SHORT_RUN:
                text = Text(describe(result, brief=not named))
                text.stylize(_COLOURS.get(result.verdict, "yellow"), 0, len(result.verdict))
                # It is the actual text that is wrong, so the expected text is not red.
                text.highlight_regex(r"(?m)^    -.*", "cyan")
                text.highlight_regex(r"(?m)^    \+.*", "red")
                line.console.print(text, soft_wrap=True)

        yield show
