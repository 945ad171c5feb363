"""Works out what an opened cell shows: each step with its diffs, files, commands and requests."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from conformance._engine.results.long_values import first_difference
from conformance._engine.results.result import Command, Exchange, Failure, Result, Verdict
from conformance._reports.bug_report import files_by_step
from conformance._reports.plain.differences import changed_lines, reveal, whole_sides


@dataclass
class StepDetail:
    """One step of a case, with all that was recorded in it."""

    title: str
    description: str = ""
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


def steps_of(result: Result) -> list[StepDetail]:
    steps: dict[int | None, StepDetail] = {
        number: StepDetail(f"Step {number}", text) for number, text in enumerate(result.steps, 1)
    }

    def step(number: int | None) -> StepDetail:
        outside = "Start and teardown" if result.steps else "The run"
        later = "After the last step" if result.steps else f"Step {number}"
        return steps.setdefault(number, StepDetail(later if number else outside))

    for failure in result.failures:
        step(failure.step).failures.append(failure)
    for command in result.commands:
        step(command.step).commands.append(command)
    for request in result.requests:
        step(request.step).requests.append(request)
    for number, files in files_by_step(result).items():
        step(number).files = files
    reached = max(
        (n or 0 for n, s in steps.items() if s.failures or s.commands or s.requests), default=0
    )
    for position, each in steps.items():
        completed = result.verdict is Verdict.PASSED or (position or reached + 1) <= reached
        each.held = completed and not each.failures and position not in result.steps_not_run
        if position in result.steps_not_run:
            each.title += ", not run"
    return list(steps.values())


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
