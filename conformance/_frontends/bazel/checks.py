"""The worker's actions. What they write depends on their inputs alone: no time or real path."""

import dataclasses
import hashlib
import json
import posixpath
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path

from conformance._base.errors import ConformanceError, InvalidInput, Unsupported, UsageError
from conformance._engine.known.judging import KnownFailures
from conformance._engine.loaders.cases import compile_case
from conformance._engine.loaders.inputs import Inputs, exclusion, render_inputs, write_inputs
from conformance._engine.model.case import Case
from conformance._engine.model.implementation import Implementation
from conformance._engine.results.result import Result, Verdict, result_for
from conformance._frontends.bazel.replay import Outcome, write_script
from conformance._frontends.bazel.settings import CaseFile, Compiled, PackageFiles
from conformance._frontends.descriptors import load_described
from conformance_codegen.cases import check_case


class Checks:
    """Each public method is one action. Its other arguments are the paths of its outputs."""

    def __init__(self, descriptors: Mapping[str, Path]) -> None:
        self._descriptors = descriptors

    @cached_property
    def _adapters(self) -> dict[str, Implementation]:
        # Bazel restarts a worker whose tools have changed, so they are loaded once.
        return {
            name: load_described(path, Path(f"{path}.runfiles"), name)
            for name, path in self._descriptors.items()
        }

    def validate(self, cases: Sequence[CaseFile], scripts: Sequence[str]) -> None:
        for case, script in zip(cases, scripts, strict=True):
            test = f"shipped/{case.id}" if case.origin else case.id
            write_script(Path(script), test, self._validation(case), _digest([case.source]))

    def require(self, case: CaseFile, stamp: str) -> None:
        if errors := self._validation(case).errors:
            raise UsageError("\n".join(errors))
        Path(stamp).touch()

    def render(self, case: CaseFile, compiled: str, inputs: str) -> None:
        """Render for the worker's one adapter. The test reports any obstacle."""
        Path(inputs).mkdir(parents=True, exist_ok=True)
        checked, problems = check_case(case.id, Path(case.source), case.path)
        try:
            if not checked:
                raise InvalidInput(problems)
            (adapter,) = self._adapters.values()
            if excluded := exclusion(checked, adapter):
                raise Unsupported(excluded[1])
            write_inputs(_render_twice(checked, adapter), Path(inputs))
            record = Compiled(case=compile_case(checked), known_failures=_excerpt(adapter, case))
        except Unsupported as error:
            stale = "Its BUILD file does not know that: generate it again."
            record = Compiled(error=f"{case.path} does not apply to this adapter: {error}\n{stale}")
        except ConformanceError as error:
            record = Compiled(error=_without_runfiles(str(error)))
        Path(compiled).write_text(json.dumps(vars(record)))

    def compare(self, package: PackageFiles, script: str) -> None:
        from conformance._frontends.bazel.staleness import check_package
        from conformance_codegen.package import STALENESS_TEST

        try:
            errors = check_package(package, self._adapters)
        except ConformanceError as error:
            errors = [_without_runfiles(str(error))]
        test = posixpath.join(package.name, STALENESS_TEST)
        write_script(Path(script), test, Outcome(errors=errors), _digest(package.files.values()))

    def surface(self, test: str, script: str) -> None:
        from conformance._families.reconcile.adapters.adapter import Adapter
        from conformance._families.reconcile.adapters.surface import surface_flaws

        (adapter,) = self._adapters.values()
        errors = [f"{adapter.name} is no reconciler, so it has no body fields"]
        if isinstance(adapter, Adapter):
            errors = surface_flaws(adapter)
        write_script(Path(script), test, Outcome(errors=errors), digest="")

    def _validation(self, file: CaseFile) -> Outcome:
        case, problems = check_case(file.id, Path(file.source), file.path)
        outcome = Outcome(
            errors=[str(problem) for problem in problems if not problem.warning],
            notes=[str(problem) for problem in problems if problem.warning],
        )
        if not case:
            return outcome
        try:
            adapters = self._adapters
        except ConformanceError as error:
            return Outcome(errors=[_without_runfiles(str(error))])
        # Here the adapters are all that the suite has, so this is more than a warning.
        for problem in case.unused_variants(adapters.values()):
            outcome.errors.append(str(dataclasses.replace(problem, path=file.path, warning=False)))
        for name, adapter in adapters.items():
            try:
                if result := _result_without_running(case, file, adapter):
                    outcome.not_run.append(result)
            except ConformanceError as error:
                outcome.errors.append(f"{file.path}: {name}: {_without_runfiles(str(error))}")
        return outcome


def _result_without_running(case: Case, file: CaseFile, adapter: Implementation) -> Result | None:
    """Bazel skips the test of a case that does not apply, so its list has to judge that here."""
    try:
        excluded = exclusion(case, adapter)
        # Rendering is most of what validation costs. Our own adapters are known to be pure, and
        # a table's hooks are still checked when the files of a run are rendered.
        is_shipped = type(adapter).__module__.startswith("conformance_adapters.")
        if not excluded:
            (render_inputs if is_shipped else _render_twice)(case, adapter)
    except Unsupported as error:
        excluded = Verdict.UNSUPPORTED, str(error)
    if not excluded:
        return None
    result = result_for(case, adapter, *excluded)
    result = dataclasses.replace(result, origin=file.origin, path=file.path, started="")
    excerpt = _excerpt(adapter, file)
    return KnownFailures.from_excerpt(excerpt).judge(result) if excerpt else result


def _render_twice(case: Case, adapter: Implementation) -> Inputs:
    inputs = render_inputs(case, adapter)
    if inputs != render_inputs(case, adapter):
        raise UsageError(f"{adapter.name} renders it differently each time")
    return inputs


def _excerpt(adapter: Implementation, case: CaseFile) -> str | None:
    # A list that is one of the adapter's `tools` is not here, and the test reads it whole.
    if not adapter.known_failures or not Path(adapter.known_failures).exists():
        return None
    shown_as = _without_runfiles(str(adapter.known_failures))
    return _read_list(Path(adapter.known_failures)).excerpt(case.id, shown_as, case.origin)


@cache
def _read_list(path: Path) -> KnownFailures:
    return KnownFailures(path)


def _without_runfiles(text: str) -> str:
    """Turn the paths of an adapter's files into their paths in the workspace."""
    text = re.sub(r"(?<![^\s'\"`])/[^\n:]*?\.runfiles/(_main/|[^/]*provider/table/)?", "", text)
    return re.sub(r"(?<![^\s/])[\w.-]+\.lib/", "", text)


def _digest(files: Iterable[str]) -> str:
    digest = hashlib.sha256()
    for file in files:
        with Path(file).open("rb") as content:
            digest.update(hashlib.file_digest(content, "sha256").digest())
    return digest.hexdigest()
