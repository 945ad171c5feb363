"""Sorts a case's failures by its runs, which are the plain one and its variations."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from conformance._engine.results.causes import cause_of_failure
from conformance._engine.results.result import Failure, Result, Variation
from conformance._format.values import grouped

_MAX_FILES = 3


class FailedRun(NamedTuple):
    """One run with its failures. It stands for the later ones that fail in the same way."""

    run: Variation
    failures: list[Failure]
    alike: list[str]
    """The names of those variations."""


def run_named(result: Result, variation: str) -> Variation:
    # A variation that errored is not stored, though its failures are.
    return result.run_of(variation) or Variation(name=variation)


def failed_runs(result: Result, failures: Iterable[Failure]) -> list[FailedRun]:
    by_run = grouped(failures, lambda failure: failure.variation)

    def way(name: str) -> frozenset[tuple[bool, str]]:
        return frozenset((f.known, f.fault or cause_of_failure(f)) for f in by_run[name])

    # The plain run has no name, and it leads its group.
    groups = (sorted(names, key=bool) for names in grouped(by_run, way).values())
    return [FailedRun(run_named(result, first), by_run[first], rest) for first, *rest in groups]


def files_by_step(run: Variation) -> dict[int, dict[str, str]]:
    """Return the tool's files that were kept, by the number of their step and their path."""
    steps: dict[int, dict[str, str]] = {}
    for name, content in run.inputs.items():
        folder, _, path = name.partition("/")
        if (number := folder.removeprefix("step-")).isdecimal():
            steps.setdefault(int(number), {})[path] = content
    return steps


def files_up_to(run: Variation, step: int | None) -> dict[int, dict[str, str]]:
    """Return the files of a failing step and of the one before it, as far as they were kept."""
    kept = files_by_step(run)
    # Teardown and an added import have the last step's files.
    last = min(filter(None, (step, len(run.steps))), default=max(kept, default=0))
    return {number: kept[number] for number in (last - 1, last) if number in kept}


def files_to_show(run: Variation, step: int | None) -> dict[str, str]:
    """Return the files that a step changed, or all of its files if it changed none."""
    kept = files_up_to(run, step)
    last = max(kept, default=0)
    before, files = kept.get(last - 1, {}), kept.get(last, {})
    return {path: text for path, text in files.items() if before.get(path) != text} or files


def variation_lines(failed: FailedRun) -> Iterator[str]:
    """Yield what the case's own file does not show."""
    run, step = failed.run, failed.failures[0].step
    files = list(files_to_show(run, step).items())[:_MAX_FILES]
    blocks = {f"its {path} at that step:": content for path, content in files}
    for title, content in (blocks | {"this ordinary case reproduces it:": run.case}).items():
        if content:
            yield from (title, textwrap.indent(content.rstrip(), " " * 4))


def some_of(names: Sequence[str], limit: int = 3) -> str:
    more = f" and {len(names) - limit} more" if names[limit:] else ""
    return ", ".join(names[:limit]) + more
