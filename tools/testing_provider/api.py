"""The provider's HTTP client."""

import http.client
import json
import secrets
import time
import urllib.error
import urllib.request
from collections.abc import Iterator, Mapping
from urllib.parse import urlencode

from .values import Json

_ATTEMPTS = 4
_TIMEOUT_SECONDS = 60
# The service did no work, so even a create may be sent again.
_TURNED_AWAY = (429, 529)
_BETAS = {"skills": None, "memory_stores": "agent-memory-2026-07-22"}
_FILENAME_ESCAPES = str.maketrans({'"': "%22", "\r": "%0D", "\n": "%0A"})


class Refusal(Exception):
    """Becomes an error diagnostic."""


class ApiError(Refusal):
    def __init__(self, message: str, status: int | None, retry_after: str = "") -> None:
        super().__init__(message)
        self.status = status
        self.retry_after = retry_after

    @property
    def may_have_landed(self) -> bool:
        return self.status is None or (self.status >= 500 and self.status not in _TURNED_AWAY)


class Api:
    def __init__(self, base_url: str = "", key: str = "") -> None:
        self._base_url = base_url
        self._key = key
        self.owned: set[str] = set()
        """The ids that this Terraform command has read or created."""

    def get(self, path: str) -> Json:
        return self._send("GET", path)

    def find(self, collection: str, identifier: str) -> Json | None:
        """Return the object, or None if it is gone."""
        self.owned.add(identifier)
        try:
            return self.get(f"{collection}/{identifier}")
        except ApiError as error:
            if error.status != 404:
                raise
        parent, _, below = collection.rpartition("/")
        if below == "credentials" and self.find("vaults", parent.rpartition("/")[2]) is None:
            return None
        # A read can lag behind a create, so the list decides. It raises for a missing workspace,
        # which is a 404 too and must not empty the state.
        return next((found for found in self.each(collection) if found["id"] == identifier), None)

    def each(self, collection: str) -> Iterator[Json]:
        query = {"limit": "100"}
        while True:
            page = self.get(f"{collection}?{urlencode(query)}")
            yield from page["data"]
            if not page.get("next_page"):
                return
            query["page"] = page["next_page"]

    def post(self, path: str, body: Json | None = None) -> Json:
        return self._send("POST", path, b"" if body is None else json.dumps(body).encode())

    def delete(self, path: str) -> Json:
        return self._send("DELETE", path)

    def upload(self, path: str, files: Mapping[str, bytes], label: str | None = None) -> Json:
        parts = {
            f'name="files[]"; filename="{name.translate(_FILENAME_ESCAPES)}"': content
            for name, content in files.items()
        }
        if label is not None:
            parts['name="display_name"'] = label.encode()
        boundary = secrets.token_hex(16)
        body = b"".join(
            f"--{boundary}\r\nContent-Disposition: form-data; {head}\r\n\r\n".encode()
            + content
            + b"\r\n"
            for head, content in parts.items()
        )
        body += f"--{boundary}--\r\n".encode()
        return self._send("POST", path, body, f"multipart/form-data; boundary={boundary}")

    def _send(
        self, method: str, path: str, body: bytes | None = None, media: str = "application/json"
    ) -> Json:
        headers = {"x-api-key": self._key, "anthropic-version": "2023-06-01", "content-type": media}
        collection = path.partition("?")[0].partition("/")[0]
        if beta := _BETAS.get(collection, "managed-agents-2026-04-01"):
            headers["anthropic-beta"] = beta
        request = urllib.request.Request(
            f"{self._base_url}/v1/{path}", body, headers, method=method
        )
        for attempt in range(1, _ATTEMPTS):
            try:
                return _exchange(request)
            except ApiError as error:
                safe = error.status in _TURNED_AWAY or (error.may_have_landed and method != "POST")
                if not safe:
                    raise
                asked = error.retry_after
                time.sleep(int(asked) if asked.isdecimal() else 0.1 * 2**attempt)
        return _exchange(request)


def _exchange(request: urllib.request.Request) -> Json:
    what = f"{request.method} {request.selector}"
    try:
        with urllib.request.urlopen(request, timeout=_TIMEOUT_SECONDS) as response:
            return dict(json.load(response))
    except urllib.error.HTTPError as error:
        message = f"{what}: {error.code} {error.read().decode(errors='replace')}"
        raise ApiError(message, error.code, error.headers.get("retry-after", "")) from error
    except (OSError, http.client.HTTPException) as error:
        raise ApiError(f"{what}: {error}", None) from error
