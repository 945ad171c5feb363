"""Works out what an opened cell shows: each step with its diffs, files, commands and requests."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from conformance._engine.results.long_values import first_difference
from conformance._engine.results.result import Command, Exchange, Failure, Result
from conformance._reports.plain.differences import changed_lines, reveal, whole_sides
from conformance._reports.plain.runs import FailedRun, failed_runs, files_by_step, run_named
from conformance._reports.plain.text import plural


@dataclass
class StepDetail:
    """One step of a case, with all that was recorded in it."""

    title: str
    description: str = ""
    triggers: str = ""
    held: bool = False
    failures: list[Failure] = field(default_factory=list)
    commands: list[Command] = field(default_factory=list)
    requests: list[Exchange] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)


class MarkedLine(NamedTuple):
    """A line of a diff, in three parts: the middle one is what differs."""

    side: str
    start: str
    middle: str = ""
    end: str = ""


def runs_of(result: Result) -> list[FailedRun]:
    """Return the runs that failed, new failures first, then the traced run and the plain one."""
    runs = failed_runs(result, result.failures)
    for name in (result.traced, ""):
        if name not in (each.run.name for each in runs):
            own = [failure for failure in result.failures if failure.variation == name]
            runs.append(FailedRun(run_named(result, name), own, []))
    return runs


def variations_that_held(result: Result) -> list[str]:
    failed = {failure.variation for failure in result.failures}
    return [each.name for each in result.variations if each.name not in failed]


def steps_of(result: Result, failed: FailedRun) -> list[StepDetail]:
    run = failed.run
    steps: dict[int | None, StepDetail] = {
        number: StepDetail(f"Step {number}", text) for number, text in enumerate(run.steps, 1)
    }

    def step(number: int | None) -> StepDetail:
        outside = "Start and teardown" if run.steps else "The run"
        later = "After the last step" if run.steps else f"Step {number}"
        return steps.setdefault(number, StepDetail(later if number else outside))

    for failure in failed.failures:
        step(failure.step).failures.append(failure)
    if result.traced == run.name:
        for command in result.commands:
            step(command.step).commands.append(command)
        for request in result.requests:
            step(request.step).requests.append(request)
    for number, files in files_by_step(run).items():
        step(number).files = files
    for number, triggers in enumerate(run.triggers, 1):
        step(number).triggers = triggers
    reached = max(
        (n or 0 for n, s in steps.items() if s.failures or s.commands or s.requests), default=0
    )
    # A run that was not traced is of a release that says which steps did not run.
    says_so = result.measured and (not failed.failures or result.traced != run.name)
    for position, each in steps.items():
        completed = says_so or (position or reached + 1) <= reached
        each.held = completed and not each.failures and position not in run.steps_not_run
        if position in run.steps_not_run:
            each.title += ", not run"
    return list(steps.values())


def where_it_fails(result: Result) -> str:
    """Name the failing steps of the case as written, and count the failing variations."""
    plain = dict.fromkeys(each.step for each in result.failures if not each.variation)
    places = [f"step {step}" if step else "outside the steps" for step in plain]
    if variations := {each.variation for each in result.failures} - {""}:
        places.append(plural(len(variations), "variation"))
    return ", ".join(places)


def hiders_of(results: Sequence[Result]) -> dict[str, Result]:
    """Return for each hidden cell of the coverage the first result that would have measured it."""
    return {cell: result for result in reversed(results) for cell in result.reach.hidden}


def diff(failure: Failure) -> Iterator[MarkedLine]:
    if lines := changed_lines(failure):
        yield from (MarkedLine(side, text) for side, text in lines)
        return
    sides = whole_sides(failure)
    texts = [text for _, text in sides]
    one, other = texts if len(texts) == 2 else ("", "")
    start = first_difference(one, other)
    end = first_difference(one[start:][::-1], other[start:][::-1])
    # Texts with little in common read better unmarked.
    marked = 2 * (start + end) >= min(len(one), len(other)) > 0
    for side, text in sides:
        middle = text[start : len(text) - end]
        if marked:
            shown = reveal(middle) if middle.isspace() else middle
            yield MarkedLine(side, text[:start], shown, text[len(text) - end :])
        else:
            yield MarkedLine(side, text)


def pretty(body: str) -> str:
    try:
        text = json.dumps(json.loads(body), indent=2, ensure_ascii=False)
    except (ValueError, RecursionError):
        return body
    # Indentation grows with the square of the depth.
    return text if len(text) < 3 * len(body) else body
