"""Compares a run with an earlier one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from conformance._engine.results.causes import HAVE_CAUSES, cause_of
from conformance._engine.results.result import FAILING, Result, Verdict
from conformance._reports.plain.text import adapter_label, case_label
from conformance._reports.reading.merging import MergedRun, merge
from conformance._reports.reading.tools import Tool, closest

NEWLY_FAILING = "newly failing"
NEWLY_FIXED = "newly fixed"
NO_LONGER_MEASURED = "no longer measured"


class Earlier(NamedTuple):
    """What is kept of one result of the baseline."""

    verdict: Verdict
    cause: str


@dataclass(frozen=True)
class Change:
    """One case whose verdict with one adapter differs from the baseline's."""

    case: str
    label: str
    before: Verdict | None
    now: Verdict | None

    def __str__(self) -> str:
        return f"{self.before or 'absent'} -> {self.now or 'absent'}"


class Baseline:
    """An earlier run. It keeps no traces, so that two runs are never in memory whole."""

    def __init__(self, paths: Iterable[Path]) -> None:
        run = merge(paths)
        self.gaps, self.paths, self._names = run.gaps, run.paths, run.names
        self._cases = {
            tool: {case_label(result): _earlier(result) for result in results}
            for tool, results in run.results.items()
        }

    def aligned_with(self, run: MergedRun) -> dict[tuple[str, str], Earlier]:
        """Return the earlier results by case and by the label of the run's matching column.

        A tool is compared with the one that is most like it, so a new release meets the last one.
        """
        pairs = [
            (earlier, run.names[tool])
            for tool in run.results
            if (earlier := closest(tool, self._cases)) and not _are_other_providers(tool, earlier)
        ]
        taken = {(name, tool.live) for tool, name in run.names.items()}
        vanished = self._cases.keys() - {earlier for earlier, _ in pairs}
        for tool in vanished if run.is_whole else ():
            name = self._names[tool]
            pairs.append((tool, f"{name} (baseline)" if (name, tool.live) in taken else name))
        renamed = self._labels_now(run)
        return {
            (label, f"{name}.live" if tool.live else name): earlier
            for tool, name in pairs
            for case, earlier in self._cases[tool].items()
            for label in renamed.get(case, [case])
        }

    def _labels_now(self, run: MergedRun) -> dict[str, set[str]]:
        """Map a shipped case that the baseline has without its origin or suite to its labels."""
        results = [result for group in run.results.values() for result in group]
        now = set(map(case_label, results))
        held = {case for cases in self._cases.values() for case in cases}
        labels: dict[str, set[str]] = {}
        for result in (each for each in results if case_label(each) not in held):
            for shorter in {result.case, case_label(replace(result, suite=""))} - now:
                labels.setdefault(shorter, set()).add(case_label(result))
        return labels


def _are_other_providers(one: Tool, other: Tool) -> bool:
    providers = {dict(tool.facts).get("provider") for tool in (one, other)}
    return len(providers - {None}) > 1


def _earlier(result: Result) -> Earlier:
    return Earlier(result.verdict, cause_of(result) if result.verdict in HAVE_CAUSES else "")


def find_changes(
    earlier: Mapping[tuple[str, str], Earlier], results: Iterable[Result]
) -> dict[str, list[Change]]:
    current = {(case_label(r), adapter_label(r)): r.verdict for r in results}
    changes: dict[str, list[Change]] = {NEWLY_FAILING: [], NEWLY_FIXED: [], NO_LONGER_MEASURED: []}
    for cell in sorted({*earlier, *current}):
        before = earlier[cell].verdict if cell in earlier else None
        if kind := _kind_of_change(before, current.get(cell)):
            changes[kind].append(Change(*cell, before, current.get(cell)))
    return changes


def _kind_of_change(before: Verdict | None, now: Verdict | None) -> str | None:
    if now in FAILING:
        # Recording a failure as known is no news.
        return None if before in (now, Verdict.FAILED) else NEWLY_FAILING
    if now is Verdict.PASSED:
        return NEWLY_FIXED if before in (*FAILING, Verdict.ERRORED) else None
    return NO_LONGER_MEASURED if now is None or before in (*FAILING, Verdict.PASSED) else None
