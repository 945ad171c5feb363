"""Merges the results of many sources into one run, with one result for each case and tool."""

import dataclasses
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from conformance._base.errors import UsageError
from conformance._engine.parity import PARITY
from conformance._engine.results.result import HARNESS, Result, Verdict
from conformance._format.values import choose_from, grouped
from conformance._reports.plain.text import case_label
from conformance._reports.reading.sources import Source, read_sources
from conformance._reports.reading.tools import Tool, column_names, completed

_WORST_FIRST = (
    Verdict.FAILED,
    Verdict.ERRORED,
    Verdict.KNOWN_FAILING,
    Verdict.UNSUPPORTED,
    Verdict.SKIPPED,
    Verdict.PASSED,
)


@dataclass(frozen=True, kw_only=True)
class MergedRun:
    """All that some sources hold."""

    results: Mapping[Tool, list[Result]]
    """Each tool's results, in the order of their cases."""
    gaps: list[Result]
    names: Mapping[Tool, str]
    """Each tool's name in reports: its adapter's, unless another tool shares that."""
    blocking: frozenset[Tool]
    """The tools that some source measured under a blocking gate."""
    asked_for: frozenset[Tool]
    """The tools that a run was given. Bazel also files verdicts for those that nobody selected."""
    paths: list[Path]
    """Every file that was read."""
    is_whole: bool = True
    """Whether no tool was left out."""

    @property
    def stored(self) -> list[Result]:
        """Return the results and gaps under their adapters' own names, for a results file."""
        results = (result for group in self.results.values() for result in group)
        return sorted([*results, *self.gaps], key=lambda r: (r.case, r.adapter, r.live))

    def label(self, tool: Tool) -> str:
        return f"{self.names[tool]}.live" if tool.live else self.names[tool]

    def only(self, name: str) -> "MergedRun":
        """Keep the column with this label, or else every column of the adapter of this name."""
        chosen = [tool for tool in self.results if self.label(tool) == name]
        chosen = chosen or [tool for tool in self.results if tool.adapter == name]
        if not chosen:
            hint = choose_from(name, list(map(self.label, self.results)))
            raise UsageError(f"no results are of an adapter named {name!r}; {hint}")
        results = {tool: self.results[tool] for tool in chosen}
        return dataclasses.replace(self, results=results, is_whole=False)

    def sole_tool(self) -> Tool:
        """Return the one tool that was measured, which a known-failure list is written for."""
        tools = [
            tool
            for tool, results in self.results.items()
            if tool.adapter != PARITY and any(result.measured for result in results)
        ]
        if not tools:
            raise UsageError("these results measured nothing, so there is no list to write")
        if len(tools) > 1:
            labels = ", ".join(sorted(map(self.label, tools)))
            raise UsageError(f"a list is for one tool; choose with --adapter from: {labels}")
        return tools[0]


def merge(paths: Iterable[Path]) -> MergedRun:
    """Read and merge. Where a case ran twice with one tool, the worse result stands."""
    sources = [source for path in paths for source in read_sources(path)]
    worst: dict[Tool, dict[str, Result]] = {}
    gaps, blocking, asked_for = {}, set(), set()
    for result in _attributed(sources):
        if result.adapter == HARNESS:
            gaps[result.case, result.reason] = result
            continue
        tool = Tool.of(result)
        cases = worst.setdefault(tool, {})
        case = case_label(result)
        cases[case] = min(cases.get(case, result), result, key=_rank)
        if result.measured and result.gate == "blocking":
            blocking.add(tool)
        # A verdict that Bazel filed without a run has no start, in a merged file too.
        if result.started:
            asked_for.add(tool)
    return MergedRun(
        results={tool: [cases[case] for case in sorted(cases)] for tool, cases in worst.items()},
        gaps=[gaps[key] for key in sorted(gaps)],
        names=column_names(sorted(worst, key=lambda tool: sorted(tool.facts))),
        blocking=frozenset(blocking),
        asked_for=frozenset(asked_for),
        paths=[file for source in sources for file in source.files],
    )


def once_each(results: Iterable[Result]) -> list[Result]:
    """Keep the worst of a case that several suites ran. A tier and a list know no suites."""
    by_case = grouped(results, lambda result: (result.origin, result.case))
    return [min(own, key=_rank) for own in by_case.values()]


def _rank(result: Result) -> tuple[bool, int, bool]:
    """Order results so that the one that decides the exit code comes first."""
    advisory = result.gate == "advisory"
    blocks = result.verdict is Verdict.ERRORED or (
        result.verdict is Verdict.FAILED and not advisory
    )
    return not blocks, _WORST_FIRST.index(result.verdict), advisory


def _attributed(sources: list[Source]) -> Iterator[Result]:
    """Yield each result with its adapter and its tool filled in, where other results show them."""
    adapters = {result.adapter for source in sources for result in source.results}
    by_path: dict[Path | None, dict[Tool, Result]] = {}
    for source in sources:
        measured = {Tool.of(result): result for result in source.results if _ran(result)}
        for scope in (source.path, source.root, None):
            by_path.setdefault(scope, {}).update(measured)

    @cache
    def fitting(scope: Path | None, own: Tool) -> list[Result]:
        near = by_path[scope].items()
        return [each for tool, each in near if tool.shares_name(own) and tool.facts >= own.facts]

    for source in sources:
        for result in source.results:
            if result.adapter == HARNESS and source.is_test:
                result = _of_target(result, adapters)
            scopes = (fitting(scope, Tool.of(result)) for scope in (source.path, source.root, None))
            yield result if _ran(result) else completed(result, scopes)


def _ran(result: Result) -> bool:
    """Tell a result of the tool from a verdict that a known-failure list gave in its absence."""
    return result.measured and bool(result.run_id or result.tool_version or result.tested)


def _of_target(gap: Result, adapters: set[str]) -> Result:
    """Read `cases/foo.ant.live` as `cases/foo` with `ant`, if other results show that adapter."""
    target = gap.case.removesuffix(".live")
    for adapter in sorted(adapters, key=len, reverse=True):
        if target.endswith(f".{adapter}"):
            case = target.removesuffix(f".{adapter}")
            return dataclasses.replace(gap, case=case, adapter=adapter, live=target != gap.case)
    return gap
