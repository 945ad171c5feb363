"""The files that `report` writes. It replaces only its own, and leaves no earlier one green."""

import contextlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from conformance._base.errors import UsageError
from conformance._base.files import check_output, empty_output, is_replaceable
from conformance._engine.results.result import Result
from conformance._engine.results.store import MERGED_MARK, read_results
from conformance._reports import marks
from conformance._reports.reading.tools import Tool

_MARKS = {
    "junit": marks.JUNIT_MARK,
    "markdown": marks.MARKDOWN_MARK,
    "html": marks.HTML_MARK,
    "badge": marks.BADGE_MARK,
    "json": MERGED_MARK,
}
# Of a folder's files, those that a report may both read and write.
_ALSO_READ = {"json": "*", "junit": "test.xml"}


@dataclass(frozen=True)
class ReportFile:
    kind: str
    path: Path
    followed_by: Path | None
    """The first input, if the command line has that after this file."""

    def withdraw(self, named: Sequence[Path]) -> None:
        """Empty the earlier report before anything is read, unless it may be an input."""
        if not self._holds_something() or self._may_be_from_a_glob():
            return
        pattern = _ALSO_READ.get(self.kind)
        inside = [file for folder in named if pattern for file in folder.rglob(pattern)]
        linked = [file.resolve() for file in inside if file.is_symlink() and file.is_dir()]
        if not any(map(self.path.resolve().is_relative_to, linked)):
            with contextlib.suppress(UsageError):
                self.check([*named, *inside], ())
                self.empty()

    def check(self, inputs: Iterable[Path], results: Iterable[Result]) -> None:
        """Refuse to replace a file with these results, unless it is an earlier report."""
        check_output(self.path, _MARKS[self.kind], inputs)
        if not self._holds_something():
            return
        if self.kind != "json" and marks.was_edited(self.path.read_bytes()):
            raise UsageError(f"{self.path} has been edited; name another file, or remove this one")
        # Merged results can be a shard too, and shards have no result in common.
        if self._may_be_from_a_glob() and not _cells(read_results(self.path)) & _cells(results):
            raise UsageError(
                f"{self.path} looks like the first of the inputs, and --json would overwrite it; "
                "if that is meant, put --json after them"
            )

    def empty(self) -> None:
        # If the file cannot be written, the report says so at its end.
        if self._holds_something():
            empty_output(self.path)

    def _holds_something(self) -> bool:
        return is_replaceable(self.path) and self.path.exists() and self.path.stat().st_size > 0

    def _may_be_from_a_glob(self) -> bool:
        first = self.followed_by
        return self.kind == "json" and first is not None and first.suffix == self.path.suffix


def _cells(results: Iterable[Result]) -> set[tuple[str, Tool]]:
    return {(result.case, Tool.of(result)) for result in results if result.measured}
