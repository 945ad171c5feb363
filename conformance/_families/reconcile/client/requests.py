"""The runner's own HTTP client: routes, headers, retries and paging.

It shares nothing with the simulator or any tool, so that their mistakes cannot hide from it.
"""

import time
from collections.abc import Iterator, Mapping
from urllib.parse import quote, urlencode

from conformance._base.errors import NotFound, RemoteError
from conformance._base.http import Handler, Request, Response
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.client.calls import classify
from conformance._families.reconcile.client.ledger import Json, Ledger, json_of
from conformance._live.replies import refusal, retry_delay

_BACKOFF_SECONDS = (0.2, 0.5, 1.5, None)
_VERSION = {"anthropic-version": "2023-06-01"}


class Client:
    def __init__(self, send: Handler, ledger: Ledger) -> None:
        self._send = send
        self._ledger = ledger

    def organization_id(self) -> str:
        reply = self._exchange(Request("GET", "/v1/models?limit=1", _VERSION), repeat=True)
        if organization := reply.headers.get("anthropic-organization-id"):
            return organization
        raise RemoteError("the service does not say which organization the key belongs to")

    def read(self, kind: str, *path: str, beta: str | None = None) -> Json:
        return json_of(self.request("GET", kind, *path, beta=beta, repeat=True), "id")

    def list(
        self,
        kind: str,
        query: Mapping[str, str],
        *,
        beta: str | None = None,
        parent_id: str | None = None,
    ) -> Iterator[Json]:
        page = {"limit": "100", **query}
        while True:
            reply = self.request(
                "GET", kind, query=page, beta=beta, parent_id=parent_id, repeat=True
            )
            found = json_of(reply, "data")
            for listed in found["data"]:
                if parent_id:
                    self._ledger.parents[listed["id"]] = parent_id
                yield listed
            if not found.get("next_page"):
                return
            page["page"] = found["next_page"]

    def request(
        self,
        method: str,
        kind: str,
        *path: str,
        query: Mapping[str, str] | None = None,
        beta: str | None = None,
        parent_id: str | None = None,
        content_type: str | None = None,
        body: bytes = b"",
        repeat: bool = False,
    ) -> Response:
        """Send a request. Only with `repeat` does it go again when it may have taken effect."""
        target = self._target(kind, path, parent_id)
        optional = {"anthropic-beta": beta or KINDS[kind].beta, "content-type": content_type}
        headers = {**_VERSION, **{name: value for name, value in optional.items() if value}}
        if query:
            target += f"?{urlencode(query)}"
        return self._exchange(Request(method, target, headers, body), repeat=repeat)

    def _target(self, kind: str, path: tuple[str, ...], parent_id: str | None) -> str:
        parts = [KINDS[kind].collection, *path]
        if parent := KINDS[kind].parent:
            parent_id = parent_id or self._ledger.parents.get(path[0])
            if parent_id is None:
                raise NotFound(f"{kind} {path[0]} is in no {parent} of this run", 404)
            parts = [KINDS[parent].collection, parent_id, *parts]
        return "/v1/" + "/".join(quote(part, safe="") for part in parts)

    def _exchange(self, request: Request, *, repeat: bool) -> Response:
        reply = self._send_patiently(request, repeat=repeat)
        if reply.status < 300:
            self._ledger.note(classify(request), reply)
            return reply
        error = NotFound if reply.status == 404 else RemoteError
        raise error(f"{request.method} {request.path}: {refusal(reply)}", reply.status)

    def _send_patiently(self, request: Request, *, repeat: bool) -> Response:
        for delay in _BACKOFF_SECONDS:
            try:
                reply = self._send(request)
            except RemoteError:
                if not repeat or delay is None:
                    raise
            else:
                delay = delay and retry_delay(reply, repeatable=repeat, backoff=delay)
                if delay is None:
                    break
            time.sleep(delay)
        return reply
