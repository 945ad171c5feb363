"""Sets up Jinja with what the page's templates call."""

import hashlib
import shlex
from pathlib import Path
from urllib.parse import quote, urlencode

import jinja2

from conformance._reports.badge import badge
from conformance._reports.bug_report import bug_report
from conformance._reports.causes import ListedCause, count_causes, setting_of
from conformance._reports.page import detail
from conformance._reports.plain import text


def environment() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: text.printable(value) if type(value) is str else value,
    )
    templates.filters.update(diff=detail.diff, pretty=detail.pretty, shell=shlex.join)
    templates.globals.update(
        text=text,
        address=address,
        badge=badge,
        bug_report=bug_report,
        cause_id=cause_id,
        count_causes=count_causes,
        steps_of=detail.steps_of,
    )
    return templates


def address(**view: str) -> str:
    """Return the link to a view of the page. scripts/address.js reads it."""
    values = {name: text.printable(value) for name, value in view.items()}
    return "#" + urlencode(values, safe="/:@", quote_via=quote)


def cause_id(cause: ListedCause) -> str:
    """Name a cause in an address. The same cause has the same name in the next run's page."""
    words = "\n".join(map(str, [*setting_of(cause.shortest), cause.text]))
    return hashlib.sha256(words.encode(errors="replace")).hexdigest()[:10]
