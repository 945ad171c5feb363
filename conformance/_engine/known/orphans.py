"""Finds the entries of a known-failure list that name no case, and so can never fail."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from conformance._engine.known.judging import KnownFailures
from conformance._engine.loaders.cases import expand_shipped, find_case, path_id
from conformance._engine.model.case import Case
from conformance._engine.model.implementation import Implementation
from conformance._engine.model.shipped import plain_id
from conformance._engine.results.result import NO_CASE, Failure, Result, Verdict
from conformance._format.values import nearest

_MOST_HINTS = 20


@dataclass(frozen=True)
class Orphans:
    results: list[Result]
    """A failure for each entry whose case would lie in a folder that the run took in whole."""
    warnings: list[str]
    """The other entries whose case is nowhere to be found. It may be in another suite."""


def find_orphans(
    adapters: Iterable[Implementation],
    paths: Iterable[str | os.PathLike[str]],
    cases: Sequence[Case],
) -> Orphans:
    """Check each adapter's list against `cases`, which are all that `paths` hold."""
    folders = [path for path in map(expand_shipped, paths) if path.is_dir()]
    whole = [Path(path_id(folder, is_folder=True)) for folder in folders]
    loaded = {case.id for case in cases}
    orphans = Orphans([], [])
    for adapter in adapters if folders else ():
        known = KnownFailures(adapter.known_failures)
        for listed in sorted(known.gated_ids()):
            if listed in loaded or find_case(listed, folders):
                continue
            # A hint compares the id with every other, so only the first few get one.
            is_early = len(orphans.results) + len(orphans.warnings) < _MOST_HINTS
            close = nearest(listed, loaded) if is_early else None
            hint = f"did you mean {close!r}?" if close else "refresh the list with `--update`"
            message = f"{known.place(listed)}: there is no case {listed}; {hint}"
            if any(Path(plain_id(listed)).is_relative_to(folder) for folder in whole):
                orphans.results.append(_orphan(listed, adapter, message))
            else:
                orphans.warnings.append(f"warning: {message}")
    return orphans


def _orphan(case_id: str, adapter: Implementation, message: str) -> Result:
    return Result(
        case=case_id,
        adapter=adapter.name,
        verdict=Verdict.FAILED,
        failures=(Failure(check=NO_CASE, message=message),),
        name="an entry of the known-failure list",
        path=str(adapter.known_failures),
        gate=adapter.gate,
    )
