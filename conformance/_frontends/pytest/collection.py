"""Which case files a pytest run takes in, and the tests in each."""

import functools
import os
import warnings
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import pytest

from conformance._base.errors import ConformanceError
from conformance._engine.known.orphans import Orphans, find_orphans
from conformance._engine.loaders.cases import Checked, absolute, check_paths, find_case_files
from conformance._engine.model.options import Options
from conformance._engine.model.shipped import SHIPPED, shipped_cases
from conformance._engine.results.store import format_results
from conformance._engine.run.runner import check_adapters
from conformance._frontends.pytest.item import CaseItem, Driver


class Suite:
    """The cases and adapters of one run. Both are loaded only once a case file is collected."""

    def __init__(self, config: pytest.Config, options: Options) -> None:
        self.options = options
        self._config = config
        flagged = config.getoption("conformance_cases")
        self._paths = flagged or [self._from_ini(p) for p in config.getini("conformance_cases")]
        self._added: dict[Path, bool] = {}
        """Files that we add to the run, each with whether it is a shipped one."""
        self._offered: set[Path] = set()
        """Files that run if pytest's own arguments lead to them."""
        self._narrowed: set[str] = set()
        """Paths of which pytest's own arguments choose a part."""
        given = config.args if config.args_source is pytest.Config.ArgsSource.ARGS else []
        arguments = [absolute(argument.partition("::")[0]) for argument in given]
        for path in self._paths:
            files = list(map(absolute, find_case_files([path])))
            narrowed = any(argument.is_relative_to(absolute(path)) for argument in arguments)
            if narrowed or (arguments and not flagged):
                self._offered.update(files)
                if not any(absolute(path).is_relative_to(argument) for argument in arguments):
                    self._narrowed.add(path)
            else:
                self._added.update(dict.fromkeys(files, _is_shipped(path)))

    def _from_ini(self, path: str) -> str:
        """Resolve a path of the configuration file, which counts from that file."""
        if _is_shipped(path):
            return path
        return os.path.relpath(self._config.rootpath / path)

    @functools.cached_property
    def checked(self) -> dict[Path, Checked]:
        return {
            absolute(case.path if case else problems[0].path): (case, problems)
            for case, problems in check_paths(self._paths)
        }

    @functools.cached_property
    def drivers(self) -> list[Driver]:
        specs = self._config.getoption("conformance_adapters") or [
            str(file) if (file := self._config.rootpath / spec).is_file() else spec
            for spec in self._config.getini("conformance_adapters")
        ]
        drivers = [Driver(spec, self.options) for spec in specs or ["reference"]]
        check_adapters([driver.adapter for driver in drivers])
        return drivers

    def orphans(self) -> Orphans:
        """Return the known failures that name no case. A run of a few cases knows of none."""
        paths = [path for path in self._paths if path not in self._narrowed]
        cases = [case for case, _ in self.checked.values() if case] if paths else []
        return find_orphans([driver.adapter for driver in self.drivers], paths, cases)

    def pytest_sessionstart(self) -> None:
        if self._added or self._config.getoption("conformance_adapters"):
            try:
                _ = self.drivers
            except ConformanceError as error:
                raise pytest.UsageError(str(error)) from error

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> "CaseFile | None":
        if file_path in self._offered and file_path not in self._added:
            return CaseFile.from_parent(parent, path=file_path, suite=self)
        return None

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session):
            report.result.extend(
                CaseFile.from_parent(collector, path=path, nodeid=self._id(path), suite=self)
                for path in self._added
            )
        return report

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: "pytest.CallInfo[None]"
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if isinstance(item, CaseItem) and item.result and call.when == "call":
            # As text, which xdist carries to the controller along with the report.
            vars(report)["conformance_result"] = format_results([item.result])
        return report

    def _id(self, path: Path) -> str:
        if self._added[path]:
            # The same wherever the package is installed.
            return f"{SHIPPED}/{path.relative_to(shipped_cases()).as_posix()}"
        return os.path.relpath(path, self._config.rootpath)


class CaseFile(pytest.File):
    def __init__(self, *, suite: Suite, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._suite = suite

    def collect(self) -> Iterator[CaseItem]:
        try:
            drivers = self._suite.drivers
        except ConformanceError as error:
            raise self.CollectError(str(error)) from error
        # A file that is missing here is a link to one that is not.
        case, problems = self._suite.checked.get(self.path, (None, []))
        if case is None and problems:
            raise self.CollectError("\n".join(map(str, problems)))
        for problem in problems:
            warnings.warn_explicit(problem.message, UserWarning, problem.path, problem.line)
        for driver in drivers if case else ():
            yield CaseItem.from_parent(self, case=case, driver=driver)


def _is_shipped(path: str) -> bool:
    return Path(path).parts[:1] == (SHIPPED,)
