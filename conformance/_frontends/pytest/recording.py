"""Gathers the results of a pytest run, from this process or from xdist's workers."""

from pathlib import Path

import pytest

from conformance._base.errors import UsageError
from conformance._engine.result import Result, Verdict
from conformance._engine.store import parse_results, write_results
from conformance._engine.tiers import NOT_RUN, Standing, find_tiers, standings
from conformance._reports.text import describe_standing, summary


class Recorder:
    def __init__(self, json_file: Path | None) -> None:
        self._json_file = json_file
        # By node id, so that a test that another plugin runs again counts once.
        self._results: dict[str, Result] = {}
        self._lines: list[str] = []

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if text := getattr(report, "conformance_result", None):
            [self._results[report.nodeid]] = parse_results(text, report.nodeid)

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, str] | None:
        result = self._results.get(report.nodeid)
        if report.failed and result and result.verdict is Verdict.ERRORED:
            return "error", "E", "ERROR"
        return None

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        results = sorted(self._results.values(), key=lambda result: (result.case, result.adapter))
        claims = self._standings(results)
        if self._json_file and not session.config.option.collectonly:
            write_results(results, self._json_file, tiers=claims)
        if not results:
            return
        self._lines += summary(results).splitlines()
        self._lines += (describe_standing(c) for c in claims if NOT_RUN not in c.counts)
        if session.exitstatus == pytest.ExitCode.OK and not any(r.measured for r in results):
            session.exitstatus = pytest.ExitCode.NO_TESTS_COLLECTED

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
