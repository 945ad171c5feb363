"""Sets up Jinja with what the page's templates call."""

import hashlib
import shlex
from pathlib import Path
from urllib.parse import quote, urlencode

import jinja2

from conformance._engine.results.coverage import TRANSITIONS, State
from conformance._reports import reach
from conformance._reports.badge import badge
from conformance._reports.bug_report import bug_report
from conformance._reports.findings import ListedCause, count_bugs, count_causes
from conformance._reports.page import detail
from conformance._reports.plain import text
from conformance._reports.plain.guesses import unconfirmed
from conformance._reports.plain.runs import files_to_show, some_of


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
        count_bugs=count_bugs,
        count_causes=count_causes,
        files_to_show=files_to_show,
        hiders_of=detail.hiders_of,
        marks={State.MEASURED: "✓", State.HIDDEN: "≈", State.UNREACHED: "∅"},
        reach=reach,
        runs_of=detail.runs_of,
        some_of=some_of,
        steps_of=detail.steps_of,
        transitions=TRANSITIONS,
        unconfirmed=unconfirmed,
        variations_that_held=detail.variations_that_held,
        where_it_fails=detail.where_it_fails,
    )
    return templates


def address(**view: str) -> str:
    """Return the link to a view of the page. scripts/address.js reads it."""
    values = {name: text.printable(value) for name, value in view.items()}
    return "#" + urlencode(values, safe="/:@", quote_via=quote)


def cause_id(cause: ListedCause) -> str:
    """Name a cause in an address. The same cause has the same name in the next run's page."""
    words = "\n".join(map(str, [cause.label, cause.verdict, cause.is_hardening, cause.text]))
    return hashlib.sha256(words.encode(errors="replace")).hexdigest()[:10]
