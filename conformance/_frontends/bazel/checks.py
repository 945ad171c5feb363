"""The worker's actions. What they write depends on their inputs alone: no time or real path."""

import dataclasses
import difflib
import hashlib
import json
import posixpath
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import islice
from pathlib import Path

from conformance._base.errors import ConformanceError, InvalidInput, Unsupported, UsageError
from conformance._engine.case import Case
from conformance._engine.implementation import Implementation
from conformance._engine.inputs import exclusion, render_inputs, write_inputs
from conformance._engine.loading import compile_case, is_case_file
from conformance._engine.result import Result, Verdict
from conformance._frontends.bazel.adapters import load_described
from conformance._frontends.bazel.replay import Outcome, write_script
from conformance_codegen import build_file
from conformance_codegen.package import STALENESS_TEST, Package, check_case, updated_build_file
from conformance_codegen.suite import CONFIG, Suite
from conformance_codegen.workspace import read_build_file

_DIFF_LINES = 40


class Checks:
    """Each method is one action. `source` is where to read the case that is known as `path`."""

    def __init__(self, descriptors: Mapping[str, Path]) -> None:
        self._descriptors = descriptors

    @cached_property
    def _adapters(self) -> dict[str, Implementation]:
        # Bazel restarts a worker whose tools have changed, so they are loaded once.
        return {
            name: load_described(path, Path(f"{path}.runfiles"))
            for name, path in self._descriptors.items()
        }

    def validate(self, path: str, source: str, script: str) -> None:
        outcome = self._validation(path, Path(source))
        write_script(Path(script), posixpath.splitext(path)[0], outcome, _digest([source]))

    def require(self, path: str, source: str, stamp: str) -> None:
        outcome = self._validation(path, Path(source))
        if outcome.errors:
            raise UsageError("\n".join(outcome.errors))
        Path(stamp).touch()

    def render(self, path: str, source: str, compiled: str, inputs: str) -> None:
        """For the worker's one adapter. What keeps the case from running is left to the test."""
        Path(inputs).mkdir(parents=True, exist_ok=True)
        case, problems = check_case(path, Path(source))
        try:
            if not case:
                raise InvalidInput(problems)
            (adapter,) = self._adapters.values()
            if excluded := exclusion(case, adapter):
                raise Unsupported(excluded[1])
            write_inputs(render_inputs(case, adapter), Path(inputs))
            record = {"case": compile_case(case)}
        except Unsupported as error:
            stale = "Its BUILD file does not know that: generate it again."
            record = {"error": f"{path} does not apply to this adapter: {error}\n{stale}"}
        except ConformanceError as error:
            record = {"error": str(error)}
        Path(compiled).write_text(json.dumps(record))

    def compare(
        self, package: str, files: Mapping[str, str], shipped: Mapping[str, str], script: str
    ) -> None:
        """`files` has the BUILD file, its conformance.yaml and all YAML of the package."""
        try:
            errors = list(self._staleness(package, files, shipped))
        except ConformanceError as error:
            errors = [str(error)]
        test = posixpath.join(package, STALENESS_TEST)
        write_script(Path(script), test, Outcome(errors=errors), _digest(files.values()))

    def surface(self, test: str, script: str) -> None:
        from conformance._families.reconcile.adapter import Adapter
        from conformance._families.reconcile.surface import surface_flaws

        (adapter,) = self._adapters.values()
        errors = [f"{adapter.name} is no reconciler, so it has no body fields"]
        if isinstance(adapter, Adapter):
            errors = surface_flaws(adapter)
        write_script(Path(script), test, Outcome(errors=errors), digest="")

    def _validation(self, path: str, source: Path) -> Outcome:
        case, problems = check_case(path, source)
        outcome = Outcome(
            errors=[str(problem) for problem in problems if not problem.warning],
            notes=[str(problem) for problem in problems if problem.warning],
        )
        if not case:
            return outcome
        try:
            adapters = self._adapters
        except ConformanceError as error:
            return Outcome(errors=[str(error)])
        # Here the adapters are all that the suite has, so this is more than a warning.
        unused = case.unused_variants(adapters.values())
        outcome.errors += [str(dataclasses.replace(each, warning=False)) for each in unused]
        for name, adapter in adapters.items():
            try:
                if excluded := exclusion(case, adapter):
                    outcome.not_run.append(_not_run(case, adapter, *excluded))
                elif render_inputs(case, adapter) != render_inputs(case, adapter):
                    outcome.errors.append(f"{path}: {name} renders it differently each time")
            except Unsupported as error:
                outcome.not_run.append(_not_run(case, adapter, Verdict.UNSUPPORTED, str(error)))
            except ConformanceError as error:
                outcome.errors.append(f"{path}: {name}: {error}")
        return outcome

    def _staleness(
        self, name: str, files: Mapping[str, str], shipped: Mapping[str, str]
    ) -> Iterator[str]:
        configs = sorted((path for path in files if posixpath.basename(path) == CONFIG), key=len)
        config = [path for path in configs if len(posixpath.dirname(path)) <= len(name)][-1]
        suite = Suite.read(posixpath.dirname(config), Path(files[config]))
        hint = f"To mend it, run: {suite.regenerate}"
        cases = [path for path in files if suite.holds_case(path)]
        homeless = [path for path in cases if posixpath.dirname(path) != name]
        homeless += [path for path in configs if len(path) > len(config)]
        if homeless:
            yield f"{homeless[0]} is in a folder that has no BUILD file.\n{hint}"
            return
        where = next(p for n in build_file.NAMES if (p := posixpath.join(name, n)) in files)
        if set(suite.entries) != set(self._adapters):
            yield f"{where} has other adapters than {config}.\n{hint}"
            return
        suite.check_names(self._adapters)
        package = Package(name, suite, {path: Path(files[path]) for path in cases})
        if suite.shipped and name == suite.folder:
            if not shipped:
                yield f"{where} lacks the shipped cases.\n{hint}"
                return
            package.shipped = {p: Path(f) for p, f in shipped.items() if is_case_file(Path(p).name)}
        old = read_build_file(Path(files[where]))
        new = updated_build_file(package, self._adapters, old)
        if new != old:
            lines = difflib.unified_diff(old.splitlines(), new.splitlines(), n=1, lineterm="")
            diff = "\n".join(islice(lines, 2, _DIFF_LINES))
            yield f"{where} is stale:\n{diff}\n{hint}"


def _not_run(case: Case, adapter: Implementation, verdict: Verdict, reason: str) -> Result:
    return Result(
        case=case.id,
        adapter=adapter.name,
        verdict=verdict,
        reason=reason,
        name=case.name,
        path=case.path,
        family=case.family,
        tier=case.tier,
        digest=case.digest,
        requires=case.requires,
        capabilities=tuple(sorted(adapter.capabilities)),
        gate=adapter.gate,
    )


def _digest(files: Iterable[str]) -> str:
    digest = hashlib.sha256()
    for file in files:
        with Path(file).open("rb") as content:
            digest.update(hashlib.file_digest(content, "sha256").digest())
    return digest.hexdigest()
