"""Draws a tier's standing as an SVG badge, with one line for each tool."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from conformance._engine.results.result import Verdict
from conformance._reports.overview import Column
from conformance._reports.plain.text import printable

_HEIGHT, _GAP, _PADDING = 20, 2, 7
# `textLength` makes any font fit this width for each letter.
_LETTER_WIDTH = 6.2
_GREY, _GREEN, _RED = "#444d56", "#1a7f37", "#c4222e"


def badge(tier: str, columns: Sequence[Column], *, complete: bool) -> str:
    """Return the badge. It is green only if the tier is met and no results are missing."""
    lines = list(_lines(tier, [c for c in columns if tier in c.standings], complete))
    left, right = (max(_width(line[side]) for line in lines) for side in (0, 1))
    title = "; ".join(f"{name}: {message}" for name, message, _ in lines)
    size = {"width": str(left + right), "height": str(len(lines) * (_HEIGHT + _GAP) - _GAP)}
    svg = Element("svg", {"class": "conformance-badge", **size}, role="img")
    svg.set("xmlns", "http://www.w3.org/2000/svg")
    SubElement(svg, "title").text = title
    for number, (name, message, colour) in enumerate(lines):
        line = SubElement(svg, "g", transform=f"translate(0 {number * (_HEIGHT + _GAP)})")
        line.attrib |= {"font-family": "Verdana,DejaVu Sans,sans-serif", "font-size": "11"}
        _add_box(line, name, 0, left, _GREY)
        _add_box(line, message, left, right, colour)
    return tostring(svg, "unicode") + "\n"


def _lines(tier: str, columns: list[Column], complete: bool) -> Iterator[tuple[str, str, str]]:
    if not columns:
        yield printable(f"conformance {tier}"), "not measured", _RED
    for column in columns:
        standing = column.standings[tier]
        state = "not met" if not standing.met else "met" if complete else "incomplete"
        score = f"{standing.counts.get(Verdict.PASSED, 0)}/{standing.cases}"
        host = dict(column.tool.facts).get("service", "live")
        where = host if column.tool.live else "simulated"
        name = "conformance" if len(columns) == 1 else column.label
        message = printable(f"{state} {score}, {where}")
        yield printable(f"{name} {tier}"), message, _GREEN if state == "met" else _RED


def _width(text: str) -> int:
    return round(len(text) * _LETTER_WIDTH) + 2 * _PADDING


def _add_box(line: Element, text: str, x: int, width: int, colour: str) -> None:
    SubElement(line, "rect", x=str(x), width=str(width), height=str(_HEIGHT), fill=colour)
    label = SubElement(line, "text", x=str(x + _PADDING), y="14", fill="#fff")
    label.set("textLength", str(_width(text) - 2 * _PADDING))
    label.text = text
