"""Reads what `ant apply` prints, which is text meant for people.

Every line of a plan has to be understood, and the rows have to add up to the summary line.
"""

import re
from collections import Counter
from dataclasses import dataclass, field

from conformance import AdapterError, Completed, ConformanceError, ToolError
from conformance_adapters.ant.files import logical_name
from conformance_adapters.messages import last_words

_ROW = re.compile(r"([-+~ ]) (\./\S+) {2,}(create|update|archive|delete|unchanged)(?: .*)?")
_GLYPHS = {"create": "+", "update": "~", "archive": "-", "delete": "-", "unchanged": " "}
_FIELD = re.compile(r" {4}[-+~] ([^\s.:\[]+)[.:\[].*")
_REASON_OR_CHILD = re.compile(r" {4}[·!] .*| {5}.*")
_FURNITURE = re.compile(r"\s*|warning: .*|± Name +Plan\b.*|Everything is up to date\.")
_COUNT = re.compile(r"(?:[-+~] )?(\d+) (to create|to update|to remove|unchanged)")
_COUNTED_AS = {"+": "to create", "~": "to update", "-": "to remove"}
_BLOCKED = re.compile(r"^This plan cannot be applied:$", re.MULTILINE)
_ERROR_BODY = re.compile(r"^\{.*", re.MULTILINE | re.DOTALL)
# What a release without `apply` or without one of its flags says, and a crash.
_NOT_A_REFUSAL = re.compile(r"flag provided but not defined|No help topic|^panic: ", re.MULTILINE)


@dataclass
class Row:
    key: str
    status: str
    fields: set[str] = field(default_factory=set)


def rows(stdout: str) -> list[Row]:
    lines = stdout.split("\n")
    start = _find(lines, "Preview ", 0)
    end = _find(lines, "Resources ", start)
    found: list[Row] = []
    for line in lines[start + 1 : end]:
        if (row := _ROW.fullmatch(line)) and row[1] == _GLYPHS[row[3]]:
            found.append(Row(row[2], row[3]))
        elif not _FURNITURE.fullmatch(line) and not (found and _add_detail(found[-1], line)):
            raise AdapterError(f"cannot read this line of ant's plan: {line!r}")
    _check_summary(found, lines[end])
    return found


def refusal(done: Completed) -> ConformanceError | None:
    """Say why the command did not do its job. A dry run exits 0 even when it is blocked."""
    if done.exit_code not in (0, 1) or _NOT_A_REFUSAL.search(done.stderr):
        return AdapterError(f"ant exited with {done.exit_code}: {last_words(done.stderr)}")
    if blocked := _BLOCKED.search(done.stdout):
        return _blocked(done.stdout[blocked.end() :])
    if done.exit_code == 0:
        return None
    if not done.stderr.strip():
        return AdapterError("ant exited with 1 and no message")
    # The rest of stdout is left out, or a case's pattern `changed` would match `unchanged`.
    body = _ERROR_BODY.search(done.stdout)
    return ToolError(f"{done.stderr.strip()}\n{body[0] if body else ''}".strip())


def _find(lines: list[str], prefix: str, start: int) -> int:
    for number in range(start, len(lines)):
        if lines[number].startswith(prefix):
            return number
    text = last_words("\n".join(lines))
    raise AdapterError(f"ant's plan has no line that begins {prefix.strip()!r}: {text!r}")


def _add_detail(row: Row, line: str) -> bool:
    if row.status != "update":
        return line.startswith("    ")
    if changed := _FIELD.fullmatch(line):
        row.fields.add(changed[1])
    return bool(changed or _REASON_OR_CHILD.fullmatch(line))


def _check_summary(found: list[Row], line: str) -> None:
    text = line.removeprefix("Resources").strip()
    summed: Counter[str] = Counter()
    for part in [] if text == "none" else text.split(" · "):
        if not (count := _COUNT.fullmatch(part)):
            raise AdapterError(f"cannot read ant's summary line: {line!r}")
        summed[count[2]] = int(count[1])
    # Unchanged rows are printed only with --verbose.
    del summed["unchanged"]
    listed = Counter(_COUNTED_AS[_GLYPHS[r.status]] for r in found if r.status != "unchanged")
    if listed != summed:
        raise AdapterError(f"ant's plan has the rows {dict(listed)}, but its summary is {line!r}")


def _blocked(section: str) -> ConformanceError:
    reasons: dict[str, list[str]] = {}
    for line in filter(str.strip, section.split("\n")):
        if line.lstrip().startswith("✗ "):
            current = reasons.setdefault(logical_name(line.split()[1]), [])
        elif line.startswith(" ") and reasons:
            current.append(line.strip())
        else:
            break
    if not reasons or not all(reasons.values()):
        return AdapterError(f"cannot read why ant's plan is blocked: {last_words(section)!r}")
    return ToolError("\n".join(f"{name}: {' '.join(why)}" for name, why in reasons.items()))
