"""Gathers the results of a pytest run, from this process or from xdist's workers."""

import pytest

from conformance._base.errors import UsageError
from conformance._engine.results.result import Result, Verdict, exit_code, idle_adapters
from conformance._engine.results.store import parse_results
from conformance._engine.results.tiers import Standing, find_tiers, standings
from conformance._frontends.outputs import Outputs, unfinished
from conformance._frontends.pytest.collection import Suite
from conformance._reports.causes import describe_causes
from conformance._reports.plain.text import describe, describe_standings, summary

_CUT_SHORT = (
    pytest.ExitCode.INTERRUPTED,
    pytest.ExitCode.INTERNAL_ERROR,
    pytest.ExitCode.USAGE_ERROR,
)


class Recorder:
    def __init__(self, outputs: Outputs, suite: Suite) -> None:
        self._outputs, self._suite = outputs, suite
        self._lost_tests = False
        # By node id, so that a test that another plugin runs again counts once.
        self._results: dict[str, Result] = {}
        self._lines: list[str] = []

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if text := getattr(report, "conformance_result", None):
            [self._results[report.nodeid]] = parse_results(text, report.nodeid)
        # This is how xdist reports a test whose worker died.
        self._lost_tests |= report.failed and report.when not in ("setup", "call", "teardown")

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._lost_tests |= report.failed

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, str] | None:
        result = self._results.get(report.nodeid)
        if report.failed and result and result.verdict is Verdict.ERRORED:
            return "error", "E", "ERROR"
        return None

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        results = sorted(self._results.values(), key=lambda result: (result.case, result.adapter))
        claims = self._standings(results)
        is_cut_short = self._lost_tests or session.shouldfail or session.exitstatus in _CUT_SHORT
        orphans = self._orphans() if results and not is_cut_short else []
        results += orphans
        gaps = [unfinished(self._outputs.json)] if is_cut_short and self._outputs.json else []
        written = self._outputs.finish([*results, *gaps], claims)
        if results:
            self._lines += describe_causes(results).splitlines()
            self._lines += summary(results).splitlines()
            self._lines += describe_standings(claims)
        if session.exitstatus != pytest.ExitCode.OK:
            return
        if exit_code(orphans) == 1:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
        elif idle := idle_adapters(results):
            self._lines += (f"{name} measured nothing" for name in idle)
            session.exitstatus = pytest.ExitCode.NO_TESTS_COLLECTED
        elif not written:
            session.exitstatus = pytest.ExitCode.INTERNAL_ERROR

    def _orphans(self) -> list[Result]:
        orphans = self._suite.orphans()
        self._lines += (*orphans.warnings, *map(describe, orphans.results))
        return orphans.results

    def _standings(self, results: list[Result]) -> list[Standing]:
        try:
            return standings(results, find_tiers(result.path for result in results))
        except UsageError as error:
            self._lines.append(f"no tier is claimed: {error}")
            return []

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._lines:
            terminalreporter.section("conformance")
            terminalreporter.line("\n".join(self._lines))
