"""Writes a run as one HTML page that needs no network.

Jinja renders and escapes all of the markup. The tools and the first causes are plain HTML. The
matrix and each cell's detail are compressed, and the script unpacks only what a reader opens.
"""

import base64
import hashlib
from pathlib import Path

from conformance._reports.overview import Overview
from conformance._reports.page.content import Content
from conformance._reports.page.rendering import environment

_HERE = Path(__file__).parent
_STYLES = ("base", "tools", "reach", "causes", "matrix", "panel", "failure")
_SCRIPTS = ("packed", "address", "copying", "causes", "matrix", "panel", "keyboard", "main")


def html_page(overview: Overview) -> str:
    templates = environment()
    script = "".join((_HERE / f"scripts/{name}.js").read_text("utf-8") for name in _SCRIPTS)
    return templates.get_template("page.html.j2").render(
        overview=overview,
        content=Content(overview, templates),
        started=max((result.started for result in overview.results), default=""),
        style="".join((_HERE / f"styles/{name}.css").read_text("utf-8") for name in _STYLES),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
