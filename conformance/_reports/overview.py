"""Works out once what the terminal, the Markdown summary and the page all say."""

import dataclasses
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from conformance._engine.parity import PARITY
from conformance._engine.results.coverage import Coverage, coverage_of
from conformance._engine.results.result import FAILING, Result, Verdict, exit_code
from conformance._engine.results.tiers import Standing, Tiers, standings
from conformance._reports.baseline import Baseline, find_changes
from conformance._reports.findings import list_bugs, list_causes
from conformance._reports.plain import text
from conformance._reports.reach import unmeasured, why_not_green
from conformance._reports.reading.merging import MergedRun, once_each
from conformance._reports.reading.tools import Tool


@dataclass(frozen=True)
class Capability:
    """One adapter's record on the cases that require one capability."""

    state: Literal["verified", "failing", "unverified"]
    passed: int
    cases: int


@dataclass(frozen=True, kw_only=True)
class Column:
    """One tool, simulated or live."""

    tool: Tool
    label: str
    version: str
    service: str
    tested: Mapping[str, str]
    declarations: Sequence[str]
    advisory: bool
    results: Sequence[Result]
    """These have the column's name as their adapter."""
    counts: Mapping[Verdict, int]
    standings: Mapping[str, Standing]
    capabilities: Mapping[str, Capability]
    """These are the ones that the adapter declares."""
    coverage: Coverage | None

    @property
    def is_adapter(self) -> bool:
        return self.tool.adapter != PARITY


@dataclass(frozen=True)
class Notice:
    """Something that a reader must know before trusting the report."""

    title: str
    entries: Sequence[tuple[str, str]]
    """Each is a name and what is wrong with it."""


class Overview:
    """A merged run, set against its tiers and its baseline."""

    def __init__(
        self, run: MergedRun, tiers: Tiers, claimed_tier: str | None, baseline: Baseline | None
    ) -> None:
        self.claimed_tier = claimed_tier
        touched = {result.tier for results in run.results.values() for result in results}
        shown = [claimed_tier] if claimed_tier else sorted(n for n in tiers if n in touched)
        self.columns = sorted(
            (_column(run, tool, {name: tiers[name] for name in shown}) for tool in run.results),
            key=lambda column: (not column.is_adapter, column.label),
        )
        self.cells = [result for column in self.columns for result in column.results]
        self.gaps = run.gaps
        self.results = [*self.gaps, *self.cells]
        self.standings = [s for column in self.columns for s in column.standings.values()]
        self.capabilities = sorted({n for r in self.cells for n in (*r.requires, *r.capabilities)})
        earlier = baseline.aligned_with(run) if baseline else {}
        self.changes = find_changes(earlier, self.cells) if baseline else None
        self.is_unchanged = bool(
            baseline and not baseline.gaps and not any((self.changes or {}).values())
        )
        self.causes = list_causes(self.cells, {(c[1], e.cause) for c, e in earlier.items()})
        self.bugs = list_bugs(self.cells)
        self.unmeasured = unmeasured(self.cells)
        self.unmet = [
            standing
            for column in self.columns
            for standing in column.standings.values()
            if claimed_tier and not standing.met and not column.advisory
        ]
        self.idle = [
            column.label
            for column in self.columns
            if column.tool in run.asked_for and not any(r.measured for r in column.results)
        ]
        shared = sorted({tool.adapter for tool in run.results if run.names[tool] != tool.adapter})
        self.remarks = [
            f"Different tools ran under the name {name}, so each has its own column."
            for name in shared
        ]
        gaps = {"This report": run.gaps, "The baseline": baseline.gaps if baseline else []}
        self.notices = [
            Notice(f"{whose} is incomplete", [(gap.case, gap.reason) for gap in own])
            for whose, own in gaps.items()
            if own
        ]

    @property
    def gaps_in_reach(self) -> list[Notice]:
        entries = [(label, why_not_green(kind)) for label, kind in self.unmeasured]
        return [Notice("A mapped kind was not measured", entries)] if entries else []

    @property
    def exit_code(self) -> int:
        if status := exit_code(self.results, every_adapter=False):
            return status
        if self.unmet:
            return 1
        return 3 if self.idle or self.unmeasured else 0

    @property
    def headline(self) -> str:
        counts = Counter(map(text.verdict_label, self.results))
        parts = _counted(counts, Verdict.FAILED, Verdict.ERRORED)
        if self.unmet:
            parts.append(f"tier {self.unmet[0].tier} not met")
        if not any(result.measured for result in self.results):
            parts.append("nothing was measured")
        elif self.idle and not parts:
            parts.append(f"{self.idle[0]} measured nothing")
        elif self.unmeasured and not parts:
            parts.append(f"the kind {self.unmeasured[0][1]} was not measured")
        if parts:
            return ", ".join([*parts, *_counted(counts, "failed (advisory)")])
        # Green must not read as if everything had passed.
        rest = ("failed (advisory)", Verdict.KNOWN_FAILING, Verdict.UNSUPPORTED, Verdict.SKIPPED)
        parts = [f"{counts[Verdict.PASSED]} passed", *_counted(counts, *rest)]
        parts += text.steps_not_run(self.results)
        if self.bugs:
            parts.append(text.plural(len(self.bugs), "listed bug"))
        return ", ".join(parts)


def _counted(counts: Counter[str], *verdicts: str) -> list[str]:
    return [f"{counts[verdict]} {verdict}" for verdict in verdicts if counts[verdict]]


def _column(run: MergedRun, tool: Tool, tiers: Tiers) -> Column:
    results = run.results[tool]
    if run.names[tool] != tool.adapter:
        results = [dataclasses.replace(result, adapter=run.names[tool]) for result in results]
    counts = Counter(result.verdict for result in results)
    declared = {name for result in results for name in result.capabilities}
    cases = once_each(results)
    claims = [] if tool.adapter == PARITY else [standings(cases, tiers, n)[0] for n in tiers]
    return Column(
        tool=tool,
        label=text.adapter_label(results[0]),
        version=results[0].tool_version,
        service=text.describe_service(results),
        tested=text.tested(results),
        declarations=text.declarations(results),
        advisory=tool not in run.blocking and any(r.gate == "advisory" for r in results),
        results=results,
        counts={verdict: counts[verdict] for verdict in Verdict if counts[verdict]},
        standings={standing.tier: standing for standing in claims},
        capabilities={
            name: _capability([r.verdict for r in results if name in r.requires])
            for name in sorted(declared)
        },
        coverage=next(iter(coverage_of(results)), None),
    )


def _capability(verdicts: list[Verdict]) -> Capability:
    passed = verdicts.count(Verdict.PASSED)
    if any(verdict in FAILING for verdict in verdicts):
        return Capability("failing", passed, len(verdicts))
    shown = passed and Verdict.ERRORED not in verdicts
    return Capability("verified" if shown else "unverified", passed, len(verdicts))
