"""Sets a failure's expected text against its actual text, so that every difference can be seen."""

import contextlib
import difflib
import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

from conformance._engine.results.long_values import first_difference
from conformance._engine.results.result import Failure
from conformance._format.matchers import describe_expected

Side = Literal["expected", "actual", "same", "hunk"]

COLOUR_CODES = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]")
_MARKS = {" ": "·", "\t": "\\t", "\n": "\\n\n"}
_SIDES: dict[str, Side] = {"-": "expected", "+": "actual", "@": "hunk", " ": "same"}
_MAX_DIFFED_LINES = 400
_MAX_SHOWN, _SHOWN_BEFORE = 1000, 200


class Line(NamedTuple):
    """One line of a diff, or the whole text of one side."""

    side: Side
    text: str


def whole_sides(failure: Failure) -> list[Line]:
    """Return each side that the failure has. If they would look alike, reveal what is unseen."""
    expected, actual = _around_the_difference(_in_words(failure.expected), failure.actual)
    if failure.detail:
        actual = "\n".join(filter(None, (actual, failure.detail)))
    if expected and actual and expected != actual and _seen(expected) == _seen(actual):
        expected, actual = reveal(expected), reveal(actual)
    sides: dict[Side, str | None] = {"expected": expected, "actual": actual}
    return [
        Line(side, text if _seen(text) else reveal(text))
        for side, text in sides.items()
        if text is not None
    ]


def _in_words(expected: str | None) -> str | None:
    if expected and expected.startswith('{"$'):
        with contextlib.suppress(ValueError, RecursionError):
            return describe_expected(json.loads(expected))
    return expected


def _around_the_difference(expected: str | None, actual: str | None) -> Iterator[str | None]:
    """Clip long sides, so that the place where they part stays in view."""
    same = first_difference((expected or "").removeprefix("exactly "), actual or "")
    for text in (expected, actual):
        if text is None or len(text) <= _MAX_SHOWN:
            yield text
            continue
        start = max(0, min(same - _SHOWN_BEFORE, len(text) - _MAX_SHOWN))
        left = len(text) - start - _MAX_SHOWN
        before = f"[{start} characters left out]" if start else ""
        after = f"[{left} characters left out]" if left else ""
        yield before + text[start : start + _MAX_SHOWN] + after


def changed_lines(failure: Failure) -> list[Line]:
    """Return a unified diff without its header, or nothing if the sides read better whole."""
    expected, actual = (
        re.findall(r"[^\n]*\n|[^\n]+", text or "") for text in (failure.expected, failure.actual)
    )
    if not all(1 < len(side) <= _MAX_DIFFED_LINES for side in (expected, actual)):
        return []
    diff = list(difflib.unified_diff(expected, actual))[2:]
    lines = [Line(_SIDES[line[0]], line if line[0] == "@" else line[1:]) for line in diff]
    removed, added = (
        {line.text for line in lines if line.side == side} for side in ("expected", "actual")
    )
    lookalikes = {*map(_seen, removed - added)} & {*map(_seen, added - removed)} | {""}

    def shown(line: Line) -> str:
        unseen = line.side in ("expected", "actual") and _seen(line.text) in lookalikes
        return (reveal(line.text) if unseen else line.text).removesuffix("\n").removesuffix("\r")

    return [Line(line.side, shown(line)) for line in lines]


def reveal(text: str) -> str:
    """Write out white space, colour codes and every other character that has no shape."""
    return "".join(
        _MARKS.get(letter) or (ascii(letter)[1:-1] if _is_unseen(letter) else letter)
        for letter in text
    ).removesuffix("\n")


def _is_unseen(letter: str) -> bool:
    return letter.isspace() or not letter.isprintable() or bool(unicodedata.combining(letter))


def _seen(text: str) -> str:
    """Return what a reader can make out of this text."""
    plain = "".join(unicodedata.normalize("NFC", COLOUR_CODES.sub("", text)).split())
    return plain if plain.isprintable() else "".join(filter(str.isprintable, plain))
