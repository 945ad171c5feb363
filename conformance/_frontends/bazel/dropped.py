"""Finds the cases that a known-failure list holds in the gate, and that have no test any more.

A package answers for the ids in its own folder. The suite's own package also answers for those
outside the suite, such as the shipped cases', unless they lie in a suite that shares the list.
"""

import posixpath
from collections.abc import Iterator
from pathlib import Path

from conformance._base.errors import UsageError
from conformance._engine.known.judging import KnownFailures
from conformance._engine.model.implementation import Implementation
from conformance._engine.model.shipped import SHIPPED, SHIPPED_ORIGIN, plain_id
from conformance._engine.results.result import Result, Verdict
from conformance._frontends.bazel.settings import PackageFiles
from conformance_codegen.package import Package
from conformance_codegen.shipped import is_chosen
from conformance_codegen.suite import CONFIG, Suite, lies_in


class Gate:
    """One adapter's gate, as one package sees it."""

    def __init__(self, seen: PackageFiles, package: Package, adapter: Implementation) -> None:
        self._seen, self._suite, self._adapter = seen, package.suite, adapter
        self._config = posixpath.join(self._suite.folder, CONFIG)
        self._own = {posixpath.splitext(path)[0] for path in package.files}
        self._files = {posixpath.splitext(path)[0] for path in seen.files}
        self._shipped = {posixpath.splitext(path)[0]: path for path in seen.shipped_tags}
        others = [
            Suite.read(posixpath.dirname(path), Path(file))
            for path, file in seen.other_configs.items()
        ]
        self._homes = sorted((each.folder for each in (self._suite, *others)), key=len)
        sharing = [other for other in others if self._suite.shares_list(adapter.name, other)]
        self._sharing = {other.folder: other for other in sharing}
        below = (posixpath.join(seen.name, name) for name in package.subpackages)
        self._below = [folder for folder in below if folder not in self._homes]

    def dropped(self, known: KnownFailures) -> Iterator[Result]:
        """Yield a `skipped` result for each, for the list to judge."""
        gated = sorted(known.gated_ids())
        if gated:
            self._refuse_an_idle_adapter()
        for listed in gated:
            case_id = plain_id(listed)
            if not self._answers_for(case_id):
                continue
            may_be_own = not listed.startswith(f"{SHIPPED}/")
            path = None if listed.startswith("./") else self._shipped.get(case_id)
            if may_be_own and case_id in self._own:
                continue
            if path and self._is_chosen(path):
                continue
            if may_be_own and case_id in self._files:
                path, reason = None, f"{self._config} excludes it"
            elif path:
                reason = f"it is not among the shipped cases that {self._config} chooses"
            else:
                reason = f"{self._adapter.name} lists {listed}, but no case has that id here"
            is_shipped = bool(path) or not may_be_own
            yield Result(
                case=case_id,
                adapter=self._adapter.name,
                verdict=Verdict.SKIPPED,
                reason=reason,
                gate=self._adapter.gate,
                origin=SHIPPED_ORIGIN if is_shipped else "",
                suite=f"//{self._seen.name}" if is_shipped else "",
                original_name=self._adapter.original_name,
            )

    def _refuse_an_idle_adapter(self) -> None:
        """A refresh is no mend for these, since it needs a run that measured something."""
        name = self._adapter.name
        tests = self._suite.entries[name].tests
        if "manual" in tests.get("tags", ()):
            cause = f"the tag `manual` in {self._config} takes its tests out of every wildcard"
            mend = "Remove the tag; `real_tool: true` keeps tests out of a plain run"
        elif name in self._seen.absent and (self._seen.real_tools or not tests.get("real_tool")):
            cause = f"its tests are skipped, since {tests['absent_if']} holds"
            mend = "Give it its tool, or choose another adapter with --@rules_conformance//:adapter"
        else:
            return
        raise UsageError(f"{name} has cases in its gate, but {cause}.\n{mend}.")

    def _answers_for(self, case_id: str) -> bool:
        homes = [home for home in self._homes if lies_in(case_id, home)]
        if homes and homes[-1] in self._sharing:
            return False
        if lies_in(case_id, self._seen.name):
            return not any(lies_in(case_id, folder) for folder in self._below)
        return self._seen.name == self._suite.folder and self._seen.other_suites is not None

    def _is_chosen(self, path: str) -> bool:
        if self._seen.other_suites is None:
            # Any suite may share the list, for all that this BUILD file says.
            return posixpath.splitext(path)[0] not in self._files
        suites = (self._suite, *self._sharing.values())
        return any(is_chosen(suite, path, self._seen.shipped_tags[path]) for suite in suites)
