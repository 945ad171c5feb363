"""Results as one HTML page that needs nothing else. Jinja escapes every value."""

import base64
import hashlib
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

import jinja2

from conformance._engine.result import Result
from conformance._reports.overview import Overview
from conformance._reports.page import detail
from conformance._reports.text import adapter_label, printable

_HERE = Path(__file__).parent


@dataclass
class Row:
    case: str
    name: str = ""
    tier: str = ""
    cells: dict[str, Result] = field(default_factory=dict)


def html_page(overview: Overview) -> Iterator[str]:
    """In pieces, so that the page is never in memory whole."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters.update(
        diff=detail.diff,
        pretty=detail.pretty,
        shell=shlex.join,
        anchor=lambda text: quote(printable(text), safe="/:"),
    )
    environment.globals.update(steps_of=detail.steps_of, label_of=adapter_label)
    script = (_HERE / "page.js").read_text("utf-8")
    changes = (overview.changes or {}).items()
    return environment.get_template("page.html.j2").generate(
        overview=overview,
        folders=_folders(overview.cells),
        started=max((result.started for result in overview.results), default=""),
        changed={(c.case, c.label): (kind, c) for kind, group in changes for c in group},
        traced=detail.traced(overview),
        style=(_HERE / "page.css").read_text("utf-8"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _folders(results: list[Result]) -> dict[str, list[Row]]:
    rows: dict[str, Row] = {}
    for result in results:
        row = rows.setdefault(result.case, Row(result.case))
        row.name, row.tier = row.name or result.name, row.tier or result.tier or ""
        row.cells[adapter_label(result)] = result
    folders: dict[str, list[Row]] = {}
    for row in rows.values():
        folders.setdefault(row.case.rpartition("/")[0], []).append(row)
    return folders
