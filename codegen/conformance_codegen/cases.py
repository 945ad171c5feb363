"""What the generator learns from one case file."""

import dataclasses
import posixpath
from functools import cache
from pathlib import Path

from conformance._base.errors import AdapterError, InvalidInput, Problem, Unsupported
from conformance._engine.family.families import family
from conformance._engine.loaders.cases import check_file
from conformance._engine.loaders.inputs import exclusion, render_inputs
from conformance._engine.model.case import Case
from conformance._engine.model.implementation import Implementation
from conformance._engine.results.result import Verdict


def check_case(case_id: str, file: Path, shown_as: str) -> tuple[Case | None, list[Problem]]:
    """Read a case from wherever Bazel has put it. Its problems cite `shown_as`."""
    case, problems = check_file(file, case_id)
    return case, [dataclasses.replace(problem, path=shown_as) for problem in problems]


def read_cases(files: dict[str, Path]) -> dict[str, Case]:
    """Read the cases, by their paths in the module. `InvalidInput` has the problems of them all."""
    cases, errors = {}, []
    for path in sorted(files):
        case, problems = check_case(posixpath.splitext(path)[0], files[path], path)
        errors += [problem for problem in problems if not problem.warning]
        if case:
            cases[path] = case
    if errors:
        raise InvalidInput(errors)
    return cases


def bazel_tags(case: Case) -> list[str]:
    return sorted({*case.tags, *([f"tier-{case.tier}"] if case.tier else [])})


def is_ours(adapter: Implementation) -> bool:
    """Tell one of our own adapters, whose rendering is known to be pure and to start nothing."""
    return type(adapter).__module__.startswith("conformance_adapters.")


@cache
def _quickest(adapter: Implementation) -> Implementation:
    # Another's subclass may refuse more as it renders.
    return adapter._without_text() if is_ours(adapter) else adapter


def verdict_without_running(case: Case, adapter: Implementation) -> Verdict | None:
    """Return `skipped` or `unsupported` if the case gets no test with this adapter."""
    adapter = _quickest(adapter)
    if excluded := exclusion(case, adapter):
        return excluded[0]
    try:
        render_inputs(case, adapter)
    except Unsupported:
        return Verdict.UNSUPPORTED
    except AdapterError:
        # The case keeps its test, which will report this.
        return None
    return None


def is_fitted(case: Case, adapter: Implementation) -> bool:
    """Tell whether the adapter runs the case only without some of its incidental parts."""
    _, left_out = family(case.family).fitted(case, _quickest(adapter))
    return bool(left_out)
