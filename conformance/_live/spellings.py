"""Undoes the escapes and the wrapping of a text, and can say where each character came from.

A secret and the text around it are made plain in the same way, so they agree whatever mixture of
JSON, HCL, Python, URL and HTML escapes one of them went through. The plain form is only compared,
never shown.
"""

import bisect
import html
import re
from collections.abc import Callable
from functools import cached_property

_MOST_LAYERS = 4
# Colours, white space, the plus that a URL has for a space, and the box around Terraform's errors.
_LAYOUT = re.compile(r"(?:\x1b\[[0-9;]*m|[\s+|│╷╵])++")
_BYTE, _HEX = r"(?:%|\\++x)", "[0-9a-fA-F]"
_ESCAPE = re.compile(
    # Most characters begin no escape, and one look tells that sooner than each branch would.
    r"(?=[%\\&$'])(?:"
    rf"(?P<utf8>{_BYTE}[c-fC-F]{_HEX}(?:{_BYTE}[89abAB]{_HEX}){{1,3}})"
    rf"|(?P<utf16>\\++u[dD][89abAB]{_HEX}{{2}}\\++u[dD][c-fC-F]{_HEX}{{2}})"
    rf"|{_BYTE}(?P<byte>{_HEX}{{2}})"
    rf"|\\++u(?P<code>{_HEX}{{4}})"
    rf"|\\++U(?P<long>00(?:0{_HEX}|10){_HEX}{{4}})"
    r"|\\++(?P<letter>[^\\]?)"
    r"|(?P<entity>&(?:amp|lt|gt|quot|apos|#[0-9]{1,6}|#x[0-9a-fA-F]{1,5});)"
    r"|(?P<doubled>\$\$++|%%++|''++|'\"'\"'))"
)
_CONTROLS = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True))


def _unescaped(match: re.Match[str]) -> str:
    sort = match.lastgroup or ""
    text = match[sort]
    if sort in ("utf8", "utf16"):
        data = bytes.fromhex(re.sub(r"[%\\xu]", "", text))
        return data.decode("utf-8" if sort == "utf8" else "utf-16-be", errors="replace")
    if sort in ("byte", "code", "long"):
        return chr(int(text, 16))
    if sort == "letter":
        return _CONTROLS.get(text, text)
    return html.unescape(text) if sort == "entity" else text[0]


class _Rewriting:
    """One substitution throughout a text. Its positions are worked out only if they are needed."""

    def __init__(
        self, before: str, pattern: re.Pattern[str], change: Callable[[re.Match[str]], str] | None
    ) -> None:
        self._before, self._pattern, self._change = before, pattern, change
        self.after = pattern.sub(change or "", before)

    @cached_property
    def _edits(self) -> list[tuple[int, int, int, int]]:
        """Where each replacement starts and ends, and then where its original does."""
        edits, shift = [(0, 0, 0, 0)], 0
        for match in self._pattern.finditer(self._before):
            start = match.start() - shift
            end = start + (len(self._change(match)) if self._change else 0)
            edits.append((start, end, *match.span()))
            shift = match.end() - end
        return edits

    def origin(self, index: int) -> tuple[int, int]:
        found = bisect.bisect_left(self._edits, (index + 1,)) - 1
        _, end, old_start, old_end = self._edits[found]
        moved = old_end + index - end
        return (old_start, old_end) if index < end else (moved, moved + 1)


class Plain:
    def __init__(self, text: str) -> None:
        self._steps = [_Rewriting(text, _LAYOUT, None)]
        for _ in range(_MOST_LAYERS):
            decoded = _Rewriting(self.text, _ESCAPE, _unescaped)
            if decoded.after == self.text:
                break
            self._steps += [decoded, _Rewriting(decoded.after, _LAYOUT, None)]

    @property
    def text(self) -> str:
        return self._steps[-1].after

    def origin(self, start: int, end: int) -> tuple[int, int]:
        """Return the span of the original that this span of the plain text stands for."""
        for step in reversed(self._steps):
            start, end = step.origin(start)[0], step.origin(end - 1)[1]
        return start, end
