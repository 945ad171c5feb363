"""One case with one adapter as a pytest test."""

from pathlib import Path
from typing import Any, Self

import pytest

from conformance._base.errors import SetupError
from conformance._engine.loaders.adapters import load_adapter
from conformance._engine.model.case import Case
from conformance._engine.model.options import Options
from conformance._engine.results.result import Result, Verdict, result_for
from conformance._engine.run.runner import Runner
from conformance._frontends.reproduction import with_reproduction
from conformance._reports.plain.text import describe, gist


class Driver:
    """Runs cases with one adapter. Its tests share it, so a tool is asked for its version once."""

    def __init__(self, spec: str, options: Options) -> None:
        self.adapter, self.is_live = load_adapter(spec), options.live is not None
        self._spec, self._runner = spec, Runner([self.adapter], options)

    def run(self, case: Case) -> Result:
        try:
            [result] = self._runner.run([case])
        except SetupError as error:
            result = result_for(case, self.adapter, Verdict.ERRORED, str(error), live=self.is_live)
        return with_reproduction(result, {result.adapter: (self._spec, {})}, self._runner.options)


class CaseItem(pytest.Item):
    def __init__(self, *, case: Case, driver: Driver, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._case, self._driver = case, driver
        self.result: Result | None = None
        self.add_marker(pytest.mark.conformance(adapter=driver.adapter.name, tier=case.tier))
        # Keywords, not marks: a tag named `skip` or `timeout` must not act as one.
        self.extra_keyword_matches.update(case.tags)

    @classmethod
    def from_parent(cls, parent: Any, **arguments: Any) -> Self:
        driver = arguments["driver"]
        name = driver.adapter.name + (".live" if driver.is_live else "")
        return super().from_parent(parent, name=name, **arguments)

    def runtest(self) -> None:
        self.result = result = self._driver.run(self._case)
        if result.verdict is Verdict.PASSED:
            return
        if result.verdict in (Verdict.SKIPPED, Verdict.UNSUPPORTED):
            reason = f"{result.verdict}: {gist(result)}"
            raise pytest.skip.Exception(reason, _use_item_location=True)
        # Under --runxfail these two calls return.
        if result.verdict is Verdict.KNOWN_FAILING:
            pytest.xfail(f"known-failing: {gist(result)}")
        if result.verdict is Verdict.FAILED and result.gate == "advisory":
            pytest.xfail(f"advisory failure: {gist(result)}")
        pytest.fail(describe(result), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self._case.id} [{self.name}]"
