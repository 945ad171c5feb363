"""Works out what an opened cell shows: each step with its diffs, files, commands and requests."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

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
        return steps.setdefault(number, StepDetail(f"Step {number}" if number else outside))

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
        completed = result.verdict is Verdict.PASSED or (position or reached) < reached
        each.held = completed and not each.failures
    return list(steps.values())


def diff(failure: Failure) -> Iterator[MarkedLine]:
    if lines := changed_lines(failure):
        yield from (MarkedLine(side, text) for side, text in lines)
        return
    sides = whole_sides(failure)
    texts = [text for _, text in sides]
    start = _shared_start(texts)
    end = _shared_start([text[start:][::-1] for text in texts])
    # Texts with little in common read better unmarked.
    marked = len(texts) == 2 and 2 * (start + end) >= min(map(len, texts)) > 0
    for side, text in sides:
        middle = text[start : len(text) - end]
        if marked:
            shown = reveal(middle) if middle.isspace() else middle
            yield MarkedLine(side, text[:start], shown, text[len(text) - end :])
        else:
            yield MarkedLine(side, text)


def _shared_start(texts: list[str]) -> int:
    differing = (n for n, letters in enumerate(zip(*texts, strict=False)) if len({*letters}) > 1)
    return next(differing, min(map(len, texts), default=0))


def pretty(body: str) -> str:
    try:
        text = json.dumps(json.loads(body), indent=2, ensure_ascii=False)
    except (ValueError, RecursionError):
        return body
    # Indentation grows with the square of the depth.
    return text if len(text) < 3 * len(body) else body
