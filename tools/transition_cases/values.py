"""Text like that of real users: long, mixed in case, and with every sort of character.

All of it is in Unicode's composed form, since Terraform itself composes every string. Nobody has
confirmed whether the service counts its limits in characters or in bytes, so a value fits both.
"""

import itertools
import string
from typing import Any

_RUN_ID_GROWTH = len("01234567") - len("{run}")
# An accent, another script, a ligature, a no-break space and a character past U+FFFF.
_UNICODE = "Größe İstanbul 東京 \ufb01\u00a0\U0001f680"
_MARKUP = '<b>R&D</b> &amp; "Q3" it\'s ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table'

SHORT = f" Be BRIEF:\t{_UNICODE} {_MARKUP}\r\n\n"
"""A short text that any trimming, folding or escaping would change."""
LINE = f"Mixed  Case, {_UNICODE} <R&D> 'a' \"b\""
"""A short text on one line."""


def prose(limit: int) -> str:
    """Return several lines that take exactly `limit` bytes, with white space at both ends."""
    start = f"  # Notes\r\n\n\n---\n\t{_UNICODE}\u2028{_MARKUP}  \n{string.punctuation}\nEOT\n"
    return _filled(start, limit, " The End. \n")


def plain(limit: int, end: str = " The End.") -> str:
    """Return one line of exactly `limit` ASCII characters."""
    return _filled("", limit, end)


def label(limit: int) -> str:
    """Return a name that takes exactly `limit` bytes once the run id is in it."""
    return _filled(f"cf-{{run}}-{LINE} {string.punctuation} ", limit - _RUN_ID_GROWTH, " End")


def metadata(*, empty_value: bool = True) -> dict[str, str]:
    """Return the most pairs that the service takes, with the longest key and the longest value."""
    return {
        "team": "Search",
        "Team": "Search",
        "app.example.com/Cost-Centre": "007",
        "key with spaces": " padded ",
        "región": _UNICODE,
        "Longest_Key_" + "0123456789" * 5 + "_Z": "x",
        "longest-value": plain(512),
        "markup": _MARKUP,
        "lines": "one\ntwo\n",
        "json": '{"b": 1.50,  "a": [true]}',
        "list": "b,a,b",
        "decimal": "1.10",
        "digits": "12345678901234567890",
        "flag": "false",
        "nothing": "null",
        "note": "" if empty_value else "-",
    }


def other_metadata() -> dict[str, str]:
    return {"team": "search", "Owner": LINE, "decimal": "1.1"}


def ref(name: str) -> dict[str, Any]:
    return {"$ref": name}


def _filled(start: str, limit: int, end: str) -> str:
    # The sentences are numbered, so that a reader can tell where a text was cut.
    room = limit - len((start + end).encode())
    sentences = (f"Rule {number}: Check It twice. " for number in itertools.count(1))
    filler = "".join(itertools.islice(itertools.chain.from_iterable(sentences), room))
    return start + filler + end
