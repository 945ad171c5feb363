"""Holds a step's outcome against its expectations, and reports every mismatch with its line.

Placeholders are filled into the expectation, never masked in the output: masking first would hide
a printed key from `not_contains`. Messages are masked afterwards.
"""

from collections.abc import Callable, Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from conformance._families.command.case import Step
from conformance._families.command.outcome import (
    Outcome,
    as_expectation,
    as_text,
    exactly,
    read_json,
)
from conformance._families.command.places import Places
from conformance._families.command.scene import Scene, listed
from conformance._families.command.tree import Entry, bytes_of
from conformance._format.matchers import as_matcher, matches, written
from conformance._format.paths import ABSENT, lookup, segments
from conformance._format.patterns import search
from conformance._format.pointers import Pointer, format_path
from conformance._format.values import show

TEXT_CHECKS = frozenset({"equals", "contains", "not_contains", "matches", "json", "json_lines"})
_LAST_WORDS = 1000
_REQUESTS_SHOWN = 20


class Mismatch(NamedTuple):
    message: str
    at: Pointer
    expected: str
    actual: str
    detail: str = ""


class StepChecks:
    def __init__(self, step: Step, scene: Scene, outcome: Outcome, places: Places) -> None:
        self._step = step
        self._scene = scene
        self._outcome = outcome
        self._places = places

    def mismatches(self) -> Iterator[tuple[str, Mismatch]]:
        """Yield each mismatch with the name of its check."""
        found = {"server": self._server(), "exit_code": self._exit_code()}
        for name, raw in self._outcome.streams.items():
            expected, at = self._step.expect.get(name, {}), self._step.where("expect", name)
            found[name] = self._text(name, expected, raw, at)
        found |= {"files": self._files(), "requests": self._requests()}
        mask = self._places.mask
        for check, mismatches in found.items():
            for message, at, *texts in mismatches:
                yield check, Mismatch(mask(message), at, *mask(texts))

    def _server(self) -> Iterator[Mismatch]:
        scripted, sent = len(self._scene.replies), len(self._outcome.received)
        at, wanted = self._step.where("server"), str(scripted)
        if sent > scripted:
            yield Mismatch("a request beyond the script", at, wanted, *self._tally())
        elif sent < scripted:
            yield Mismatch("a response went unasked for", at, wanted, *self._tally())

    def _exit_code(self) -> Iterator[Mismatch]:
        wanted, actual = self._step.expect.get("exit_code", 0), self._outcome.exit_code
        is_nonzero = self._outcome.completed.exit_code > 0
        if wanted in (actual, "any") or (wanted == "nonzero" and is_nonzero):
            return
        # Masked before it is cut, since the cut may go through the key.
        stderr = self._places.mask(as_text(self._outcome.streams["stderr"]))
        detail = f"stderr: {words}" if (words := stderr.strip()[-_LAST_WORDS:]) else ""
        at = self._step.where("expect", "exit_code")
        yield Mismatch("how the command ended", at, str(wanted), str(actual), detail)

    def _text(self, subject: str, expected: Any, raw: bytes, at: Pointer) -> Iterator[Mismatch]:
        checks: Mapping[str, Any] = {"equals": expected} if isinstance(expected, str) else expected
        fill, text, shown = self._places.fill, as_text(raw), _shown(exactly(raw))
        if "equals" in checks and fill(checks["equals"]) != text:
            yield Mismatch(f"the whole of {subject}", at, _shown(checks["equals"]), shown)
        tests: dict[str, Callable[[str], bool]] = {
            "contains": lambda part: fill(part) in text,
            "not_contains": lambda part: fill(part) not in text,
            "matches": lambda pattern: search(self._places.fill_pattern(pattern), text),
        }
        for key, holds in tests.items():
            for part in listed(checks.get(key, [])):
                if not holds(part):
                    yield Mismatch(subject, (*at, key), written({key: part}), shown)
        for key in sorted(checks.keys() & {"json", "json_lines"}):
            try:
                data = read_json(text) if key == "json" else list(map(read_json, _lines(text)))
            except ValueError as error:
                yield Mismatch(f"{subject} is not JSON: {error}", (*at, key), "JSON", shown)
            else:
                yield from self._paths(subject, checks[key], data, (*at, key))

    def _paths(
        self, subject: str, paths: Mapping[str, Any], data: Any, at: Pointer
    ) -> Iterator[Mismatch]:
        for path, expected in paths.items():
            keys = tuple(map(self._places.fill, segments(path)))
            actual = lookup(data, format_path(keys))
            what = f"{path or 'the whole'} of {subject}"
            if not matches(self._filled(expected), actual, typed=True):
                yield Mismatch(what, (*at, path), written(expected), written(actual))
            elif actual is ABSENT:
                # Or a typo anywhere in the path would satisfy $unset.
                parent = format_path(keys[:-1])
                if needed := _missing_holder(holder := lookup(data, parent), keys[-1]):
                    message = f"{what} needs {needed} at {parent or 'the top'}"
                    yield Mismatch(message, (*at, path), written(expected), written(holder))

    def _filled(self, expected: Any) -> Any:
        match as_matcher(expected):
            case ("$match", str(pattern)):
                return {"$match": self._places.fill_pattern(pattern)}
        return self._places.fill(expected)

    def _files(self) -> Iterator[Mismatch]:
        if "files" not in self._step.expect:
            return
        expected, at = self._step.expect["files"], self._step.where("expect", "files")
        for path, wanted in expected.items():
            yield from self._file(self._places.fill(path), wanted, (*at, path))
        listed_paths = set(self._places.fill(list(expected)))
        for path, now in self._outcome.changes.items():
            if path not in listed_paths:
                actual = "removed" if now is None else written(now)
                yield Mismatch(
                    f"{path} changed, and is not listed", (*at, path), "unchanged", actual
                )

    def _file(self, path: str, expected: Any, at: Pointer) -> Iterator[Mismatch]:
        tree = self._outcome.after
        # Links are not followed, so nothing is known of what lies behind one.
        for parent in map(str, PurePosixPath(path).parents):
            if parent in tree and tree[parent].kind == "symlink":
                yield Mismatch(f"{parent}, above {path}", at, "folder", "symlink")
                return
        entry = tree.get(path)
        found = entry.kind if entry else "absent"
        if expected is None:
            if entry:
                yield Mismatch(path, at, "absent", found)
            return
        checks = {"equals": expected} if isinstance(expected, str) else expected
        kind = next((kind for kind in ("symlink", "folder") if kind in checks), "file")
        if entry and entry.kind == kind:
            yield from self._entry(path, checks, entry, at)
        else:
            yield Mismatch(path, at, kind, found)

    def _entry(
        self, path: str, checks: Mapping[str, Any], entry: Entry, at: Pointer
    ) -> Iterator[Mismatch]:
        text = as_text(entry.content)
        facts = {"symlink": text, "executable": entry.executable, "mtime": entry.mtime}
        for key, actual in facts.items():
            if key in checks and self._places.fill(checks[key]) != actual:
                yield Mismatch(f"{key} of {path}", (*at, key), show(checks[key]), show(actual))
        if entry.oversized and checks.keys() - facts.keys():
            yield Mismatch(f"{path} is too large to be read", at, "readable", entry.content.hex())
            return
        if "base64" in checks and bytes_of(checks) != entry.content:
            actual = show(as_expectation(entry))
            yield Mismatch(f"the bytes of {path}", (*at, "base64"), show(checks), actual)
        yield from self._text(path, checks, entry.content, at)

    def _requests(self) -> Iterator[Mismatch]:
        if "requests" not in self._step.expect:
            return
        expected, at = self._step.expect["requests"], self._step.where("expect", "requests")
        if len(expected) != len(self._outcome.received):
            yield Mismatch("the number of requests", at, str(len(expected)), *self._tally())
        for index, (checks, seen) in enumerate(zip(expected, self._outcome.requests, strict=False)):
            subject, here = f"request {index + 1}", (*at, index)
            line = {key: checks[key] for key in ("method", "path") if key in checks}
            yield from self._paths(subject, line, seen, here)
            headers = dict(self._outcome.received[index].headers)
            yield from self._paths(subject, checks.get("headers", {}), headers, (*here, "headers"))
            body, raw = checks.get("body", {}), self._outcome.received[index].body
            yield from self._text(f"the body of {subject}", body, raw, (*here, "body"))

    def _tally(self) -> tuple[str, str]:
        lines = [f"{request.method} {request.target}" for request in self._outcome.received]
        return str(len(lines)), "\n".join(lines[:_REQUESTS_SHOWN])


def _missing_holder(holder: Any, key: str) -> str | None:
    """Say what the holder would have to be in order to have the key, unless it is that."""
    fits_a_list = (key.isascii() and key.isdecimal()) or "=" in key
    if isinstance(holder, dict) or (isinstance(holder, list) and fits_a_list):
        return None
    return "a mapping or list" if fits_a_list else "a mapping"


def _lines(text: str) -> list[str]:
    # Not splitlines(): a JSON string may hold U+2028.
    return text.removesuffix("\n").split("\n") if text else []


def _shown(text: Any) -> str:
    """Return text of several lines as it is, for reports to diff, and anything else as JSON."""
    return text if isinstance(text, str) and "\n" in text.strip() else written(text)
