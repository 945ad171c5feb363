"""How each kind of report, of any release, is known as ours, and as unchanged."""

import hashlib
import re

JUNIT_MARK = r'<property name="(verdict|gate)"'
MARKDOWN_MARK = r"\A## \S+ Conformance: "
HTML_MARK = r"(?s)\A<!doctype html>.*<title>Conformance: "
BADGE_MARK = r'\A<svg class="conformance-badge"'

_SEAL = re.compile(rb"^<!-- conformance report (\w{16}) -->\r?$", re.M)


def sealed(text: str) -> str:
    """End a report with its digest, in a comment that XML, HTML and Markdown all allow."""
    return f"{text.rstrip()}\n\n<!-- conformance report {_digest(text.rstrip().encode())} -->\n"


def was_edited(data: bytes) -> bool:
    seals = list(_SEAL.finditer(data))
    if not seals:
        return False
    last = seals[-1]
    return bool(data[last.end() :].strip()) or _digest(data[: last.start()]) != last[1].decode()


def _digest(data: bytes) -> str:
    # A checkout may change the line ends.
    return hashlib.sha256(data.replace(b"\r", b"").rstrip()).hexdigest()[:16]
