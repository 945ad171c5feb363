"""Finds a list's comments, and a place for each in the list that a refresh writes."""

import bisect
import re
from collections.abc import Container, Iterator

from conformance._engine.known.records import CASE_SETS, END, Anchor, KnownList

Comments = dict[Anchor, list[str]]

_COMMENT = re.compile(r"#[^\r\n]*")


def gather_comments(known: KnownList) -> Comments:
    """Return the comments by what they stand above, beside or within."""
    document = known.document
    if document is None:
        return {}
    anchors = {(key,): (key,) if key in CASE_SETS else () for key in document.data}
    owners: dict[int, Anchor] = {0: ()}
    for pointer, anchor in (anchors | known.anchors).items():
        owners[document.position(pointer, key=True)[0]] = anchor
    starts = sorted(owners)
    comments: Comments = {}
    for line, comment in _comments(document.text):
        owner = END if line is None else owners[starts[bisect.bisect(starts, line) - 1]]
        comments.setdefault(owner, []).append(comment)
    return comments


def rehomed(comments: Comments, anchors: Container[Anchor]) -> Comments:
    """Give the comments of what has left the list to the nearest part around it that stays."""
    homes: Comments = {}
    for anchor, lines in comments.items():
        while anchor and anchor not in anchors:
            anchor = anchor[:-1]
        homes.setdefault(anchor, []).extend(lines)
    return homes


def _comments(text: str) -> Iterator[tuple[int | None, str]]:
    """Yield each comment with the line that it is about: its own, or else the next with data."""
    import yaml

    from conformance._format.parser import for_libyaml

    end, end_line = 0, -1
    # The scanner that is written in Python refuses tabs which the list's reader takes.
    for token in yaml.scan(for_libyaml(text), yaml.CBaseLoader):
        start, is_last = token.start_mark, isinstance(token, yaml.StreamEndToken)
        if start.index == token.end_mark.index and not is_last:
            continue
        for found in _COMMENT.finditer(text, end, start.index):
            stands_alone = not text[text.rfind("\n", 0, found.start()) + 1 : found.start()].strip()
            line = None if is_last else start.line + 1
            yield (line if stands_alone else end_line + 1), found[0].rstrip()
        # The first line of a block of text may end in a comment.
        is_block = getattr(token, "style", None) in ("|", ">")
        if is_block and (inner := _COMMENT.search(text, start.index, _line_end(text, start.index))):
            yield start.line + 1, inner[0].rstrip()
        end, end_line = token.end_mark.index, token.end_mark.line


def _line_end(text: str, index: int) -> int:
    return end if (end := text.find("\n", index)) >= 0 else len(text)
