"""The row for the simulator's lists."""

import json
import statistics
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from conformance._base.http import Request
from conformance._service.simulator import Service

from .measuring import ratio_of_seconds

_HEADERS = {
    "x-api-key": "any",
    "anthropic-version": "2023-06-01",
    "anthropic-beta": "managed-agents-2026-04-01",
}


def list_growth(root: Path) -> Iterator[str]:
    """Compare the CPU time of lists in a store of 10,000 vaults with that in one of 1,000."""
    # Ten small stores hold as much as the large one, so neither side fits the CPU's cache better.
    one_large, ten_small = [_filled(10_000)], [_filled(1000) for _ in range(10)]
    for label, every_page in (("one page", False), ("every page", True)):
        large, small = (partial(_mean, side, every_page) for side in (one_large, ten_small))
        yield f"{label}, {ratio_of_seconds(large, small, rounds=15)}"


def _mean(services: list[Service], every_page: bool) -> float:
    return statistics.mean(_list_seconds(service, every_page) for service in services)


def _filled(count: int) -> Service:
    service = Service()
    for _ in range(count):
        service.handle(Request("POST", "/v1/vaults", _HEADERS, b'{"display_name": "v"}'))
    return service


def _list_seconds(service: Service, every_page: bool) -> float:
    began, cursor = time.process_time(), ""
    while True:
        reply = service.handle(Request("GET", f"/v1/vaults?limit=100&page={cursor}", _HEADERS))
        if reply.status != 200:
            raise SystemExit(f"the list failed: {reply.body.decode()}")
        cursor = json.loads(reply.body).get("next_page")
        if not (every_page and cursor):
            return time.process_time() - began
