"""A tier is a pinned set of cases, which an adapter meets only by passing every one."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from conformance._base.errors import UsageError
from conformance._engine.model.case import Case
from conformance._engine.model.shipped import shipped_cases
from conformance._engine.results.result import Result, Verdict
from conformance._format.schema import Schema
from conformance._format.values import choose_from, grouped

TIER_FILE = "tiers.json"
SCHEMA = Schema(Path(__file__).with_name("tiers.schema.json"))
NOT_RUN = "not run"
NOT_PINNED = "not in the pinned set"

Tiers = Mapping[str, Mapping[str, str]]
"""Each tier has its cases' digests by id. Only the digests count, so a suite can be moved."""


@dataclass(frozen=True, kw_only=True)
class Standing:
    """A standing says how one adapter did in one tier."""

    adapter: str
    live: bool
    tier: str
    digest: str
    """The digest of the pinned set. Claims with equal digests are about the same cases."""
    cases: int
    counts: Mapping[str, int]
    """How many cases have each verdict, or are `NOT_RUN` or `NOT_PINNED`."""
    unpinned: str | None
    met: bool
    forfeit: str | None = None
    """Why these results cannot meet the tier whatever their verdicts, `unpinned` included."""


def tiers_of(cases: Iterable[Case]) -> Tiers:
    tiers: dict[str, dict[str, str]] = {}
    for case in cases:
        if case.tier:
            tiers.setdefault(case.tier, {})[case.id] = case.digest
    return tiers


def tier_digest(pinned: Mapping[str, str]) -> str:
    return hashlib.sha256("\n".join(sorted(set(pinned.values()))).encode()).hexdigest()


def format_tiers(tiers: Tiers) -> str:
    return json.dumps({"schema": 1, "tiers": tiers}, indent=2, sort_keys=True) + "\n"


def read_tiers(path: Path) -> Tiers:
    tiers: Tiers = SCHEMA.read(path).data["tiers"]
    return tiers


def find_tiers(case_paths: Iterable[str]) -> Tiers:
    """Return the pins in the nearest folder above these cases, or else the shipped ones."""
    folders = dict.fromkeys(Path(path).absolute().parent for path in case_paths)
    above = (parent for folder in folders for parent in (folder, *folder.parents))
    files = (folder / TIER_FILE for folder in (*above, shipped_cases()))
    found = next(filter(Path.is_file, files), None)
    return read_tiers(found) if found else {}


def choose_tiers(case_paths: Iterable[str], file: Path | None, claimed: str | None) -> Tiers:
    """Return the pins in the file, or else the nearest. They have to hold the claimed tier."""
    tiers = read_tiers(file) if file else find_tiers(case_paths)
    if claimed and claimed not in tiers:
        hint = choose_from(claimed, tiers) if tiers else "pin it with `conformance tiers DIR`"
        raise UsageError(f"no tier named {claimed!r} is pinned; {hint}")
    return tiers


def standings(results: Iterable[Result], tiers: Tiers, only: str | None = None) -> list[Standing]:
    """Return each adapter's standing in each tier that the results touch, or in `only`."""
    runs = grouped(results, lambda result: (result.adapter, result.live))
    touched = {result.tier for run in runs.values() for result in run}
    names = [only] if only else sorted(name for name in tiers if name in touched)
    return [_standing(run, name, tiers[name]) for run in runs.values() for name in names]


def _standing(run: list[Result], tier: str, pinned: Mapping[str, str]) -> Standing:
    digests = set(pinned.values())
    claimed = [result for result in run if result.tier == tier]
    counts = Counter(_outcome(r) if r.digest in digests else NOT_PINNED for r in claimed)
    counts[NOT_RUN] = len(digests - {result.digest for result in claimed})
    counts = +counts
    unpinned = next((result.unpinned for result in run if result.unpinned), None)
    forfeit = unpinned or _forfeit([result for result in claimed if result.measured])
    return Standing(
        adapter=run[0].adapter,
        live=run[0].live,
        tier=tier,
        digest=tier_digest(pinned),
        cases=len(digests),
        counts=dict(counts),
        unpinned=unpinned,
        met=counts.keys() == {Verdict.PASSED} and not forfeit,
        forfeit=forfeit,
    )


def _outcome(result: Result) -> str:
    """A tier asks for its cases whole."""
    return str(Verdict.UNSUPPORTED if result.left_out else result.verdict)


def _forfeit(results: list[Result]) -> str | None:
    """Say why the results are not of one build of a tool, or if live, not of the real service."""
    builds = sorted({", ".join([r.tool_version, *_tested(r)]).strip(", ") for r in results})
    if len(builds) > 1:
        return "its results come from several versions: " + "; ".join(
            b or "unknown" for b in builds
        )
    if stand_in := next((result.service for result in results if result.on_loopback), None):
        return f"its live results met {stand_in}, which is not the real service"
    if len(services := sorted({result.service for result in results})) > 1:
        return "its results come from several services: " + "; ".join(services)
    return None


def _tested(result: Result) -> list[str]:
    return [f"{name} {value}" for name, value in sorted(result.tested.items())]
