"""Runs a draft on the oracle, adds what it lacks, and checks that the oracle passes the outcome."""

import bisect
import codecs
import copy
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from conformance._authoring.record.splicing import add_keys
from conformance._base.errors import InvalidInput
from conformance._base.files import write_atomically
from conformance._engine.family.recorder import Recorder
from conformance._engine.loaders.cases import parse_case
from conformance._engine.model.case import Case
from conformance._engine.model.implementation import Implementation
from conformance._engine.model.options import Options
from conformance._engine.results.result import Result, Verdict
from conformance._engine.run.runner import run
from conformance._format.document import Document, parse_document
from conformance._format.matchers import equal
from conformance._format.pointers import Pointer, format_path


@dataclass(frozen=True)
class Recording:
    case: Case
    """The case with its additions."""
    added: int
    result: Result
    """The oracle's result for `case`. Unless it passed, the recording must not be kept."""


def record(
    case: Case,
    recorder: Recorder[Any],
    oracle: Implementation,
    *,
    timeout: float = Options.timeout,
    cancelled: threading.Event | None = None,
) -> Recording:
    """Return the case with the oracle's values added. A place that has a value keeps it."""
    options, added = Options(observe=True, timeout=timeout), 0
    # An addition, such as an expected error, can let the next run get further.
    while True:
        (result,) = run([case], oracle, options, cancelled=cancelled)
        wanted = recorder.expectations(case, result) if result.measured else {}
        filled, count = _filled(case, wanted)
        if not count:
            return Recording(case, added, result)
        case, added = filled, added + count


def save(recording: Recording, draft: Case) -> bool:
    """Replace the draft's file, unless it has changed since it was read. Tell whether it did.

    The file keeps its mode, its byte order mark and any link to it.
    """
    assert recording.result.verdict is Verdict.PASSED
    path = Path(draft.path)
    content = path.read_bytes() if path.is_file() else b""
    mark = codecs.BOM_UTF8 if content.startswith(codecs.BOM_UTF8) else b""
    if content != mark + draft.document.text.encode():
        return False
    write_atomically(path, mark + recording.case.document.text.encode())
    return True


def _filled(case: Case, wanted: Mapping[Pointer, Any]) -> tuple[Case, int]:
    document, data = case.document, copy.deepcopy(case.document.data)
    additions: dict[Pointer, dict[str, Any]] = {}
    count = 0
    for pointer, value in wanted.items():
        if _has(data, pointer):
            continue
        depth = max(n for n in range(len(pointer)) if _has(document.data, pointer[:n]))
        _put(data, pointer, value)
        _put(additions.setdefault(pointer[:depth], {}), pointer[depth:], value)
        count += 1
    if not count:
        return case, 0
    entries = list(additions.items())
    if text := _spliced(document, entries):
        return parse_case(text, document.path, case.id), count
    first_bad = bisect.bisect_left(
        range(len(entries)), True, key=lambda last: not _spliced(document, entries[: last + 1])
    )
    at = entries[first_bad][0]
    message = (
        f"cannot add to {format_path(at) or 'the case'} without changing what it says; "
        "write out its anchors and aliases, and end a block of text with `|` and one line break"
    )
    raise InvalidInput([document.problem(at, message)])


def _spliced(document: Document, additions: list[tuple[Pointer, dict[str, Any]]]) -> str | None:
    """Return the text with the additions, unless it would then say anything else."""
    text, data = add_keys(document.text, dict(additions)), copy.deepcopy(document.data)
    for at, entries in additions:
        for key, value in entries.items():
            _put(data, (*at, key), value)
    try:
        return text if equal(parse_document(text, "")[0].data, data) else None
    except InvalidInput:
        return None


def _has(value: Any, pointer: Pointer) -> bool:
    try:
        for key in pointer:
            value = value[key]
    except LookupError:
        return False
    return True


def _put(target: Any, pointer: Pointer, value: Any) -> None:
    for key in pointer[:-1]:
        target = target[key] if isinstance(key, int) else target.setdefault(key, {})
    target[pointer[-1]] = copy.deepcopy(value)
