"""The generated section of a BUILD file. All else in the file is its owner's, and stays."""

import difflib
import re
from pathlib import Path

from conformance._base.errors import InvalidInput, Problem

FORMAT = 1
NAMES = ("BUILD.bazel", "BUILD")
"""The names of a BUILD file, in Bazel's order of preference."""

_MARK = "# BEGIN conformance generate"
_BEGIN = f"{_MARK}, format {FORMAT}. Edits down to END are overwritten.\n"
_END = "# END conformance generate\n"
_RULES = "@rules_conformance//codegen:generated.bzl"
_SYMBOLS = (
    "conformance_case",
    "conformance_package",
    "conformance_shipped",
    "conformance_suite_adapter",
    "conformance_suite_generator",
)
_BYTE_ORDER_MARK = "\ufeff"

_MARKS = re.compile(r"^# (BEGIN|END) conformance generate(?:, format (\d+))?.*\n?", re.M)
_LOADS = re.compile(r'^load\(\s*"([^"]*)"[^)]*\).*\n?', re.M)
# What may stand above the first load: comments that a blank line sets apart, and a docstring.
_PREAMBLE = re.compile(r'(?:(?:#.*\n)+\n+)*(?:"""(?s:.*?)"""\n+)?')


def read(path: Path) -> str:
    """Return the text with plain line ends, or an empty one if there is no file."""
    return _decode(path).removeprefix(_BYTE_ORDER_MARK).replace("\r\n", "\n")


def encode_like(text: str, path: Path) -> bytes:
    """Return the bytes of a file's new text. Each line that stays keeps its line end."""
    old = _decode(path)
    mark = _BYTE_ORDER_MARK if old.startswith(_BYTE_ORDER_MARK) else ""
    if "\r\n" in old:
        kept = old.removeprefix(mark).split("\n")
        usual = "\r" if 2 * old.count("\r\n") >= old.count("\n") else ""
        plain = text.split("\n")[:-1]
        lines = [line + usual for line in plain]
        matcher = difflib.SequenceMatcher(None, [line.removesuffix("\r") for line in kept], plain)
        for start, new_start, count in matcher.get_matching_blocks():
            lines[new_start : new_start + count] = kept[start : start + count]
        text = "".join(f"{line}\n" for line in lines)
    return (mark + text).encode("utf-8", "surrogateescape")


def _decode(path: Path) -> str:
    # Bazel takes any bytes in a comment or a string, so they have to survive.
    return path.read_bytes().decode("utf-8", "surrogateescape") if path.is_file() else ""


def has_section(text: str) -> bool:
    return _MARK in text


def hand_written_names(text: str, path: str) -> set[str]:
    before, after = _around_section(text, path)
    return set(re.findall(r'^(?:\w+\(| {4})name = "([^"]+)"', before + after, re.M))


def with_section(text: str, section: str, path: str) -> str:
    before, after = _around_section(text, path)
    # buildifier would remove a symbol that nothing uses.
    symbols = "".join(f', "{name}"' for name in _SYMBOLS if f"\n{name}(" in section)
    before = _with_load(_without_load(before), f'load("{_RULES}"{symbols})\n')
    return _paragraphs(before, _BEGIN, section, _END, after)


def without_section(text: str, path: str) -> str:
    before, after = _around_section(text, path)
    return _paragraphs(_without_load(before), after)


def _around_section(text: str, path: str) -> tuple[str, str]:
    def refuse(mark: re.Match[str], message: str) -> InvalidInput:
        return InvalidInput([Problem(path, text.count("\n", 0, mark.start()) + 1, 1, message)])

    marks = list(_MARKS.finditer(text))
    if not marks:
        return text, ""
    if [mark[1] for mark in marks] != ["BEGIN", "END"]:
        message = "the generated section needs one BEGIN line, then one END; repair or delete it"
        raise refuse(marks[0], message)
    if int(marks[0][2] or 0) > FORMAT:
        raise refuse(
            marks[0], f"this is format {marks[0][2]}; upgrade rules_conformance to read it"
        )
    return text[: marks[0].start()], text[marks[1].end() :]


def _without_load(text: str) -> str:
    for load in _LOADS.finditer(text):
        if load[1] == _RULES:
            before, after = text[: load.start()], text[load.end() :]
            return before + (after.lstrip("\n") if before[-2:] in ("", "\n\n") else after)
    return text


def _with_load(text: str, line: str) -> str:
    """Put `line` where buildifier's order of loads has it."""
    loads = list(_LOADS.finditer(text))
    if not loads:
        preamble = _PREAMBLE.match(text)
        at = preamble.end() if preamble else 0
        return _paragraphs(text[:at], line, text[at:])
    earlier = [load for load in loads if load[1].startswith("@") and load[1] < _RULES]
    at = earlier[-1].end() if earlier else loads[0].start()
    return text[:at] + line + text[at:]


def _paragraphs(*parts: str) -> str:
    return "\n".join(part.strip("\n") + "\n" for part in parts if part.strip())
