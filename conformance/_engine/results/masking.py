"""Takes out of a message what would differ in another run, or in another case."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from conformance._engine.results.result import Failure

_VOLATILE = (
    (r"\x1b\[[0-9;]*m", ""),
    (r"\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d([.,]\d+)?( ?(Z|[+-]\d\d:?\d\d))?( UTC)?", "TIME"),
    (r"\w{3}, \d\d \w{3} \d{4} \d\d:\d\d:\d\d GMT|\b\d\d:\d\d:\d\d([.,]\d+)?", "TIME"),
    (r"\b(\d+m)?\d+(\.\d+)?(ns|µs|ms|s)\b", "DURATION"),
    (r"(?<![\w.-])(/[\w.@+-]+)*/cf-\w{8}(?=/(work|home|tmp)\b)", "DIR"),
    (r"\b(127\.0\.0\.1|localhost):\d+", "LOOPBACK"),
    (r"\b[a-z]+_(?=[a-z]*[0-9A-Z])[0-9A-Za-z]{16,}\b", "ID"),
    (r"\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b[0-9a-f]{32,}\b|\b0x[0-9a-f]{6,}\b", "ID"),
    (r"\b\d{10,}\b", "NUMBER"),
    (r"(?<![0-9A-Za-z])[0-9a-f]{8}(?![0-9A-Za-z])", "RUN"),
    # The month of a schedule is filled in anew for each run.
    (r"(?<=[\"'])((?:[\d*/,-]+ ){3})\d\d?(?= [\w*,-]+\\?[\"'])", r"\1MONTH"),
)
_NAMED = r"the plan for (\S+)$|of (\S+) on the server|^(\S+) (?:has not converged|\(\w+ )"


def mask_volatile(text: str) -> str:
    """Replace ids, run ids, times, ports and temporary folders."""
    for pattern, word in _volatile():
        text = pattern.sub(word, text)
    return text


def mask_names(text: str, resources: Mapping[str, str]) -> str:
    """Replace logical names, and the objects' names, in text that `mask_volatile` returned."""
    for dotted in (name for name in resources if "." in name and name in text):
        text = re.sub(rf"(?<![\w-]){re.escape(dotted)}(?![\w-])", "NAME", text)

    def mask(match: re.Match[str]) -> str:
        word, before = match[0], text[max(0, match.start() - 60) : match.start()]
        if word not in resources:
            return word
        is_address = re.search(r"(?<![\w.\]-])[\w-]+_[\w-]+\.$", before)
        if is_address or (before[-1:] in ("", "\n") and text.startswith(":", match.end())):
            return "NAME"
        # A resource may be called `agent` or `plan`, which are also plain words and fields.
        is_kind = word in resources[word].split("_") and not before.endswith(("for ", "of "))
        starts_path = re.match(r"\.\w|\[", text[match.end() : match.end() + 2])
        # The service begins its message with the field that it refuses.
        is_field = starts_path or before.endswith((".", '"message":"', "message="))
        return word if is_field or before.endswith("the ") or (is_kind and before) else "NAME"

    return re.sub(r"[\w-]*RUN[-_][\w-]+", "NAME", re.sub(r"[\w-]+", mask, text))


def names_in(failure: Failure) -> Iterator[str]:
    """Yield the logical names that a failure gives away, for results that list none."""
    if match := re.search(_NAMED, failure.message):
        yield from filter(None, match.groups())
    if failure.expected == "success":
        yield from re.findall(r"(?m)^([a-z][\w-]*): ", failure.actual or "")


@cache
def _volatile() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), word) for pattern, word in _VOLATILE]
