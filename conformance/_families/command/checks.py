"""A step's expectations against its outcome. Every mismatch is reported, with its line."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from conformance._families.command.case import Step
from conformance._families.command.outcome import Outcome, read_json
from conformance._families.command.tree import Entry, bytes_of
from conformance._format.document import Pointer, format_path
from conformance._format.matchers import describe_actual, describe_expected, matches
from conformance._format.paths import ABSENT, lookup, segments
from conformance._format.patterns import search
from conformance._format.values import show

TEXT_CHECKS = frozenset({"equals", "contains", "not_contains", "matches", "json", "json_lines"})


class Mismatch(NamedTuple):
    message: str
    at: Pointer
    expected: str | None = None
    actual: str | None = None


def mismatches(step: Step, outcome: Outcome) -> Iterator[tuple[str, Mismatch]]:
    """Each with the name of its check."""
    found = {
        "server": _server(step, outcome),
        "exit_code": _exit_code(step, outcome),
        **{
            name: _text(name, step.expect.get(name, {}), text, step.where("expect", name))
            for name, text in outcome.streams.items()
        },
        "files": _files(step, outcome),
        "requests": _requests(step, outcome),
    }
    return ((check, mismatch) for check, each in found.items() for mismatch in each)


def listed(fragments: str | list[str]) -> list[str]:
    return [fragments] if isinstance(fragments, str) else fragments


def _server(step: Step, outcome: Outcome) -> Iterator[Mismatch]:
    scripted, sent = len(step.scene.get("server", ())), len(outcome.received)
    if sent != scripted:
        message = (
            "a request beyond the script" if sent > scripted else "a response went unasked for"
        )
        yield Mismatch(message, step.where("server"), f"{scripted} request(s)", _tally(outcome))


def _exit_code(step: Step, outcome: Outcome) -> Iterator[Mismatch]:
    actual = outcome.exit_code
    wanted = step.expect.get("exit_code", 0)
    if wanted not in (actual, "any", "nonzero" if outcome.completed.exit_code > 0 else actual):
        last_words = outcome.streams["stderr"].strip()[-1000:]
        got = f"{actual}\nstderr: {last_words}" if last_words else str(actual)
        yield Mismatch("how the command ended", step.where("expect", "exit_code"), str(wanted), got)


def _text(subject: str, expected: Any, text: str, at: Pointer) -> Iterator[Mismatch]:
    checks: Mapping[str, Any] = {"equals": expected} if isinstance(expected, str) else expected
    shown = text if text.strip() else show(text)
    if checks.get("equals", text) != text:
        yield Mismatch(f"the whole of {subject}", at, *_contrast(checks["equals"], text))
    for fragment in listed(checks.get("contains", [])):
        if fragment not in text:
            yield Mismatch(subject, (*at, "contains"), f"text with {show(fragment)}", shown)
    for fragment in listed(checks.get("not_contains", [])):
        if fragment in text:
            yield Mismatch(subject, (*at, "not_contains"), f"text without {show(fragment)}", shown)
    for pattern in listed(checks.get("matches", [])):
        if not search(pattern, text):
            yield Mismatch(subject, (*at, "matches"), f"a match of /{pattern}/", shown)
    for key in sorted(checks.keys() & {"json", "json_lines"}):
        try:
            data = read_json(text) if key == "json" else list(map(read_json, _lines(text)))
        except ValueError as error:
            yield Mismatch(f"{subject} is not JSON: {error}", (*at, key), "JSON", shown)
        else:
            yield from _paths(subject, checks[key], data, (*at, key))


def _lines(text: str) -> list[str]:
    # Not splitlines(): a JSON string may hold U+2028.
    return text.removesuffix("\n").split("\n") if text else []


def _contrast(expected: str, actual: str) -> tuple[str, str]:
    """As lines where a diff of them would show the difference. Else with all escapes."""
    left, right = ([line.rstrip() for line in text.splitlines()] for text in (expected, actual))
    readable = min(len(left), len(right)) > 1 and left != right
    return (expected, actual) if readable else (show(expected), show(actual))


def _paths(subject: str, paths: Mapping[str, Any], data: Any, at: Pointer) -> Iterator[Mismatch]:
    for path, expected in paths.items():
        actual = lookup(data, path)
        what = f"{path or 'the whole'} of {subject}"
        if not matches(expected, actual, typed=True):
            wanted = describe_expected(expected)
            yield Mismatch(what, (*at, path), wanted, describe_actual(actual))
        elif actual is ABSENT:
            # Or a typo anywhere in the path would satisfy $unset.
            parent = format_path(tuple(segments(path)[:-1]))
            if not isinstance(holder := lookup(data, parent), dict | list):
                wanted = f"a mapping or list at {parent or 'the top'}"
                yield Mismatch(what, (*at, path), wanted, describe_actual(holder))


def _files(step: Step, outcome: Outcome) -> Iterator[Mismatch]:
    if "files" not in step.expect:
        return
    expected, at = step.expect["files"], step.where("expect", "files")
    for path, wanted in expected.items():
        yield from _file(path, wanted, outcome.after.get(path), outcome, (*at, path))
    for path, now in outcome.changes.items():
        if path not in expected:
            actual = "removed" if now is None else show(now)
            yield Mismatch(f"{path} changed", at, "no change (it is not listed)", actual)


def _file(
    path: str, expected: Any, entry: Entry | None, outcome: Outcome, at: Pointer
) -> Iterator[Mismatch]:
    checks = {"equals": expected} if isinstance(expected, str) else expected or {}
    kind = next((kind for kind in ("symlink", "folder") if kind in checks), "file")
    if expected is None or entry is None or entry.kind != kind:
        if expected is not None or entry is not None:
            wanted = "nothing there" if expected is None else f"a {kind}"
            yield Mismatch(path, at, wanted, f"a {entry.kind}" if entry else "nothing there")
        return
    text = outcome.places.normalise(entry.content)
    facts = {"symlink": text, "executable": entry.executable, "mtime": entry.mtime}
    for key, actual in facts.items():
        if checks.get(key, actual) != actual:
            yield Mismatch(f"{key} of {path}", (*at, key), show(checks[key]), show(actual))
    if entry.oversized and checks.keys() - facts.keys():
        yield Mismatch(f"{path} is too large to be read", at)
        return
    if "base64" in checks and bytes_of(checks) != entry.content:
        actual = show(outcome.written(entry))
        yield Mismatch(f"the bytes of {path}", (*at, "base64"), show(expected), actual)
    yield from _text(path, checks, text, at)


def _requests(step: Step, outcome: Outcome) -> Iterator[Mismatch]:
    if "requests" not in step.expect:
        return
    expected, at = step.expect["requests"], step.where("expect", "requests")
    if len(expected) != len(outcome.received):
        yield Mismatch("the number of requests", at, str(len(expected)), _tally(outcome))
    for index, (checks, seen) in enumerate(zip(expected, outcome.requests, strict=False)):
        subject, sent = f"request {index + 1}", outcome.received[index].headers
        headers = {name: outcome.places.normalise(value) for name, value in sent.items()}
        line = {key: checks[key] for key in ("method", "path") if key in checks}
        yield from _paths(subject, line, seen, (*at, index))
        yield from _paths(subject, checks.get("headers", {}), headers, (*at, index, "headers"))
        body = checks.get("body", {})
        yield from _text(f"the body of {subject}", body, seen["body"], (*at, index, "body"))


def _tally(outcome: Outcome) -> str:
    lines = [f"{request['method']} {request['path']}" for request in outcome.requests]
    return "\n".join([str(len(lines)), *lines[:20]])
