"""Regular expressions in RE2 syntax, as in Go: the same meaning as upstream, in linear time."""

from functools import lru_cache
from typing import Any


@lru_cache(maxsize=256)
def _compile(pattern: str) -> Any:
    import re2

    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(pattern, options)
    except re2.error as error:
        raise ValueError(error.args[0].decode(errors="replace")) from error


def search(pattern: str, text: str) -> bool:
    """Say whether `pattern` matches anywhere in `text`."""
    return _compile(pattern).search(text.encode(errors="replace").decode()) is not None


def without(pattern: str, text: str) -> str:
    """Return the text less each part that `pattern` matches."""
    return str(_compile(pattern).sub("", text.encode(errors="replace").decode()))


def pattern_flaw(pattern: str) -> str | None:
    """Say why `pattern` cannot serve as a check, if it cannot."""
    if not pattern:
        return "an empty pattern matches anything; give a fragment of the expected text"
    try:
        _compile(pattern)
    except ValueError as error:
        return f"not an RE2 pattern ({error}); escape special characters with a backslash"
    return None
