"""The client that checks use. It remembers what it creates, so that it can remove it."""

import itertools
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import httpx

from conformance._live.replies import is_outage
from conformance._service.contract.comparing import Different, Json, Unmeasured, has

AGENTS_BETA = "managed-agents-2026-04-01"
MEMORY_BETA = "agent-memory-2026-07-22"
OLD_SKILLS = {"anthropic-beta": "skills-2025-10-02"}
MODEL = "claude-sonnet-4-6"
# Objects are removed in this order. Credentials and memories go with their parents.
COLLECTIONS = ("deployments", "agents", "vaults", "memory_stores", "environments", "skills")
GREETING = {"type": "user.message", "content": [{"type": "text", "text": "Hello."}]}

_BETAS = {"skills": None, "models": None, "organizations": None, "memory_stores": MEMORY_BETA}
_KEY_HEADERS = {"x-api-key", "authorization"}


def path(of: Json, below: str = "") -> str:
    if of["type"] == "vault_credential":
        return f"vaults/{of['vault_id']}/credentials/{of['id']}{below}"
    if of["type"] == "memory":
        return f"memory_stores/{of['memory_store_id']}/memories/{of['id']}{below}"
    return f"{of['type']}s/{of['id']}{below}"


def label_key(kind: str) -> str:
    return "display_name" if kind == "vault" else "name"


class Probe:
    def __init__(
        self,
        client: httpx.Client,
        prefix: str,
        *,
        key: str,
        service_url: str,
        patience: float,
        cancelled: threading.Event,
    ) -> None:
        self.prefix = prefix
        self.key = key
        self.service_url = service_url
        """This address reaches the service with no key added on the way."""
        self.created: list[str] = []
        self.in_doubt: set[str] = set()
        """The collections where a create got no clear answer."""
        self.cancelled = cancelled
        self._client = client
        self._patience = patience
        self._numbers = itertools.count(1)

    def name(self) -> str:
        return f"{self.prefix}{next(self._numbers)}"

    def send(
        self,
        method: str,
        target: str,
        body: Any = None,
        *,
        headers: Mapping[str, str | None] | None = None,
        **options: Any,
    ) -> httpx.Response:
        """Send a request to `target`, below /v1/. A header that is None is left out."""
        if self.cancelled.is_set():
            raise Unmeasured("interrupted")
        collection = target.partition("?")[0].partition("/")[0]
        creates = method == "POST" and target == collection
        wanted = {
            "x-api-key": self.key,
            "anthropic-version": "2023-06-01",
            "anthropic-beta": _BETAS.get(collection, AGENTS_BETA),
            **(headers or {}),
        }
        sent = {name: value for name, value in wanted.items() if value is not None}
        url = target if "://" in target else f"v1/{target}"
        try:
            reply = self._client.request(method, url, json=body, headers=sent, **options)
            # A request without a key asks for its 401.
            is_asked_for = reply.status_code == 401 and not sent.keys() & _KEY_HEADERS
            if is_outage(reply.status_code) and not is_asked_for:
                raise Unmeasured(_describe(reply))
            if creates and reply.is_success:
                self.created.append(f"{collection}/{reply.json()['id']}")
        except (httpx.HTTPError, Unmeasured, ValueError, LookupError) as error:
            if creates:
                self.in_doubt.add(collection)
            raise Unmeasured(str(error) or type(error).__name__) from error
        return reply

    def ok(self, method: str, target: str, body: Any = None, **options: Any) -> Json:
        reply = self.send(method, target, body, **options)
        if reply.status_code != 200:
            raise Different(f"expected 200, but {_describe(reply)}")
        value: Json = reply.json()
        return value

    def refused(
        self,
        status: int,
        method: str,
        target: str,
        body: Any = None,
        says: str = "",
        **options: Any,
    ) -> Json:
        """Require a refusal with this status, and return the reply's `error`."""
        reply = self.send(method, target, body, **options)
        if reply.status_code != status or says not in reply.json()["error"]["message"]:
            wording = f" saying {says!r}" if says else ""
            request = "" if body is None else f" (sent: {reply.request.content[:300].decode()})"
            raise Different(f"expected {status}{wording}, but {_describe(reply)}{request}")
        error: Json = reply.json()["error"]
        return error

    def is_refused(self, method: str, target: str, body: Any = None, **options: Any) -> None:
        """Require a refusal whose status the evidence leaves open."""
        reply = self.send(method, target, body, **options)
        if reply.status_code not in (400, 404, 409):
            raise Different(f"expected a refusal, but {_describe(reply)}")

    def body(self, kind: str, **fields: Any) -> Json:
        """Return a valid create body, after creating whatever it must refer to."""
        body: Json = {label_key(kind): self.name()}
        if kind == "agent":
            body["model"] = MODEL
        if kind == "deployment":
            body["agent"] = fields.get("agent") or self.create("agent")["id"]
            body["environment_id"] = (
                fields.get("environment_id") or self.create("environment")["id"]
            )
            body["initial_events"] = [GREETING]
        return {**body, **fields}

    def create(self, kind: str, **fields: Any) -> Json:
        return self.ok("POST", f"{kind}s", self.body(kind, **fields))

    def update(self, target: Json, **fields: Any) -> Json:
        return self.ok("POST", path(target), fields)

    def archive(self, target: Json) -> Json:
        return self.ok("POST", path(target, "/archive"))

    def cannot_create(self, kind: str, status: int = 400, says: str = "", **fields: Any) -> Json:
        return self.refused(status, "POST", f"{kind}s", self.body(kind, **fields), says)

    def cannot_update(self, target: Json, status: int = 400, says: str = "", **fields: Any) -> Json:
        return self.refused(status, "POST", path(target), fields, says)

    def takes_up_to(self, target: Json, **lengths: int) -> None:
        """Require that each field takes a text of its length, and no longer one."""
        for key, longest in lengths.items():
            text = f"{self.name()}-".ljust(longest, "x")
            self.ok("POST", path(target), {key: text})
            self.refused(400, "POST", path(target), {key: text + "x"})

    def soon(self, check: Callable[[], object]) -> None:
        """Repeat a check of reads until it holds, since reads may lag writes."""
        deadline = time.monotonic() + self._patience
        while True:
            late = time.monotonic() >= deadline
            try:
                check()
                return
            except Different:
                if late:
                    raise
            self.cancelled.wait(0.2)

    def reads(self, target: str, headers: Json | None = None, /, **expected: Any) -> None:
        self.soon(lambda: has(self.ok("GET", target, headers=headers), **expected))

    def is_gone(self, target: str) -> None:
        self.soon(lambda: self.refused(404, "GET", target))

    def listed(self, target: str, headers: Json | None = None, /, **query: Any) -> Iterator[Json]:
        query.setdefault("limit", 100)
        while True:
            body = self.ok("GET", target, params=query, headers=headers)
            yield from body["data"]
            if not body.get("next_page"):
                return
            query["page"] = body["next_page"]

    def ids(self, target: str, headers: Json | None = None, /, **query: Any) -> list[str]:
        return [each["id"] for each in self.listed(target, headers, **query)]


def _describe(reply: httpx.Response) -> str:
    request = reply.request
    text = " ".join(reply.text.split())
    # Whole words only: a cut through a secret would defeat its redaction.
    shown = text if len(text) <= 400 else text[:400].rpartition(" ")[0] + " ..."
    return f"{request.method} {request.url.path} gave {reply.status_code}: {shown}"
