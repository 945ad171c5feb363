"""The worker's actions. What they write depends on their inputs alone: no time or real path."""

import dataclasses
import hashlib
import json
import posixpath
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from conformance._base.errors import ConformanceError, InvalidInput, Unsupported, UsageError
from conformance._engine.family.families import Inputs
from conformance._engine.known.judging import KnownFailures
from conformance._engine.loaders.cases import compile_case
from conformance._engine.loaders.inputs import exclusion, render_inputs, write_inputs
from conformance._engine.model.case import Case
from conformance._engine.model.implementation import Implementation
from conformance._engine.model.shipped import is_shipped_list
from conformance._engine.results.result import Result, Verdict, result_for
from conformance._frontends.bazel.replay import Outcome, write_script
from conformance._frontends.bazel.settings import CaseFile, Compiled, PackageFiles, update_label
from conformance._frontends.descriptors import load_described
from conformance_codegen.cases import check_case, is_ours

if TYPE_CHECKING:
    from conformance_codegen.package import Package

_GIVEN = " as given"
"""Ends the key of an adapter whose table the command line has replaced."""


class Checks:
    """Each public method is one action. Its other arguments are the paths of its outputs."""

    def __init__(self, descriptors: Mapping[str, Path]) -> None:
        self._descriptors = descriptors

    @cached_property
    def _adapters(self) -> dict[str, Implementation]:
        # Bazel restarts a worker whose tools have changed, so they are loaded once.
        return {
            name: load_described(path, Path(f"{path}.runfiles"), name.removesuffix(_GIVEN))
            for name, path in self._descriptors.items()
        }

    def validate(
        self, cases: Sequence[CaseFile], scripts: Sequence[str], *, reimport: bool
    ) -> None:
        for case, script in zip(cases, scripts, strict=True):
            test = posixpath.join(case.package, case.origin, case.id) if case.origin else case.id
            outcome = self._validation(case, reimport=reimport)
            write_script(Path(script), test, outcome, _digest([case.source]))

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
            excerpt = _excerpt(adapter, case.id, case.origin)
            record = Compiled(case=compile_case(checked), known_failures=excerpt)
        except Unsupported as error:
            stale = "Its BUILD file does not know that: generate it again."
            record = Compiled(error=f"{case.path} does not apply to this adapter: {error}\n{stale}")
        except ConformanceError as error:
            record = Compiled(error=_without_runfiles(str(error)))
        Path(compiled).write_text(json.dumps(record._asdict()))

    def compare(self, package: PackageFiles, script: str) -> None:
        from conformance._frontends.bazel.staleness import check_package, read_package
        from conformance_codegen.package import STALENESS_TEST

        try:
            found = read_package(package)
            generated_for = {n: a for n, a in self._adapters.items() if not n.endswith(_GIVEN)}
            errors = check_package(package, found, generated_for)
            outcome = Outcome(errors=errors) if errors else self._dropped(package, found)
        except ConformanceError as error:
            outcome = Outcome(errors=[_without_runfiles(str(error))])
        test = posixpath.join(package.name, STALENESS_TEST)
        write_script(Path(script), test, outcome, _digest(package.files.values()))

    def _dropped(self, seen: PackageFiles, package: "Package") -> Outcome:
        from conformance._frontends.bazel.dropped import Gate

        outcome = Outcome()
        for name in package.suite.entries:
            adapter = self._adapters.get(name + _GIVEN, self._adapters[name])
            if not adapter.known_failures:
                continue
            dropped = list(Gate(seen, package, adapter).dropped(_read_lists(adapter)))
            outcome.not_run += (_judged(result, adapter, seen.name) for result in dropped)
            if dropped:
                outcome.notes.append(_how_to_refresh(adapter, seen.name, len(dropped)))
        return outcome

    def surface(self, test: str, script: str) -> None:
        from conformance._families.reconcile.adapters.adapter import Adapter
        from conformance._families.reconcile.adapters.surface import surface_flaws

        (adapter,) = self._adapters.values()
        errors = [f"{adapter.name} is no reconciler, so it has no body fields"]
        if isinstance(adapter, Adapter):
            errors = surface_flaws(adapter)
        write_script(Path(script), test, Outcome(errors=errors), digest="")

    def _validation(self, file: CaseFile, *, reimport: bool = False) -> Outcome:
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
                if result := _result_without_running(case, file, adapter, reimport=reimport):
                    outcome.not_run.append(result)
            except ConformanceError as error:
                outcome.errors.append(f"{file.path}: {name}: {_without_runfiles(str(error))}")
        return outcome


def _result_without_running(
    case: Case, file: CaseFile, adapter: Implementation, *, reimport: bool
) -> Result | None:
    """Bazel skips the test of a case that does not apply, so its list has to judge that here."""
    try:
        excluded = exclusion(case, adapter)
        # Rendering is most of what validation costs. A table's hooks are still checked for purity
        # when the files of a run are rendered.
        if not excluded:
            (render_inputs if is_ours(adapter) else _render_twice)(case, adapter)
    except Unsupported as error:
        excluded = Verdict.UNSUPPORTED, str(error)
    if not excluded:
        return None
    result = result_for(case, adapter, *excluded)
    result = dataclasses.replace(
        result, origin=file.origin, suite=file.suite, path=file.path, started=""
    )
    checks = ("import",) if reimport else ()
    return _judged(dataclasses.replace(result, optional_checks=checks), adapter, file.package)


def _render_twice(case: Case, adapter: Implementation) -> Inputs:
    inputs = render_inputs(case, adapter)
    if inputs != render_inputs(case, adapter):
        raise UsageError(f"{adapter.name} renders it differently each time")
    return inputs


def _judged(result: Result, adapter: Implementation, package: str) -> Result:
    excerpt = _excerpt(adapter, result.case, result.origin)
    update = f"bazel run {update_label(package, adapter.name)}"
    return KnownFailures.from_excerpt(excerpt, update).judge(result) if excerpt else result


def _excerpt(adapter: Implementation, case_id: str, origin: str) -> str | None:
    if not adapter.known_failures:
        return None
    shown_as = _without_runfiles(str(adapter.known_failures))
    return _read_lists(adapter).excerpt(case_id, shown_as, origin)


@cache
def _read_lists(adapter: Implementation) -> KnownFailures:
    if adapter.known_failures and not Path(adapter.known_failures).exists():
        raise UsageError(
            f"{adapter.known_failures} is not among the adapter's files; list it under `data`, "
            f"or create it with `bazel run {update_label('PACKAGE', adapter.name)}`"
        )
    return KnownFailures.of_adapter(adapter)


def _how_to_refresh(adapter: Implementation, package: str, count: int) -> str:
    refresh = f"bazel run {update_label(package, adapter.name)}"
    news = f"The gate of {adapter.name} has no test for {count} of its cases. If that is meant,"
    if not (adapter.known_failures and is_shipped_list(adapter.known_failures)):
        return f"{news} run: {refresh}"
    return (
        f"{news} it needs a list of your own, since a shipped table's is for every shipped case.\n"
        "In conformance.yaml, give the adapter `known_failures: FILE` beside its `provider`. "
        f"Generate again, and then run: {refresh}"
    )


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
