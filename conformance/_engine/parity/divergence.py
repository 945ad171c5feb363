"""Reads and checks the case key `divergence: [{adapter, field, reason}]`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from conformance._base.errors import Problem
from conformance._format.document import Document
from conformance._format.paths import segments
from conformance._format.pointers import Pointer


@dataclass(frozen=True)
class Divergence:
    index: int
    """Its place in the case's list, or -1 for one that a whole suite shares."""
    adapter: str
    field: str
    reason: str

    def covers(self, at: Pointer) -> bool:
        """Tell whether `at` is this field or lies within it. `*` stands for any one key."""
        parts = segments(self.field)
        pairs = zip(parts, map(str, at), strict=False)
        return len(parts) <= len(at) and all(part in ("*", key) for part, key in pairs)


def divergences(data: Mapping[str, Any]) -> list[Divergence]:
    return [
        Divergence(index, entry["adapter"], entry["field"], entry["reason"])
        for index, entry in enumerate(data.get("divergence", ()))
        # Validation calls this on a case whose other problems it has already reported.
        if entry.keys() >= {"adapter", "field", "reason"}
    ]


def check_divergence(document: Document, data: Mapping[str, Any]) -> Iterator[Problem]:
    """Yield the problems that show without running anything."""
    only, valid = set(data.get("only", ())), []
    for entry in divergences(data):
        at = ("divergence", entry.index)
        if not entry.reason.strip():
            yield document.problem((*at, "reason"), "say why this difference is acceptable")
        if entry.adapter in data.get("skip", ()) or (only and entry.adapter not in only):
            message = f"{entry.adapter} does not run this case; remove the entry"
            yield document.problem((*at, "adapter"), message)
        try:
            if set(segments(entry.field)) <= {"*"}:
                raise ValueError("this would excuse everything; name a field")
        except ValueError as error:
            yield document.problem((*at, "field"), str(error))
            continue
        valid.append(entry)
        field = tuple(segments(entry.field))
        if only and only <= {other.adapter for other in valid if other.covers(field)}:
            yield document.problem(at, no_baseline(entry.field))


def no_baseline(field: str) -> str:
    return f"every adapter is excused for {field}; leave at least one as the baseline"
