"""Sends a request to a base URL with a key, and hands back the reply as it came."""

import ipaddress
import ssl

import httpx

from conformance._base.errors import RemoteError, UsageError
from conformance._base.http import Request, Response

_TIMEOUT_SECONDS = 60
# These describe one connection, or a body that httpx has decoded.
_PER_HOP = frozenset(
    {"accept-encoding", "connection", "content-encoding", "content-length", "expect", "host"}
    | {"keep-alive", "transfer-encoding", "upgrade"}
)


class Transport:
    def __init__(self, base_url: str, api_key: str) -> None:
        url = _checked(base_url)
        self.base_url = str(url).rstrip("/")
        self._api_key = api_key
        self._client = httpx.Client(
            timeout=_TIMEOUT_SECONDS,
            # A proxy would read the key off plain http.
            trust_env=url.scheme == "https",
            # The default context takes 100 ms to load roots that plain http never needs.
            verify=url.scheme == "https" or ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
            # A write on a connection that the server has just closed would have no known outcome.
            limits=httpx.Limits(keepalive_expiry=2),
        )

    def close(self) -> None:
        self._client.close()

    def send(self, request: Request) -> Response:
        """Raises `RemoteError`, with no status, when no reply came."""
        if not request.target.startswith("/"):
            return Response(400)
        headers = {k: v for k, v in request.headers.items() if k not in _PER_HOP}
        if "authorization" in headers:
            headers["authorization"] = f"Bearer {self._api_key}"
        if "authorization" not in headers or "x-api-key" in headers:
            headers["x-api-key"] = self._api_key
        try:
            reply = self._client.request(
                request.method,
                self.base_url + request.target,
                headers={k.encode(): v.encode("latin-1") for k, v in headers.items()},
                content=request.body,
            )
        except httpx.RequestError as error:
            cause = str(error) or type(error).__name__
            raise RemoteError(f"no reply from {self.base_url}: {cause}") from error
        kept = {name: value for name, value in reply.headers.items() if name not in _PER_HOP}
        return Response(reply.status_code, kept, reply.content)


def _checked(base_url: str) -> httpx.URL:
    # No message repeats the URL, which may hold a password.
    try:
        url = httpx.URL(base_url.strip())
    except httpx.InvalidURL as error:
        raise UsageError("the base URL is malformed; write it like https://host") from error
    if url.scheme not in ("http", "https") or not url.host:
        raise UsageError("the base URL is malformed; write it like https://host")
    if url.userinfo or url.query or url.fragment:
        raise UsageError("the base URL may hold no user, password, query or fragment")
    if url.scheme == "http" and not _is_loopback(url.host):
        raise UsageError(f"plain http would show the key on its way to {url.host}; use https")
    if url.path.rstrip("/").endswith("/v1"):
        raise UsageError("the base URL ends in /v1, which every request adds; remove it")
    return url


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
