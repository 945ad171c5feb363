"""Reads the folder that Bazel keeps for one test, and explains a test that left no results."""

import os
import re
import zipfile
import zlib
from pathlib import Path
from xml.etree import ElementTree

from conformance._base.errors import UsageError
from conformance._engine.results.store import (
    RESULTS_FILE,
    read_file_within_limit,
    read_within_limit,
)

_LOG_TAIL_BYTES = 2000


def files_of(folder: Path) -> list[Path]:
    """Return the files of a test that a report may read."""
    names = ("test.log", "test.xml", f"test.outputs/{RESULTS_FILE}", "test.outputs/outputs.zip")
    return [folder / name for name in names]


def undeclared_results(folder: Path) -> bytes | None:
    """Return the test's results file, which Bazel may have zipped."""
    outputs = folder / "test.outputs"
    if (outputs / RESULTS_FILE).exists():
        return read_file_within_limit(outputs / RESULTS_FILE)
    if not (outputs / "outputs.zip").exists():
        return None
    try:
        with zipfile.ZipFile(outputs / "outputs.zip") as archive:
            if RESULTS_FILE not in archive.namelist():
                return None
            member = archive.getinfo(RESULTS_FILE)
            # The library unpacks the other methods without a bound, and Bazel uses none of them.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("it is not packed as Bazel packs it")
            with archive.open(member) as stream:
                return read_within_limit(stream, member.file_size, outputs / "outputs.zip")
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise UsageError(f"{outputs} is damaged: {error}") from error


def complaint(folder: Path, *, has_results: bool) -> str | None:
    """Say what is wrong with a test that measured nothing, unless it passed and owed nothing."""
    try:
        xml = ElementTree.parse(folder / "test.xml")
    except (FileNotFoundError, ElementTree.ParseError):
        return f"the test did not finish, and left no results{_log_tail(folder)}"
    if (invalid := xml.find(".//testsuite[@name='checks']//failure")) is not None:
        return invalid.text or "the case is invalid"
    if not has_results and xml.find(".//property[@name='verdict']") is not None:
        return f"the test ran, but its {RESULTS_FILE} is not here; fetch test.outputs as well"
    for broken in (*xml.iter("error"), *xml.iter("failure")):
        return f"the test left no results: {broken.get('message', 'failed')}{_log_tail(folder)}"
    return None


def late_failure(folder: Path) -> str | None:
    """Say how a test failed, if it did so after it had filed results that held."""
    try:
        xml = ElementTree.parse(folder / "test.xml")
    except (FileNotFoundError, ElementTree.ParseError):
        return None
    for broken in (*xml.iter("error"), *xml.iter("failure")):
        return f"the test failed after its case: {broken.get('message', '')}{_log_tail(folder)}"
    return None


def target_name(folder: Path, root: Path) -> str:
    """Return `package/name`. Only the log has it whole when the root lies inside the tree."""
    if (folder / "test.log").exists():
        with (folder / "test.log").open(errors="replace") as log:
            if label := re.search(r"(?m)^Executing tests from [^/\n]*//(.*):(.+)", log.read(4096)):
                return f"{label[1]}/{label[2]}".lstrip("/")
    return folder.name if folder == root else folder.relative_to(root).as_posix()


def _log_tail(folder: Path) -> str:
    if not (folder / "test.log").exists():
        return ""
    with (folder / "test.log").open("rb") as log:
        log.seek(max(0, log.seek(0, os.SEEK_END) - _LOG_TAIL_BYTES))
        text = log.read().decode(errors="replace")
    # Bazel begins every log with these lines.
    text = re.sub(r"(?s)\Aexec .*?\n-{20,}\n", "", text).strip()
    return f"\nIts log ends:\n{text}" if text else ""
