"""Picks the requests that a bug report shows, and writes them out."""

import json
import re
from collections.abc import Iterator

from conformance._engine.results.result import Exchange, Result, Variation
from conformance._reports.markup import clipped, fenced

_MAX_REQUESTS, _MAX_BODY = 8, 1200
_BINARY_LINES = re.compile(r"(?ms)^[^\n]*[\0\ufffd].*?(?=\n--|\Z)")


def seen_triggers(result: Result, run: Variation, step: int) -> Iterator[str]:
    """Yield what the trace shows of a step's triggers, for a result that did not store them."""
    for request in result.requests if result.traced == run.name else ():
        call = f"{request.method} {request.target}"
        if request.step == step and request.note:
            yield f"Injected fault: {request.note}, at {call} -> {request.status or 'no reply'}"
        elif request.step == step and request.client == "runner" and request.method != "GET":
            yield f"Outside the tool: {call} {_compact(request.request)}"


def requests_in(result: Result, failing: int | None) -> Iterator[str]:
    in_step = [request for request in result.requests if request.step == failing]
    own = [request for request in in_step if request.client == "tool"]
    # A read matters when it was refused, or when the tool did nothing else.
    notable = [r for r in in_step if r.method != "GET" or (r.client == "tool" and _went_wrong(r))]
    if failing is None:
        notable = [request for request in notable if request.client == "tool"]
    yield "### Requests in that step" if failing else "### Requests outside the steps"
    if not any(request.method != "GET" for request in own):
        yield "The tool sent no request that changes anything."
    chosen = notable or own
    if len(chosen) > _MAX_REQUESTS:
        yield f"These are {_MAX_REQUESTS} of {len(chosen)}: the refused ones, and the last."
        kept = sorted(range(len(chosen)), key=lambda n: _went_wrong(chosen[n]))[-_MAX_REQUESTS:]
        chosen = [chosen[number] for number in sorted(kept)]
    if chosen:
        yield fenced("\n\n".join(map(_exchange, chosen)), "http", limit=30_000)


def _went_wrong(request: Exchange) -> bool:
    return bool(request.note) or not request.status or request.status >= 400


def _exchange(request: Exchange) -> str:
    lines = ["# sent by the test, not by the tool"] if request.client == "runner" else []
    lines += [f"# the test injected a fault: {request.note}"] if request.note else []
    lines += [f"{request.method} {request.target}", _compact(request.request)]
    lines.append(f"-> {request.status or 'no reply'} {_compact(request.response)}".rstrip())
    return "\n".join(filter(None, lines))


def _compact(body: str) -> str:
    try:
        body = json.dumps(json.loads(body), ensure_ascii=False)
    except (ValueError, RecursionError):
        body = _BINARY_LINES.sub("[binary data]", body.replace("\r\n", "\n").strip())
    return clipped(body, _MAX_BODY)
