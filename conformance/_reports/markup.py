"""Keeps users' text as text in Markdown: in code spans and fences, no link or @mention acts."""

import re
from collections.abc import Iterable

from conformance._reports.plain.text import printable


def span(text: str, limit: int = 160) -> str:
    text = clipped(" ".join(printable(text).split()), limit)
    ticks = _backticks(text, 1)
    return f"`{text}`" if text and ticks == "`" else f"{ticks} {text} {ticks}"


def fenced(text: str, language: str = "text", limit: int = 4000) -> str:
    text = clipped(printable(text).rstrip("\n"), limit)
    fence = _backticks(text, 3)
    return f"{fence}{language}\n{text}\n{fence}"


def fenced_file(path: str, content: str, limit: int = 4000) -> str:
    return f"{span(path)}\n\n{fenced(content, 'hcl' if path.endswith('.tf') else '', limit)}"


def row(cells: Iterable[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def fitted(entries: Iterable[str], total: int, room: int) -> str:
    """Join as many of the entries as `room` has bytes for."""
    kept: list[str] = []
    for entry in entries:
        room -= len(entry.encode()) + 1
        if room < 0:
            kept.append(f"\n{total - len(kept)} more are left out; the HTML report has them all.")
            break
        kept.append(entry)
    return "\n".join(kept)


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[:limit]}…"


def _backticks(text: str, at_least: int) -> str:
    return "`" * max([at_least, *(len(run) + 1 for run in re.findall("`+", text))])
