"""What an opened cell shows: each step with its diffs, commands and requests."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from conformance._engine.result import Command, Exchange, Failure, Result, Verdict
from conformance._reports.overview import Overview
from conformance._reports.text import adapter_label, unified_diff

# Past some tens of megabytes, a page no longer opens at once.
_TRACE_BYTES = 16 << 20
_MARKUP_BYTES_PER_RECORD = 300


@dataclass
class Step:
    title: str
    description: str = ""
    held: bool = False
    failures: list[Failure] = field(default_factory=list)
    commands: list[Command] = field(default_factory=list)
    requests: list[Exchange] = field(default_factory=list)


class Line(NamedTuple):
    """A line of a diff, in three parts: the middle one is what differs."""

    side: str
    start: str
    middle: str = ""
    end: str = ""


def steps_of(result: Result) -> list[Step]:
    steps: dict[int | None, Step] = {
        number: Step(f"Step {number}", text) for number, text in enumerate(result.steps, 1)
    }

    def step(number: int | None) -> Step:
        outside = "Start and teardown" if result.steps else "The run"
        return steps.setdefault(number, Step(f"Step {number}" if number else outside))

    for failure in result.failures:
        step(failure.step).failures.append(failure)
    for command in result.commands:
        step(command.step).commands.append(command)
    for request in result.requests:
        step(request.step).requests.append(request)
    reached = max(
        (n or 0 for n, s in steps.items() if s.failures or s.commands or s.requests), default=0
    )
    for number, each in steps.items():
        completed = result.verdict is Verdict.PASSED or (number or reached) < reached
        each.held = completed and not each.failures
    return list(steps.values())


def traced(overview: Overview) -> set[tuple[str, str]]:
    """The cells whose commands and requests fit on the page, the most pressing first."""
    known = (result for result in overview.cells if result.verdict is Verdict.KNOWN_FAILING)
    chosen, room = set(), _TRACE_BYTES
    for result in (*overview.broken, *known):
        room -= sum(len(r.request) + len(r.response) + len(r.target) for r in result.requests)
        room -= sum(len(c.stdout) + len(c.stderr) + sum(map(len, c.argv)) for c in result.commands)
        room -= _MARKUP_BYTES_PER_RECORD * (len(result.requests) + len(result.commands))
        if room < 0:
            break
        chosen.add((result.case, adapter_label(result)))
    return chosen


def diff(failure: Failure) -> Iterator[Line]:
    if lines := unified_diff(failure):
        sides = {"-": "expected", "+": "actual", "@": "hunk"}
        yield from (Line(sides.get(line[0], "same"), line[1:]) for line in lines[2:])
        return
    texts = {"expected": failure.expected, "actual": failure.actual}
    both = [text or "" for text in texts.values()]
    start = _shared_start(*both)
    end = _shared_start(*(text[start:][::-1] for text in both))
    # Texts with little in common read better unmarked.
    marked = 2 * (start + end) >= min(map(len, both)) > 0
    for side, text in texts.items():
        if text is not None and marked:
            yield Line(side, text[:start], text[start : len(text) - end], text[len(text) - end :])
        elif text is not None:
            yield Line(side, text)


def _shared_start(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))


def pretty(body: str) -> str:
    try:
        text = json.dumps(json.loads(body), indent=2, ensure_ascii=False)
    except (ValueError, RecursionError):
        return body
    # Indentation grows with the square of the depth.
    return text if len(text) < 3 * len(body) else body
