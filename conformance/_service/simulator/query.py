"""Query parameters, and the paging of lists."""

import base64
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from conformance._service.simulator.store import Span, format_time, just_after, microseconds
from conformance._service.simulator.wire.refusals import Refusal
from conformance._service.simulator.wire.shapes import Json

Query = Mapping[str, str]
Walk = Callable[[Span], Iterator[tuple[str, Json]]]
"""Yields the keys and the objects of a list that lie in a span."""

NEWEST_FIRST = Span(descending=True)


def number(
    query: Query, name: str, most: int = 2**31 - 1, behaviour: str = "lists/bad-queries"
) -> int | None:
    if name not in query:
        return None
    if not re.fullmatch("[0-9]{1,10}", query[name]) or not 1 <= int(query[name]) <= most:
        raise Refusal(behaviour, f"{name}: Input should be an integer between 1 and {most}")
    return int(query[name])


def limit(query: Query, most: int) -> int:
    return number(query, "limit", most, "lists/limit") or 20


def choice(query: Query, name: str, *words: str) -> str | None:
    if name in query and query[name] not in words:
        allowed = " or ".join(map(repr, words))
        raise Refusal("lists/bad-queries", f"{name}: Input should be {allowed}")
    return query.get(name)


def pick(query: Query, *names: str) -> dict[str, str]:
    return {name: query[name] for name in names if name in query}


def created(query: Query, *comparisons: str) -> Span:
    """Return the span, newest first, that filters such as `created_at[gte]` leave."""
    span = NEWEST_FIRST
    for comparison in comparisons:
        if (name := f"created_at[{comparison}]") not in query:
            continue
        try:
            time = format_time(microseconds(query[name]))
        except (ValueError, TypeError, OverflowError):
            message = f"{name}: Input should be an RFC 3339 timestamp"
            raise Refusal("lists/bad-queries", message) from None
        edge = just_after(time) if comparison in ("gt", "lte") else time
        span = span.starting_at(edge) if comparison.startswith("g") else span.ending_before(edge)
    return span


class Page(NamedTuple):
    objects: list[Json]
    cursor: str | None

    def body(self, show: Callable[[Json], Json]) -> Json:
        """Return the usual reply, which has no `next_page` on the last page."""
        data = [show(each) for each in self.objects]
        return {"data": data, "next_page": self.cursor} if self.cursor else {"data": data}


def page(walk: Walk, span: Span, query: Query, *, size: int, scope: str) -> Page:
    """Return the page that the query asks for. Its cursor is good only within `scope`.

    A cursor holds a key and not an offset, so writes between pages skip and repeat nothing.
    """
    if query.get("page"):
        last = _read_cursor(query["page"], scope)
        span = span.ending_before(last) if span.descending else span.starting_at(just_after(last))
    found = list(islice(walk(span), size + 1))
    objects = [value for _, value in found[:size]]
    if len(found) <= size:
        return Page(objects, None)
    position = f"{scope}\n{found[size - 1][0]}".encode()
    return Page(objects, "page_" + base64.urlsafe_b64encode(position).decode())


def _read_cursor(cursor: str, scope: str) -> str:
    try:
        position = base64.urlsafe_b64decode(cursor.removeprefix("page_")).decode()
    except ValueError:
        position = ""
    owner, _, last = position.partition("\n")
    if owner != scope or not cursor.startswith("page_"):
        raise Refusal("lists/paging", "page: Invalid page cursor for this list")
    return last
