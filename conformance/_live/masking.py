"""Masks secrets in a text, in any spelling and also in part, in time linear in the text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from conformance._live.settings import REDACTED
from conformance._live.spellings import Plain

SHORTEST_DISTINCT = 8
"""Masking a shorter secret wherever it occurs would garble ordinary words."""
_PIECE = 12
"""So many characters of a secret in a row are masked, since a tool may have clipped it."""
_HEAD = 4
# Every key of a sort begins alike, so this part alone gives nothing away.
_KEY_PREFIX = re.compile(r"(?:sk-ant-[a-z]{1,11}[0-9]{0,2}-)?")
_QUOTES = (
    re.compile(r"(?<=[\"'])|(?<=%2[27])|(?<=&quot;|\\u0022)"),
    re.compile(r"\\*+(?:[\"']|u0022)|(?:%5C)*+%2[27]|&quot;"),
)
_WORD_ENDS = (re.compile(r"(?<![\w-])|(?<=\\[nrt])|(?<=%[0-9A-F]{2})"), re.compile(r"(?![\w-])"))

_FEW = 100

Span = tuple[int, int]


class Masker:
    """A short secret is masked in quotes, and with `bare_words` as a word too.

    A piece of a secret that also stands in one of the `public` texts is left alone.
    """

    def __init__(
        self, secrets: Iterable[str], *, public: Iterable[str] = (), bare_words: bool = False
    ) -> None:
        self._before, self._after = _WORD_ENDS if bare_words else _QUOTES
        whole, short = set[str](), set[str]()
        for secret in secrets:
            # Terraform composes accents.
            for form in {secret, unicodedata.normalize("NFC", secret)}:
                for spelling in {form, Plain(form).text} - {""}:
                    is_distinct = len(secret) >= SHORTEST_DISTINCT and len(spelling) >= _HEAD
                    (whole if is_distinct else short).add(spelling)
        pieces = {piece for secret in whole for piece in _pieces(secret)}
        any_whole, any_piece = _Index(whole), _Index(pieces)
        for text in public:
            forms = (text, Plain(text).text)
            if not any(any(any_whole.spans(form)) for form in forms):
                pieces -= {form[a:b] for form in forms for a, b in any_piece.spans(form)}
        self._distinct, self._short = _Index(whole | pieces), _Index(short)
        self._spaced = {Plain(secret).text for secret in short if " " in secret}

    def __call__(self, text: str) -> str:
        parts, kept_from = [], 0
        for start, end in _merged(sorted(self._spans(text))):
            parts += [text[kept_from:start], REDACTED]
            kept_from = end
        return "".join([*parts, text[kept_from:]])

    def _spans(self, text: str) -> Iterator[Span]:
        # The text as it stands counts too: after a backslash, a secret may read as an escape.
        yield from _merged(self._distinct.spans(text))
        yield from (span for span in self._short.spans(text) if self._stands_alone(text, *span))
        plain = Plain(text)
        if plain.text == text:
            return
        yield from (plain.origin(*span) for span in _merged(self._distinct.spans(plain.text)))
        for first, last in self._short.spans(plain.text):
            start, end = plain.origin(first, last)
            joins_words = " " in text[start:end] and plain.text[first:last] not in self._spaced
            if not joins_words and self._stands_alone(text, start, end):
                yield start, end

    def _stands_alone(self, text: str, start: int, end: int) -> bool:
        return bool(self._before.match(text, start) and self._after.match(text, end))


def _pieces(secret: str) -> Iterator[str]:
    prefix = len(_KEY_PREFIX.findall(secret)[0])
    if prefix:
        # The tool's key is new in each run, so even one character of it would make runs differ.
        yield from (secret[: prefix + length] for length in range(1, _PIECE + 1))
    yield from (secret[at : at + _PIECE] for at in range(prefix, len(secret) - _PIECE + 1))


class _Index:
    """Finds any of some words with one look-up for each character, however many they are."""

    def __init__(self, words: set[str]) -> None:
        self._words = words
        self._head = min(map(len, words), default=0)
        self._lengths: dict[str, set[int]] = {}
        for word in words:
            self._lengths.setdefault(word[: self._head], set()).add(len(word))

    def spans(self, text: str) -> Iterator[Span]:
        head, lengths = self._head, self._lengths
        # Most texts hold no secret, and for a few words a search of each is far quicker.
        if len(lengths) <= _FEW and not any(each in text for each in lengths):
            return
        for start in range(len(text) if head else 0):
            if text[start : start + head] in lengths:
                for length in lengths[text[start : start + head]]:
                    if start + length <= len(text) and text[start : start + length] in self._words:
                        yield start, start + length


def _merged(spans: Iterable[Span]) -> list[Span]:
    """Join the spans that overlap. They come in the order of their starts."""
    merged: list[Span] = []
    for start, end in spans:
        if merged and start < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged
