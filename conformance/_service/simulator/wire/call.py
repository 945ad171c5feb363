"""A request, as the routes of one collection see it."""

from typing import NamedTuple

from conformance._base.http import Request
from conformance._service.simulator.wire.shapes import Json


class Call(NamedTuple):
    request: Request
    path: list[str]
    """The segments below the collection's own path."""
    betas: frozenset[str]
    parent: Json
    """The object under which the collection lies. It is empty for a collection at the top."""
