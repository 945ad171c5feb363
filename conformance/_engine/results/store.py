"""Reads and writes results as a versioned JSON file."""

import dataclasses
import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any

from conformance._base.errors import UsageError
from conformance._base.files import write_atomically
from conformance._engine.results.result import (
    Command,
    Exchange,
    Failure,
    Reach,
    Result,
    Variation,
    Verdict,
)
from conformance._engine.results.tiers import Standing
from conformance._format.schema import Schema

SCHEMA = Schema(Path(__file__).with_name("results.schema.json"))
RESULTS_FILE = "results.json"
"""The name of the results among a Bazel test's undeclared outputs."""
FORMAT = "conformance-results"
_NAMED = rf'"format"\s*:\s*"{FORMAT}"'
RESULTS_MARK = rf"(?s)\A[^!-~]*\{{.*{_NAMED}"
"""Every results file holds this pattern, and so `check_output` knows one by it."""
MERGED_MARK = rf'\A\s*\{{\s*{_NAMED},\s*"schema"\s*:\s*1,\s*"merged"\s*:\s*true'
"""Only merged results hold this pattern. They may replace each other, but no run's own file."""
MAX_RESULTS_BYTES = 256 * 1024 * 1024
_TOO_LARGE = f"the results are over the limit of {MAX_RESULTS_BYTES >> 20} MiB; split the run"


def write_results(
    results: Iterable[Result], path: str | os.PathLike[str], *, tiers: Iterable[Standing] = ()
) -> None:
    """Replace the file in one step. If it would pass the limit, traces and inputs are left out."""
    store_results(list(results), Path(path), list(tiers), merged=False)


def store_results(
    results: list[Result], path: Path, tiers: list[Standing], *, merged: bool
) -> None:
    """With `merged`, mark them as a copy of results that were read from other files."""
    text = format_results(results, tiers, merged=merged)
    if len(text) > MAX_RESULTS_BYTES:
        brief = (dataclasses.replace(r, requests=(), commands=(), inputs={}) for r in results)
        text = format_results(brief, tiers, merged=merged)
    if len(text) > MAX_RESULTS_BYTES:
        raise UsageError(f"{path}: {_TOO_LARGE}")
    write_atomically(path, text)


def format_results(
    results: Iterable[Result], tiers: Iterable[Standing] = (), *, merged: bool = False
) -> str:
    def fields(record: object) -> dict[str, Any]:
        if not dataclasses.is_dataclass(record):
            raise TypeError(f"{record!r} cannot be stored")
        return vars(record)

    data: dict[str, Any] = {"format": FORMAT, "schema": 1}
    if merged:
        data["merged"] = True
    data |= {"tiers": list(tiers), "results": list(results)}
    return json.dumps(data, default=fields) + "\n"


def read_results(path: str | os.PathLike[str]) -> list[Result]:
    """Read a results file, or raise `UsageError` with what is wrong with it."""
    try:
        return parse_results(read_file_within_limit(Path(path)), os.fspath(path))
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from error


def read_file_within_limit(path: Path) -> bytes:
    with path.open("rb") as stream:
        return read_within_limit(stream, path.stat().st_size, path)


def read_within_limit(stream: IO[bytes], stated_size: int, path: Path) -> bytes:
    """Read no further than the limit, since a pipe states no size and an archive may lie."""
    if stated_size <= MAX_RESULTS_BYTES:
        data = stream.read(MAX_RESULTS_BYTES + 1)
        if len(data) <= MAX_RESULTS_BYTES:
            return data
    raise UsageError(f"{path}: {_TOO_LARGE}")


def parse_results(text: str | bytes, path: str) -> list[Result]:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path}: the results are truncated, or not JSON: {error}") from error
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise UsageError(f"{path}: not a results file; `conformance run --json FILE` writes one")
    if violations := SCHEMA.violations(data):
        raise UsageError(f"{path}: {violations[0].text()}")
    for entry in data["results"]:
        if entry.get("failures") and entry["verdict"] in ("passed", "skipped", "unsupported"):
            raise UsageError(f"{path}: {entry['case']} is {entry['verdict']}, but lists failures")
    return [_result(entry) for entry in data["results"]]


def _result(entry: dict[str, Any]) -> Result:
    converted = {
        "verdict": Verdict(entry["verdict"]),
        "failures": [_record(Failure, item) for item in entry.get("failures", ())],
        "requests": [_record(Exchange, item) for item in entry.get("requests", ())],
        "commands": [_record(Command, item) for item in entry.get("commands", ())],
        "variations": [_record(Variation, item) for item in entry.get("variations", ())],
        "reach": _record(Reach, entry.get("reach", {})),
    }
    result: Result = _record(Result, entry | converted)
    return result


def _record(record: Any, entry: dict[str, Any]) -> Any:
    """Build a record without the keys that it lacks, which a later release may have added."""
    known = record.__dataclass_fields__
    return record(**{k: tuple(v) if type(v) is list else v for k, v in entry.items() if k in known})
