"""The files in which a run leaves its results. None may look green unless this run was."""

import contextlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from conformance._base.errors import SetupError, UsageError
from conformance._base.files import is_replaceable, write_all, write_atomically, write_output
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
        for path, write in self._writers(lambda path: [unfinished(path)], ()):
            # If a file cannot be written, the run says so at its end.
            with contextlib.suppress(OSError, SetupError):
                try:
                    if is_replaceable(path):
                        write()
                except UsageError as error:
                    refusals.append(error)
        if self.json and self.junit and self.json.resolve() == self.junit.resolve():
            raise UsageError(f"--json and --junit both name {self.json}; give each its own file")
        if refusals:
            raise refusals[0]

    def finish(self, results: Sequence[Result], claims: Iterable[Standing]) -> bool:
        """Write every file that can be written, and tell whether that was all of them."""
        return write_all(write for _, write in self._writers(lambda _: results, claims))

    def _writers(
        self, results_for: Callable[[Path], Sequence[Result]], claims: Iterable[Standing]
    ) -> Iterator[tuple[Path, Callable[[], None]]]:
        if json := self.json:
            write = partial(write_results, results_for(json), json, tiers=claims)
            yield json, partial(write_output, json, RESULTS_MARK, write)
        if junit := self.junit:
            write = partial(self._write_junit, results_for(junit), junit)
            yield junit, partial(write_output, junit, JUNIT_MARK, write)

    def _write_junit(self, results: Sequence[Result], path: Path) -> None:
        from conformance._reports.plain.junit import junit_xml

        write_atomically(path, junit_xml(results, strict=self.strict_junit))


def unfinished(path: Path) -> Result:
    """Return the result that stands for whatever a run did not get to."""
    reason = "the run did not finish: it was refused, stopped or killed, or it is still going"
    return missing_result(path.name, reason)
