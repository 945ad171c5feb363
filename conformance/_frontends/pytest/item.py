"""One case with one adapter as a pytest test."""

from pathlib import Path
from typing import Any, Self

import pytest

from conformance._base.errors import SetupError
from conformance._engine.case import Case
from conformance._engine.implementation import Implementation
from conformance._engine.options import Options
from conformance._engine.result import Result, Verdict
from conformance._engine.runner import run
from conformance._reports.text import describe, gist


class CaseItem(pytest.Item):
    def __init__(
        self, *, case: Case, adapter: Implementation, options: Options, **arguments: Any
    ) -> None:
        super().__init__(**arguments)
        self._case, self._adapter, self._options = case, adapter, options
        self.result: Result | None = None
        self.add_marker(pytest.mark.conformance(adapter=adapter.name, tier=case.tier))
        # Keywords, not marks: a tag named `skip` or `timeout` must not act as one.
        self.extra_keyword_matches.update(case.tags)

    @classmethod
    def from_parent(cls, parent: Any, **arguments: Any) -> Self:
        name = arguments["adapter"].name + (".live" if arguments["options"].live else "")
        return super().from_parent(parent, name=name, **arguments)

    def runtest(self) -> None:
        self.result = result = self._run()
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

    def _run(self) -> Result:
        try:
            return run([self._case], self._adapter, self._options)[0]
        except SetupError as error:
            return Result(
                case=self._case.id,
                adapter=self._adapter.name,
                verdict=Verdict.ERRORED,
                reason=str(error),
                name=self._case.name,
                path=self._case.path,
                family=self._case.family,
                tier=self._case.tier,
                digest=self._case.digest,
                gate=self._adapter.gate,
                live=self._options.live is not None,
            )

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self._case.id} [{self.name}]"
