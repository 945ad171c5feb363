"""Checks what the schema cannot. Above all, a typo must not leave a check that cannot fail."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from conformance._base.errors import Problem
from conformance._engine.loaders.header import check_adapter_names
from conformance._engine.loaders.inputs import path_flaws
from conformance._engine.model.placeholders import fill_sample
from conformance._families.command import places
from conformance._families.command.case import LIVE, Step, resolve
from conformance._families.command.checks import TEXT_CHECKS
from conformance._families.command.outcome import FIELDS
from conformance._families.command.scene import listed
from conformance._families.command.tree import bytes_of, seconds_of
from conformance._format.document import Document
from conformance._format.matchers import as_matcher, expectation_flaws
from conformance._format.paths import segments
from conformance._format.patterns import pattern_flaw, search
from conformance._format.pointers import Pointer
from conformance._format.schema import Schema
from conformance._format.values import choose_from, map_text, walk

_BODIES = ("body", "json", "chunks", "events")
_FRAMING = ("content-length", "transfer-encoding")
_NEAR_PLACEHOLDER = re.compile(r"\{(?:(?:work|home|tmp)_?dir|server_?url|api_?key)\}")
_ANY_TEXTS = ("", "x", "\0 7\n\n-")


class Flaw(NamedTuple):
    at: Pointer
    message: str
    warning: bool = False


def check(document: Document, schema: Schema, *, portable: bool) -> Iterator[Problem]:
    if portable:
        yield document.problem(("family",), "the command family is an extension to the format")
    if problems := schema.problems(document):
        yield from problems
        return
    yield from check_adapter_names(document, document.data)
    for at, message, warning in _flaws(document.data):
        yield document.problem(at, message, key=True, warning=warning)


def _flaws(data: Mapping[str, Any]) -> Iterator[Flaw]:
    yield from _header(data)
    yield from tree_flaws(data.get("files", {}))
    for index, given in enumerate(data["steps"]):
        variants = given.get("variants", {})
        for traits in [(), *((name,) for name in variants)]:
            step = resolve(data, index, traits)
            yield from _scene(step, live=data.get("live", False))
            yield from _expect(step)
        if LIVE in variants and not (data.get("live") and [*variants[LIVE]] == ["expect"]):
            message = "the `live` variant holds only `expect`, in a case with `live: true`"
            yield Flaw(("steps", index, "variants", LIVE), message)
    if all("control" in step for step in data["steps"]):
        yield Flaw(("steps",), "controls alone say nothing about the tool; add a step with `args`")
    for at, value in walk(data):
        if isinstance(value, str) and (near := _NEAR_PLACEHOLDER.search(value)):
            yield Flaw(
                at, f"{near[0]} is no placeholder; {choose_from(near[0], places.NAMES)}", True
            )


def _header(data: Mapping[str, Any]) -> Iterator[Flaw]:
    for index, name in enumerate(data.get("lacks", ())):
        if name in data.get("requires", ()):
            yield Flaw(
                ("lacks", index), f"{name} is in `requires` too, so no adapter fits; drop one"
            )
    for index, entry in enumerate(data.get("divergence", ())):
        if (stream := re.split(r"[.\[]", entry["field"])[0]) not in (*FIELDS, "*"):
            message = f"parity compares no {stream!r}; {choose_from(stream, FIELDS)}"
            yield Flaw(("divergence", index, "field"), message)


def _one_of(at: Pointer, given: Mapping[str, Any], *keys: str, needed: bool) -> Iterator[Flaw]:
    count = len(given.keys() & set(keys))
    if count > 1 or (needed and not count):
        yield Flaw(at, f"give {'exactly' if needed else 'at most'} one of: {', '.join(keys)}")


def tree_flaws(files: Mapping[str, Any]) -> Iterator[Flaw]:
    yield from (Flaw(("files", path), flaw) for path, flaw in path_flaws(files))
    for path, entry in files.items():
        if isinstance(entry, dict):
            at = ("files", path)
            yield from _one_of(at, entry, "text", "base64", "symlink", "folder", needed=True)
            yield from _entry(at, entry)


def _entry(at: Pointer, entry: Any) -> Iterator[Flaw]:
    """Check a file that is given or expected, or stdin."""
    if not isinstance(entry, dict):
        return
    if entry.keys() & {"symlink", "folder"} and len(entry.keys() - {"mtime"}) > 1:
        yield Flaw(at, "beside `symlink` or `folder`, only `mtime` has a meaning; remove the rest")
    for key, read in (
        ("base64", lambda: bytes_of(entry)),
        ("mtime", lambda: seconds_of(entry["mtime"])),
    ):
        try:
            if key in entry:
                read()
        except ValueError as error:
            yield Flaw((*at, key), f"cannot read `{key}`: {error}")


def _scene(step: Step, *, live: bool) -> Iterator[Flaw]:
    scene = step.scene_data
    yield from _one_of(step.where("args"), scene, "args", "control", needed=False)
    yield from _entry(step.where("stdin"), scene.get("stdin"))
    script = scene.get("server", ())
    for index, response in enumerate(script):
        yield from _response((*step.where("server"), index), response, live=live)
    if signal := scene.get("signal"):
        at = step.where("signal")
        yield from _one_of(at, signal, "after_stdout", "after_requests", needed=True)
        if signal.get("after_requests", 0) > len(script):
            yield Flaw(at, f"`server` has {len(script)} response(s), so it is never due; add some")


def _response(at: Pointer, response: Mapping[str, Any], *, live: bool) -> Iterator[Flaw]:
    yield from _one_of(at, response, *_BODIES, needed=False)
    if "silent" in response and len(response) > 1:
        yield Flaw((*at, "silent"), "a silent server sends nothing; remove the other keys")
    if "interval" in response and len(response.get("chunks") or response.get("events", ())) < 2:
        yield Flaw((*at, "interval"), "there is no gap to wait in; give two `chunks` or `events`")
    if response.get("status") in (204, 304) and response.keys() & {*_BODIES, "then"}:
        yield Flaw((*at, "status"), "this status has no body; remove it")
    for name in response.get("headers", {}).keys() & _FRAMING:
        yield Flaw((*at, "headers", name), "the server sets this header itself; remove it")
    for key in response.keys() & {"silent", "then", "interval"} if live else ():
        yield Flaw((*at, key), "a real service cannot be told to do this; remove `live: true`")


def _expect(step: Step) -> Iterator[Flaw]:
    expect = map_text(step.expect, fill_sample)
    if expect == {"exit_code": "any"}:
        message = "this step expects nothing, so only --parity can fail it"
        yield Flaw(step.where("expect", "exit_code"), message, warning=True)
    for name in expect.keys() & {"stdout", "stderr"}:
        yield from _text(step.where("expect", name), expect[name])
    files, at = expect.get("files", {}), step.where("expect", "files")
    for path, entry in files.items():
        yield from (Flaw((*at, path), flaw) for _, flaw in path_flaws([path]))
        yield from _entry((*at, path), entry)
        yield from _text((*at, path), entry)
    at = step.where("expect", "requests")
    for index, request in enumerate(expect.get("requests", ())):
        yield from _text((*at, index, "body"), request.get("body"))
        yield from _value((*at, index, "path"), request.get("path"))
        for name, value in request.get("headers", {}).items():
            yield from _value((*at, index, "headers", name), value)
    scripted = len(step.scene_data.get("server", ()))
    if scripted and len(expect.get("requests", range(scripted))) != scripted:
        yield Flaw(at, f"`server` has {scripted} response(s); list as many requests")


def _text(at: Pointer, checks: Any) -> Iterator[Flaw]:
    if not isinstance(checks, dict) or not checks.keys() & TEXT_CHECKS:
        return
    for pattern in listed(checks.get("matches", [])):
        yield from _pattern((*at, "matches"), pattern)
    for key in checks.keys() & {"json", "json_lines"}:
        for path, expected in checks[key].items():
            try:
                segments(path)
            except ValueError as error:
                yield Flaw((*at, key, path), f"cannot read the path: {error}")
            yield from _value((*at, key, path), expected)


def _pattern(at: Pointer, pattern: str) -> Iterator[Flaw]:
    if flaw := pattern_flaw(pattern):
        yield Flaw(at, flaw)
    elif all(search(pattern, text) for text in _ANY_TEXTS):
        yield Flaw(at, f"/{pattern}/ matches anything; anchor it, or give text that must be there")


def _value(at: Pointer, expected: Any) -> Iterator[Flaw]:
    match as_matcher(expected):
        case ("$match", str(pattern)):
            yield from _pattern(at, pattern)
        case _:
            yield from (Flaw((*at, *inside), flaw) for inside, flaw in expectation_flaws(expected))
