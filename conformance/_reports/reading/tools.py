"""Tells apart the tools that ran under one adapter's name, so that each gets its own column."""

import dataclasses
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from conformance._engine.results.result import Result
from conformance._format.values import grouped
from conformance._reports.plain.text import service_host

# Of the facts that differ, these make the best names, in this order.
_NAMING_FACTS = ("provider", "provider_version", "service", "tool_version")
_MAX_DIGEST = 8


@dataclass(frozen=True)
class Tool:
    """What one result says was tested, and against what."""

    adapter: str
    live: bool
    facts: frozenset[tuple[str, str]]

    @classmethod
    def of(cls, result: Result) -> "Tool":
        facts = {**result.tested, "tool_version": result.tool_version}
        facts["service"] = service_host(result) if result.service else ""
        return cls(result.adapter, result.live, frozenset(f for f in facts.items() if f[1]))

    def shares_name(self, other: "Tool") -> bool:
        return (self.adapter, self.live) == (other.adapter, other.live)


def completed(result: Result, scopes: Iterable[list[Result]]) -> Result:
    """Give a result that measured nothing the tool of the results nearest to it.

    A case that was skipped, or whose test died, may not say which tool it was meant for. Each scope
    holds a measured result of each tool in it that it may be, and the narrowest comes first.
    """
    for fitting in scopes:
        if len(fitting) == 1:
            near = fitting[0]
            return dataclasses.replace(
                result, tool_version=near.tool_version, tested=near.tested, service=near.service
            )
    return result


def column_names(tools: Iterable[Tool]) -> dict[Tool, str]:
    """Name each tool after its adapter, and add what sets it apart if it shares that name."""
    groups = grouped(dict.fromkeys(tools), lambda tool: (tool.adapter, tool.live))
    names = {}
    for (adapter, _), group in groups.items():
        for tool, mark in zip(group, _marks(group), strict=True):
            names[tool] = f"{adapter} ({mark or 'unknown tool'})" if len(group) > 1 else adapter
    return names


def _marks(tools: Sequence[Tool]) -> list[str]:
    """Return for each tool the few facts that tell it from the others."""
    facts = [dict(tool.facts) for tool in tools]
    marks = [""] * len(tools)
    for name in dict.fromkeys([*_NAMING_FACTS, *sorted({n for each in facts for n in each})]):
        values = [each.get(name, "") for each in facts]
        for mark, alike in grouped(range(len(tools)), marks.__getitem__).items():
            distinct = _distinct_parts([values[index] for index in alike], name)
            for index, part in zip(alike, distinct, strict=True):
                marks[index] = f"{mark} {part}".strip()
    # Should even that leave two alike, they are numbered.
    counts = Counter(marks)
    return [f"{m} #{n}" if counts[m] > 1 else m for n, m in enumerate(marks, 1)]


def _distinct_parts(values: list[str], name: str) -> list[str]:
    if name.endswith("sha256"):
        values = [value[:_MAX_DIGEST] for value in values]
    words = [value.replace("/", " ").split() for value in values]
    shared = set(words[0]).intersection(*words)
    distinct = [[word for word in each if word not in shared] for each in words]
    firsts = [" ".join(each[:1]) for each in distinct]
    wholes = [" ".join(each) for each in distinct]
    return firsts if len(set(firsts)) == len(set(wholes)) else wholes


def closest(tool: Tool, others: Collection[Tool]) -> Tool | None:
    """Return the first of the others with this tool's name that has most facts in common."""
    if tool in others:
        return tool

    def likeness(other: Tool) -> tuple[bool, int]:
        shared = dict(other.facts & tool.facts)
        return "provider" in shared, len(shared)

    scores = {other: likeness(other) for other in others if other.shares_name(tool)}
    return max(scores, key=scores.__getitem__, default=None)
