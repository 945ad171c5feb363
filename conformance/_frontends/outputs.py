"""The files in which a run leaves its results. None may look green unless this run was."""

import contextlib
import functools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from conformance._base.errors import UsageError
from conformance._base.files import check_output, is_replaceable, write_all, write_atomically
from conformance._engine.results.result import Result, missing_result
from conformance._engine.results.store import RESULTS_MARK, write_results
from conformance._engine.results.tiers import Standing
from conformance._reports.marks import JUNIT_MARK


@dataclass(frozen=True)
class Outputs:
    json: Path | None = None
    junit: Path | None = None
    strict_junit: bool = False

    def begin(self) -> None:
        """Claim the files, and say in them that the run did not finish, until it has."""
        refusals = []
        for path, mark, write in (
            (self.json, RESULTS_MARK, functools.partial(self._write_json, claims=())),
            (self.junit, JUNIT_MARK, self._write_junit),
        ):
            # If a file cannot be written, the run says so at its end.
            with contextlib.suppress(OSError):
                try:
                    if path and is_replaceable(path):
                        check_output(path, mark)
                        path.parent.mkdir(parents=True, exist_ok=True)
                        write([unfinished(path)])
                except UsageError as error:
                    refusals.append(error)
        if self.json and self.junit and self.json.resolve() == self.junit.resolve():
            raise UsageError(f"--json and --junit both name {self.json}; give each its own file")
        if refusals:
            raise refusals[0]

    def finish(self, results: Sequence[Result], claims: Iterable[Standing]) -> bool:
        """Write every file that can be written, and tell whether that was all of them."""
        return write_all(
            [lambda: self._write_json(results, claims), lambda: self._write_junit(results)]
        )

    def _write_json(self, results: Sequence[Result], claims: Iterable[Standing]) -> None:
        if self.json:
            write_results(results, self.json, tiers=claims)

    def _write_junit(self, results: Sequence[Result]) -> None:
        if self.junit:
            from conformance._reports.plain.junit import junit_xml

            write_atomically(self.junit, junit_xml(results, strict=self.strict_junit))


def unfinished(path: Path) -> Result:
    """Return the result that stands for whatever a run did not get to."""
    reason = "the run did not finish: it was refused, stopped or killed, or it is still going"
    return missing_result(path.name, reason)
