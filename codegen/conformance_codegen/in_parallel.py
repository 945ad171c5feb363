"""Surveys a large suite's cases on all cores."""

import gc
import threading
from collections.abc import Mapping
from pathlib import Path

from conformance._base.cores import usable_cores
from conformance._engine.model.implementation import Implementation
from conformance_codegen.cases import is_ours
from conformance_codegen.targets import Surveyed, survey

_FEWEST_PER_PROCESS = 40
_CASES_PER_MESSAGE = 10

_adapters: dict[str, Implementation] = {}


def survey_ahead(
    files: Mapping[str, Path], adapters: Mapping[str, Implementation]
) -> dict[str, Surveyed]:
    """Return the survey of each case, or of none where one process has to do."""
    processes = min(usable_cores(), len(files) // _FEWEST_PER_PROCESS)
    # A fork would share another adapter's process, and the locks that other threads hold.
    may_fork = all(map(is_ours, adapters.values())) and threading.active_count() == 1
    if processes < 2 or not may_fork:
        return {}
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    # The first case pays for the imports and the schemas, which the processes then inherit.
    first, *others = files
    surveyed = {first: survey(first, files[first], adapters)}
    fork = multiprocessing.get_context("fork")
    with ProcessPoolExecutor(processes, fork, _use, (adapters,)) as pool:
        answers = pool.map(_survey, others, map(files.get, others), chunksize=_CASES_PER_MESSAGE)
        return surveyed | dict(zip(others, answers, strict=True))


def _use(adapters: Mapping[str, Implementation]) -> None:
    _adapters.update(adapters)
    # Cases make many small objects and few cycles, so frequent collections would find little.
    gc.freeze()
    gc.set_threshold(50_000)


def _survey(path: str, file: Path) -> Surveyed:
    return survey(path, file, _adapters)
