"""What the Markdown and HTML reports say, worked out once."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from conformance._engine.parity import PARITY
from conformance._engine.result import Result, Verdict, exit_code
from conformance._engine.tiers import Standing, Tiers, standings
from conformance._reports.sources import HARNESS, Key, key
from conformance._reports.text import adapter_label

NEWLY_FAILING, NEWLY_FIXED, NO_LONGER_MEASURED = (
    "newly failing",
    "newly fixed",
    "no longer measured",
)
_FAILING = (Verdict.FAILED, Verdict.KNOWN_FAILING)


@dataclass(frozen=True)
class Capability:
    """One adapter's record on the cases that require one capability."""

    state: Literal["verified", "failing", "unverified"]
    passed: int
    cases: int


@dataclass(frozen=True, kw_only=True)
class Column:
    """One adapter, simulated or live."""

    label: str
    version: str
    advisory: bool
    counts: Mapping[Verdict, int]
    standings: Mapping[str, Standing]
    capabilities: Mapping[str, Capability]
    """Those that it declares."""

    @property
    def is_adapter(self) -> bool:
        return self.label != PARITY


@dataclass(frozen=True)
class Change:
    case: str
    label: str
    before: Verdict | None
    now: Verdict | None

    def __str__(self) -> str:
        return f"{self.before or 'absent'} -> {self.now or 'absent'}"


class Overview:
    def __init__(
        self,
        results: list[Result],
        tiers: Tiers,
        claimed_tier: str | None = None,
        baseline: Mapping[Key, Verdict] | None = None,
    ) -> None:
        self.results = results
        self.gaps = [result for result in results if result.adapter == HARNESS]
        self.cells = [result for result in results if result.adapter != HARNESS]
        self.standings = standings(
            (r for r in self.cells if r.adapter != PARITY), tiers, claimed_tier
        )
        self.tiers = list(dict.fromkeys(standing.tier for standing in self.standings))
        self.capabilities = sorted({n for r in self.cells for n in (*r.requires, *r.capabilities)})
        groups: dict[str, list[Result]] = {}
        for result in self.cells:
            groups.setdefault(adapter_label(result), []).append(result)
        labels = sorted(groups, key=lambda label: (label == PARITY, label))
        self.columns = [self._column(label, groups[label]) for label in labels]
        self.changes = None if baseline is None else _changes(baseline, self.cells)
        advisory = {column.label for column in self.columns if column.advisory}
        self.unmet = [
            standing
            for standing in self.standings
            if claimed_tier and not standing.met and adapter_label(standing) not in advisory
        ]
        self.exit_code = exit_code(results) or int(bool(self.unmet))

    def _column(self, label: str, results: list[Result]) -> Column:
        counts = Counter(result.verdict for result in results)
        declared = {name for result in results for name in result.capabilities}
        return Column(
            label=label,
            version=", ".join(sorted({result.tool_version for result in results} - {""})),
            # A test that died does not know its gate, so the results that do decide.
            advisory=any(result.gate == "advisory" for result in results),
            counts={verdict: counts[verdict] for verdict in Verdict if counts[verdict]},
            standings={s.tier: s for s in self.standings if adapter_label(s) == label},
            capabilities={
                name: _capability([r.verdict for r in results if name in r.requires])
                for name in sorted(declared)
            },
        )

    @property
    def headline(self) -> str:
        counts = Counter(
            "advisory" if r.verdict is Verdict.FAILED and r.gate == "advisory" else r.verdict
            for r in self.results
        )
        parts = [f"{counts[v]} {v}" for v in (Verdict.FAILED, Verdict.ERRORED) if counts[v]]
        if self.unmet:
            parts.append(f"tier {self.unmet[0].tier} not met")
        if not any(result.measured for result in self.results):
            parts.append("nothing was measured")
        parts = parts or [f"{counts[Verdict.PASSED]} passed"]
        if counts["advisory"]:
            parts.append(f"{counts['advisory']} failed (advisory)")
        return ", ".join(parts)

    @property
    def broken(self) -> list[Result]:
        """Failed and errored results: gaps, then what is new, then the rest of what blocks."""
        new = {(c.case, c.label) for c in (self.changes or {}).get(NEWLY_FAILING, ())}
        return sorted(
            (r for r in self.results if r.verdict in (Verdict.FAILED, Verdict.ERRORED)),
            key=lambda r: (
                r.adapter != HARNESS,
                r.gate == "advisory",
                (r.case, adapter_label(r)) not in new,
            ),
        )


def _capability(verdicts: list[Verdict]) -> Capability:
    passed = verdicts.count(Verdict.PASSED)
    if any(verdict in _FAILING for verdict in verdicts):
        return Capability("failing", passed, len(verdicts))
    shown = passed and Verdict.ERRORED not in verdicts
    return Capability("verified" if shown else "unverified", passed, len(verdicts))


def _changes(baseline: Mapping[Key, Verdict], results: Iterable[Result]) -> dict[str, list[Change]]:
    current = {key(result): result.verdict for result in results}
    changes: dict[str, list[Change]] = {NEWLY_FAILING: [], NEWLY_FIXED: [], NO_LONGER_MEASURED: []}
    for pair in sorted({*baseline, *current}):
        before, now = baseline.get(pair), current.get(pair)
        if kind := _kind_of_change(before, now):
            case, adapter, live = pair
            changes[kind].append(Change(case, adapter + ".live" * live, before, now))
    return changes


def _kind_of_change(before: Verdict | None, now: Verdict | None) -> str | None:
    if now in _FAILING:
        # Recording a failure as known is no news.
        return None if before in (now, Verdict.FAILED) else NEWLY_FAILING
    if now is Verdict.PASSED:
        return NEWLY_FIXED if before in (*_FAILING, Verdict.ERRORED) else None
    return NO_LONGER_MEASURED if before in (*_FAILING, Verdict.PASSED) else None
