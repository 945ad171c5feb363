"""Suggests what a misspelt name should have been."""

import difflib
from collections.abc import Iterable


def nearest(word: str, choices: Iterable[str]) -> str:
    names = sorted(choices)
    if close := difflib.get_close_matches(word[:100], names, n=1):
        return f"did you mean {close[0]!r}?"
    return f"use one of: {', '.join(names)}" if names else "remove it"
