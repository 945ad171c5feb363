"""Gathers results from files, folders of them and `bazel-testlogs` trees.

Whatever should have given a result and did not becomes an `errored` one, so that no view of an
incomplete run looks complete.
"""

import os
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree

from conformance._base.errors import UsageError
from conformance._engine.result import Result, Verdict
from conformance._engine.store import RESULTS_FILE, parse_results

HARNESS = "(harness)"
"""Stands for the adapter where none is known. No adapter can have this name."""

Key = tuple[str, str, bool]

_OPENING = b'{"format":"conformance-results"'
_WORST_FIRST = (
    Verdict.FAILED,
    Verdict.ERRORED,
    Verdict.KNOWN_FAILING,
    Verdict.UNSUPPORTED,
    Verdict.SKIPPED,
    Verdict.PASSED,
)
_LOG_TAIL_BYTES = 2000


def key(result: Result) -> Key:
    return result.case, result.adapter, result.live


def gather(paths: Iterable[Path]) -> list[Result]:
    """Sorted. Where a case ran twice with one adapter, the worse result stands."""
    found = [result for path in paths for result in _read(path)]
    adapters = {result.adapter for result in found}
    worst: dict[Key, Result] = {}
    for result in found:
        if result.adapter == HARNESS:
            result = _attributed(result, adapters)
        other = worst.setdefault(key(result), result)
        if _WORST_FIRST.index(result.verdict) < _WORST_FIRST.index(other.verdict):
            worst[key(result)] = result
    return sorted(worst.values(), key=key)


def _read(path: Path) -> list[Result]:
    try:
        if path.is_dir():
            results = list(_from_folder(path))
        elif _is_results(data := path.read_bytes()):
            results = _parse(data, str(path), path.name)
        else:
            # Raises, with the reason why this is something else.
            results = parse_results(data, str(path))
    except OSError as error:
        raise UsageError(f"{error.filename}: {error.strerror}") from error
    return results or [_missing(path.name or str(path), f"{path} holds no results")]


def _is_results(data: bytes) -> bool:
    """Also when the file ends before it has said so."""
    opening = b"".join(data[:200].split())
    return _OPENING.startswith(opening[: len(_OPENING)])


def _parse(data: bytes, source: str, name: str) -> list[Result]:
    try:
        return parse_results(data, source)
    except UsageError as error:
        return [_missing(name, str(error))]


def _missing(name: str, reason: str) -> Result:
    return Result(case=name, adapter=HARNESS, verdict=Verdict.ERRORED, reason=reason)


def _attributed(result: Result, adapters: set[str]) -> Result:
    """`cases/foo.ant.live` is `cases/foo` with `ant`, if other results show that adapter."""
    target = result.case.removesuffix(".live")
    for adapter in sorted(adapters, key=len, reverse=True):
        if target.endswith(f".{adapter}"):
            return Result(
                case=target.removesuffix(f".{adapter}"),
                adapter=adapter,
                live=target != result.case,
                verdict=result.verdict,
                reason=result.reason,
            )
    return result


def _from_folder(root: Path) -> Iterator[Result]:
    def refuse(error: OSError) -> None:
        raise error

    for parent, folders, names in os.walk(root, onerror=refuse):
        folder = Path(parent)
        if "test.log" in names or "test.xml" in names:
            folders[:] = [name for name in folders if not re.match("test[._](outputs|att)", name)]
            yield from _from_test(folder, root)
            continue
        for file in (folder / name for name in sorted(names) if name.endswith(".json")):
            if _is_results(data := file.read_bytes().removeprefix(b"\xef\xbb\xbf")):
                yield from _parse(data, str(file), file.relative_to(root).as_posix())


def _from_test(folder: Path, root: Path) -> Iterator[Result]:
    """A test without results is passed over only if it passed and owed none."""
    outputs = folder / "test.outputs"
    try:
        data = _undeclared(outputs)
        results = parse_results(data, str(outputs)) if data and _is_results(data) else []
    except (UsageError, zipfile.BadZipFile, zlib.error) as error:
        damage = error if isinstance(error, UsageError) else f"{outputs} is damaged: {error}"
        yield _missing(_target(folder, root), str(damage))
        return
    yield from results
    if any(result.measured or result.verdict is Verdict.ERRORED for result in results):
        return
    if reason := _complaint(folder, has_results=bool(results)):
        yield _missing(_target(folder, root), reason)


def _undeclared(outputs: Path) -> bytes | None:
    if (outputs / RESULTS_FILE).exists():
        return (outputs / RESULTS_FILE).read_bytes()
    if (outputs / "outputs.zip").exists():
        with zipfile.ZipFile(outputs / "outputs.zip") as archive:
            if RESULTS_FILE in archive.namelist():
                return archive.read(RESULTS_FILE)
    return None


def _complaint(folder: Path, has_results: bool) -> str | None:
    try:
        xml = ElementTree.parse(folder / "test.xml")
    except (FileNotFoundError, ElementTree.ParseError):
        return f"the test did not finish, and left no results{_log_tail(folder)}"
    if (invalid := xml.find(".//testsuite[@name='checks']//failure")) is not None:
        return invalid.text
    if not has_results and xml.find(".//property[@name='verdict']") is not None:
        return f"the test ran, but its {RESULTS_FILE} is not here; fetch test.outputs as well"
    for broken in (*xml.iter("error"), *xml.iter("failure")):
        return f"the test left no results: {broken.get('message', 'failed')}{_log_tail(folder)}"
    return None


def _log_tail(folder: Path) -> str:
    if not (folder / "test.log").exists():
        return ""
    with (folder / "test.log").open("rb") as log:
        log.seek(max(0, log.seek(0, os.SEEK_END) - _LOG_TAIL_BYTES))
        text = log.read().decode(errors="replace")
    # What Bazel puts first in every log.
    text = re.sub(r"(?s)\Aexec .*?\n-{20,}\n", "", text).strip()
    return f"\nIts log ends:\n{text}" if text else ""


def _target(folder: Path, root: Path) -> str:
    """`package/name`. Only the log has it whole when the root is a folder inside the tree."""
    if (folder / "test.log").exists():
        with (folder / "test.log").open(errors="replace") as log:
            if label := re.search(r"(?m)^Executing tests from [^/\n]*//(.*):(.+)", log.read(4096)):
                return f"{label[1]}/{label[2]}".lstrip("/")
    return folder.name if folder == root else folder.relative_to(root).as_posix()
