"""Reads results from files, folders of them and Bazel's runs.

Whatever should have given a result and did not becomes a gap: an `errored` result, so that no view
of an incomplete run looks complete.
"""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from conformance._base.errors import UsageError
from conformance._engine.results.result import Result, Verdict, missing_result
from conformance._engine.results.store import FORMAT, MAX_RESULTS_BYTES, parse_results, read_results
from conformance._reports.reading import events, testlogs

_OPENINGS = (f'{{"format":"{FORMAT}"', '{"results":[', '{"schema":1,', '{"tiers":[')
_HEAD_BYTES = 400


@dataclass(frozen=True)
class Source:
    """One results file, or one Bazel test, with the results that it gave."""

    root: Path
    """The path that the user named."""
    path: Path
    results: list[Result]
    is_test: bool = False

    @property
    def files(self) -> list[Path]:
        return testlogs.files_of(self.path) if self.is_test else [self.path]


def read_sources(root: Path) -> list[Source]:
    try:
        if root.is_dir():
            sources = list(_from_folder(root))
        elif root.is_file() and _head(root).startswith(events.OPENING):
            sources = [Source(root, root, []), *_from_run(root, events.read_run(root))]
        elif not root.is_file() or not _is_damaged_or_results(root):
            # A pipe can be read only once. For anything else this says why it holds no results.
            sources = [Source(root, root, read_results(root))]
        else:
            sources = [_from_file(root, root, root.name)]
    except OSError as error:
        raise UsageError(f"{error.filename}: {error.strerror}") from error
    if not any(source.results for source in sources):
        sources.append(Source(root, root, [missing_result(root.name or str(root), _empty(root))]))
    return sources


def _empty(path: Path) -> str:
    return f"{path} holds no results"


def _from_file(root: Path, file: Path, name: str) -> Source:
    try:
        return Source(root, file, read_results(file) or [missing_result(name, _empty(file))])
    except UsageError as error:
        return Source(root, file, [missing_result(name, str(error))])


def _from_folder(root: Path) -> Iterator[Source]:
    def refuse(error: OSError) -> None:
        raise error

    visited: set[Path] = set()
    for parent, folders, names in os.walk(root, onerror=refuse, followlinks=True):
        folder = Path(parent)
        if folder.resolve() in visited:
            folders.clear()
            continue
        visited.add(folder.resolve())
        folders.sort()
        if tree := events.Tree.around(folder):
            folders.clear()
            yield Source(root, tree.events, [])
            yield from _from_run(root, tree.last_run())
            continue
        found = list(_from_files(root, [folder / name for name in sorted(names)]))
        yield from found
        if "test.log" in names or "test.xml" in names:
            folders[:] = [name for name in folders if not re.match("test[._](outputs|att)", name)]
            # `run` may write a test.xml of its own beside its results.
            if not found or "test.log" in names:
                yield Source(root, folder, _from_test(folder, root), is_test=True)


def _from_run(root: Path, run: events.BazelRun) -> Iterator[Source]:
    if run.flaw:
        yield Source(root, root, [missing_result("bazel test", run.flaw)])
    for name, reason in run.unbuilt.items():
        yield Source(root, root / name, [missing_result(name, reason)], is_test=True)
    for attempt in run.attempts:
        folder, results = attempt.tree / attempt.name, []
        if attempt.status not in ("PASSED", "FLAKY", "FAILED", "TIMEOUT"):
            # What lies in its folder is of an earlier run.
            reason = f"the test did not finish: {attempt.status}"
        elif events.is_later(folder, run):
            reason = "a later run has replaced this test's logs"
        else:
            results = _from_test(folder, attempt.tree)
            is_explained = attempt.status in ("PASSED", "FLAKY") or _explain_a_failure(results)
            reason = "" if is_explained else f"Bazel says that the test ended as {attempt.status}"
        gaps = [missing_result(attempt.name, reason)] if reason else []
        yield Source(root, folder, [*results, *gaps], is_test=True)


def _explain_a_failure(results: list[Result]) -> bool:
    # A verdict that was filed without a run has no start, and fails no test by itself.
    return any(
        result.verdict in (Verdict.FAILED, Verdict.ERRORED)
        or (result.started and not result.measured)
        for result in results
    )


def _from_files(root: Path, files: list[Path]) -> Iterator[Source]:
    for file in files:
        name = file.relative_to(root).as_posix()
        # A link without a suffix may have led to a folder of results.
        if file.suffix.lower() in ("", ".json") and file.is_symlink() and not file.exists():
            reason = f"{file} is a link to {file.readlink()}, which is not there"
            yield Source(root, file, [missing_result(name, reason)])
        elif file.is_file() and _counts_in_a_folder(file):
            yield _from_file(root, file, name)


def _counts_in_a_folder(file: Path) -> bool:
    if file.suffix.lower() == ".json":
        return _is_damaged_or_results(file)
    # A hidden file may be one that is still being written.
    return not file.name.startswith(".") and _head(file).startswith(_OPENINGS[0])


def _is_damaged_or_results(file: Path) -> bool:
    """Say whether this is a results file, in any key order and encoding, or what is left of one."""
    opening = _head(file)
    if _agrees(opening, _OPENINGS[0]):
        return True
    with file.open("rb") as stream:
        data = stream.read(MAX_RESULTS_BYTES)
    try:
        parsed = json.loads(data)
    except (ValueError, RecursionError):
        begins_like_one = any(_agrees(opening, each) for each in _OPENINGS)
        return begins_like_one or f'"{FORMAT}"'.encode() in data.replace(b"\0", b"")
    return isinstance(parsed, dict) and parsed.get("format") == FORMAT


def _agrees(opening: str, wanted: str) -> bool:
    """Tell whether it begins as wanted, as far as it goes."""
    return wanted.startswith(opening[: len(wanted)])


def _head(file: Path) -> str:
    with file.open("rb") as stream:
        return _opening(stream.read(_HEAD_BYTES))


def _opening(data: bytes) -> str:
    """Return the first characters without white space, alike in UTF-8, UTF-16 and UTF-32."""
    return re.sub(rb"[^!-~]", b"", data[:_HEAD_BYTES]).decode()


def _from_test(folder: Path, root: Path) -> list[Result]:
    try:
        data = testlogs.undeclared_results(folder)
        # Another kind of test may leave a file of the same name.
        is_ours = data and _agrees(_opening(data), _OPENINGS[0])
        results = parse_results(data, str(folder / "test.outputs")) if data and is_ours else []
    except UsageError as error:
        return [missing_result(testlogs.target_name(folder, root), str(error))]
    if any(result.verdict in (Verdict.FAILED, Verdict.ERRORED) for result in results):
        return results
    if any(result.measured for result in results):
        reason = testlogs.late_failure(folder)
    else:
        reason = testlogs.complaint(folder, has_results=bool(results))
    gaps = [missing_result(testlogs.target_name(folder, root), reason)] if reason else []
    return [*results, *gaps]
