"""Query parameters, and the paging of lists."""

import base64
import re
from collections.abc import Iterable, Mapping

from conformance._service.simulator.refusals import Refusal
from conformance._service.simulator.shapes import Json
from conformance._service.simulator.store import microseconds

Query = Mapping[str, str]


def number(query: Query, name: str, most: int = 2**31 - 1) -> int | None:
    if name not in query:
        return None
    if not re.fullmatch("[0-9]{1,10}", query[name]) or not 1 <= int(query[name]) <= most:
        raise Refusal(f"{name}: Input should be an integer between 1 and {most}")
    return int(query[name])


def choice(query: Query, name: str, *words: str) -> str | None:
    if name in query and query[name] not in words:
        raise Refusal(f"{name}: Input should be {' or '.join(map(repr, words))}")
    return query.get(name)


def instant(query: Query, name: str) -> int | None:
    try:
        return microseconds(query[name]) if name in query else None
    except (ValueError, TypeError):
        raise Refusal(f"{name}: Input should be an RFC 3339 timestamp") from None


def page(
    objects: Iterable[Json],
    query: Query,
    *,
    scope: str,
    most: int,
    key: str = "created_at",
    newest_first: bool = True,
) -> tuple[list[Json], str | None]:
    """One page of `objects`, and the cursor of the next.

    A cursor holds a timestamp and not an offset, so writes between pages skip and repeat nothing.
    """
    limit = number(query, "limit", most) or 20
    rest = sorted(objects, key=lambda item: item[key], reverse=newest_first)
    if query.get("page"):
        last = _read_cursor(query["page"], scope)
        rest = [item for item in rest if (item[key] < last if newest_first else item[key] > last)]
    if len(rest) <= limit:
        return rest, None
    position = f"{scope} {rest[limit - 1][key]}".encode()
    return rest[:limit], "page_" + base64.urlsafe_b64encode(position).decode()


def _read_cursor(cursor: str, scope: str) -> str:
    try:
        position = base64.urlsafe_b64decode(cursor.removeprefix("page_")).decode()
    except ValueError:
        position = ""
    owner, _, last = position.rpartition(" ")
    if owner != scope or not cursor.startswith("page_"):
        raise Refusal("page: Invalid page cursor for this list")
    return last
