"""The generated section of a BUILD file. All else in the file is its owner's, and stays."""

import re

from conformance._base.errors import InvalidInput, Problem

FORMAT = 1
NAMES = ("BUILD.bazel", "BUILD")
"""In Bazel's order of preference."""

_MARK = "# BEGIN conformance generate"
_BEGIN = f"{_MARK}, format {FORMAT}. Edits down to END are overwritten.\n"
_END = "# END conformance generate\n"
_RULES = "@rules_conformance//codegen:generated.bzl"
_SYMBOLS = ("conformance_case", "conformance_package")

_MARKS = re.compile(r"^# (BEGIN|END) conformance generate(?:, format (\d+))?.*\n?", re.M)
_LOADS = re.compile(r'^load\(\s*"([^"]*)"[^)]*\).*\n?', re.M)
# What may stand above the first load: comments that a blank line sets apart, and a docstring.
_PREAMBLE = re.compile(r'(?:(?:#.*\n)+\n+)*(?:"""(?s:.*?)"""\n+)?')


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
        message = "the generated section needs one BEGIN line, then one END; mend or delete it"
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
    """`line` goes where buildifier's order of loads has it."""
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
