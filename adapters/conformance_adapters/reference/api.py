"""The reconciler's own HTTP client: routes, retries, paging and bounded waits."""

import io
import ssl
import threading
import time
import zipfile
from collections.abc import Iterator
from typing import Any

import httpx

from conformance import Context, ToolError
from conformance_adapters.reference.files import Declared, Json
from conformance_adapters.reference.kinds import KINDS

_ZIP = "zip"
_BACKOFF_SECONDS = (0.05, 0.1, 0.2, 0.4)


class ApiError(ToolError):
    """A request failed. `status` is None when no reply came."""

    def __init__(self, message: str, status: int | None) -> None:
        super().__init__(message)
        self.status = status

    @property
    def uncertain(self) -> bool:
        """Whether the request may have taken effect all the same."""
        return self.status is None or self.status == 408 or self.status >= 500


class Api:
    def __init__(self, context: Context) -> None:
        self._timeout = context.timeout
        self._closed = threading.Event()
        self.parents: dict[str, str] = {}
        """The id of each object's parent, which its URL needs."""
        self._http = httpx.Client(
            base_url=context.base_url,
            headers={"x-api-key": context.api_key, "anthropic-version": "2023-06-01"},
            timeout=context.timeout,
            trust_env=False,
            # The base URL is plain http, and the default context takes 100 ms to load its roots.
            verify=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
        )

    def close(self) -> None:
        self._closed.set()
        self._http.close()

    def read(self, kind: str, object_id: str) -> Json | None:
        """Return the object, or None if it does not exist."""
        try:
            return self.repeat("GET", kind, f"/{object_id}")
        except ApiError as error:
            if not self.is_gone(kind, error):
                raise
            return None

    def is_gone(self, kind: str, error: ApiError) -> bool:
        if error.status == 404:
            # An unknown workspace gives 404 too, but for the whole collection. This raises then.
            parent = KINDS[kind].parent
            self.repeat("GET", parent.kind if parent else kind, params={"limit": 1})
        return error.status == 404

    def active(self, kind: str) -> Iterator[Json]:
        return self.pages(kind, "", {"limit": 100})

    def children(self, kind: str, parent_id: str) -> Iterator[Json]:
        parent = KINDS[kind].parent
        assert parent
        path = f"/{parent_id}/{KINDS[kind].collection}"
        return self.pages(parent.kind, path, {"limit": 20, **KINDS[kind].write_query})

    def pages(self, kind: str, path: str, query: Json) -> Iterator[Json]:
        while True:
            page = self.repeat("GET", kind, path, params=query)
            yield from page["data"]
            if not page.get("next_page"):
                return
            query["page"] = page["next_page"]

    def create(self, kind: str, body: Json) -> Json:
        if parent := KINDS[kind].parent:
            path = f"/{body.get(parent.field)}/{KINDS[kind].collection}"
            rest = {key: value for key, value in body.items() if key != parent.field}
            return self.send("POST", parent.kind, path, json=rest, params=KINDS[kind].write_query)
        return self.send("POST", kind, json=body)

    def update(self, kind: str, object_id: str, body: Json) -> Json:
        return self.repeat("POST", kind, f"/{object_id}", json=body, params=KINDS[kind].write_query)

    def switch(self, kind: str, object_id: str, call: str) -> Json:
        return self.repeat("POST", kind, f"/{object_id}/{call}")

    def remove(self, kind: str, object_id: str) -> None:
        if not KINDS[kind].archives:
            self.repeat("DELETE", kind, f"/{object_id}")
        else:
            self.repeat("POST", kind, f"/{object_id}/archive")

    def create_skill(self, skill: Declared) -> Json:
        return self.send("POST", "skill", files=self.parts(skill), data=self.skill_form(skill))

    def publish(self, skill_id: str, skill: Declared) -> str:
        """Upload a new version and return its id."""
        reply = self.send("POST", "skill", f"/{skill_id}/versions", files=self.parts(skill))
        return str(reply["id"])

    def download(self, skill: Json) -> dict[str, bytes]:
        """Return the files of a skill's newest version, by path from its root."""
        path = f"/{skill['id']}/versions/{skill['latest_version_id']}/content"
        with zipfile.ZipFile(io.BytesIO(self.repeat("GET", "skill", path)[_ZIP])) as archive:
            files = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
        if "SKILL.md" in files:
            return files
        return {name.partition("/")[2]: data for name, data in files.items()}

    def skill_form(self, skill: Declared) -> Json:
        return {"display_name": skill.label}

    def parts(self, skill: Declared) -> list[tuple[str, tuple[str, bytes]]]:
        folder = skill.skill_name
        return [("files[]", (f"{folder}/{path}", data)) for path, data in skill.files.items()]

    def repeat(self, method: str, kind: str, path: str = "", **content: Any) -> Json:
        """Send a request that does no harm when it arrives twice, until its outcome is known."""
        for delay in self.backoff():
            try:
                return self.send(method, kind, path, **content)
            except ApiError as error:
                if not error.uncertain:
                    raise
            self.sleep(delay)
        return self.send(method, kind, path, **content)

    def send(self, method: str, kind: str, path: str = "", **content: Any) -> Json:
        """Send a request, and again only after a rate limit, which proves that it did nothing."""
        url = self.url(kind, path)
        deadline = time.monotonic() + self._timeout
        unprompted = iter(self.backoff())
        while True:
            try:
                reply = self._http.request(method, url, headers=self.headers(kind), **content)
                if reply.is_success and path.endswith("/content"):
                    return {_ZIP: reply.content}
                if reply.is_success:
                    return dict(reply.json())
            except (httpx.RequestError, ValueError) as error:
                raise ApiError(f"{method} {url}: connection failed: {error}", None) from error
            limited = reply.status_code == 429
            wait = self.retry_after(reply)
            if wait is None and limited:
                wait = next(unprompted, None)
            if wait is None or time.monotonic() + wait > deadline:
                raise _refusal(reply)
            self.sleep(wait)
            if not limited:
                raise _refusal(reply)

    def url(self, kind: str, path: str) -> str:
        own = f"{KINDS[kind].collection}{path}"
        if parent := KINDS[kind].parent:
            return f"/v1/{KINDS[parent.kind].collection}/{self.parents[path.split('/')[1]]}/{own}"
        return f"/v1/{own}"

    def headers(self, kind: str) -> dict[str, str]:
        beta = KINDS[kind].beta
        return {"anthropic-beta": beta} if beta else {}

    def backoff(self) -> tuple[float, ...]:
        return _BACKOFF_SECONDS

    def retry_after(self, reply: httpx.Response) -> float | None:
        try:
            # A floor, so that `retry-after: 0` cannot make a busy loop.
            return max(float(reply.headers["retry-after"]), _BACKOFF_SECONDS[0])
        except (KeyError, ValueError):
            return None

    def polls(self, seconds: float) -> Iterator[None]:
        """Yield at once, then at growing intervals, and a last time once `seconds` are over."""
        deadline = time.monotonic() + seconds
        delay = 0.02
        while True:
            last = time.monotonic() >= deadline
            yield
            if last:
                return
            self.sleep(delay)
            delay = min(delay * 2, 0.25)

    def sleep(self, seconds: float) -> None:
        if self._closed.wait(seconds):
            raise ToolError("interrupted")


def _refusal(reply: httpx.Response) -> ApiError:
    try:
        detail = "{type}: {message}".format_map(reply.json()["error"])
    except (KeyError, TypeError, ValueError):
        detail = reply.text[:200]
    status = f"{reply.status_code} {reply.reason_phrase}".strip()
    message = f"{reply.request.method} {reply.url.path}: {status}: {detail}"
    return ApiError(message, reply.status_code)
