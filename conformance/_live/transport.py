"""Sends a request to a base URL with a key, and hands back the reply as it came."""

import ipaddress
import os
import ssl
import urllib.request

import httpx

from conformance._base.errors import RemoteError, SetupError, UsageError
from conformance._base.http import Request, Response
from conformance._live.credentials import Credentials
from conformance._live.replies import describe_wrong_body

_TIMEOUT_SECONDS = 60
_PROXY_SCHEMES = ("http", "https", "socks5", "socks5h")
# These describe one connection, or a body that httpx has decoded.
_PER_HOP = frozenset(
    {"accept-encoding", "connection", "content-encoding", "content-length", "expect", "host"}
    | {"keep-alive", "proxy-authorization", "transfer-encoding", "upgrade"}
)


class Transport:
    """A connection to a service."""

    def __init__(self, base_url: str, credentials: Credentials) -> None:
        url = _checked(base_url)
        self.base_url = str(url).rstrip("/")
        self._credentials = credentials
        is_secure = url.scheme == "https"
        # A proxy would read the key off plain http.
        proxy = _proxy_for(url) if is_secure else None
        self._route = f" through the proxy {proxy.url}" if proxy else ""
        self._client = httpx.Client(
            timeout=_TIMEOUT_SECONDS,
            trust_env=False,
            proxy=proxy,
            # Loading certificates takes 100 ms, and plain http needs none.
            verify=_certificates() if is_secure else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
            # A write on a connection that the server has just closed would have no known outcome.
            limits=httpx.Limits(keepalive_expiry=2),
        )

    def close(self) -> None:
        self._client.close()

    def send(self, request: Request, *, signed: bool = True) -> Response:
        """Send the request, with the key unless `signed` is false.

        Raises `RemoteError`, with no status, when no reply of the API's came.
        """
        if not request.target.startswith("/"):
            return Response(400)
        headers = {k: v for k, v in request.headers.items() if k not in _PER_HOP}
        if signed:
            headers = self._credentials.sign(headers)
        try:
            answer = self._client.request(
                request.method,
                self.base_url + request.target,
                headers={k.encode(): v.encode("latin-1") for k, v in headers.items()},
                content=request.body,
            )
        # httpx lets the errors of its SOCKS library through as they are.
        except Exception as error:
            cause = str(error) or type(error).__name__
            if "CERTIFICATE_VERIFY_FAILED" in cause:
                cause += "; to trust its issuer, set SSL_CERT_FILE or SSL_CERT_DIR"
            raise RemoteError(f"no reply from {self.base_url}{self._route}: {cause}") from error
        kept = {name: value for name, value in answer.headers.items() if name not in _PER_HOP}
        reply = Response(answer.status_code, kept, answer.content)
        if body := describe_wrong_body(request, reply):
            raise RemoteError(
                f"{self.base_url}{self._route} answered {request.method} {request.path} with "
                f"{body} in place of JSON (status {reply.status})"
            )
        return reply


def _certificates() -> ssl.SSLContext:
    """Return the certificates that OpenSSL's variables name, or else the system's."""
    file, folder = os.getenv("SSL_CERT_FILE") or None, os.getenv("SSL_CERT_DIR") or None
    if not file and not folder:
        import truststore

        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        return ssl.create_default_context(cafile=file, capath=folder)
    except OSError as error:
        raise SetupError(f"cannot read SSL_CERT_FILE, {file}: {error.strerror}") from None


def _proxy_for(url: httpx.URL) -> httpx.Proxy | None:
    """Return the proxy that the environment names for an https URL.

    httpx would do this too, but it fails on any variable that it cannot use, needed or not.
    """
    proxies = urllib.request.getproxies()
    name = "https" if "https" in proxies else "all"
    if name not in proxies or urllib.request.proxy_bypass(f"{url.host}:{url.port or 443}"):
        return None
    # No message repeats the address, which may hold a password.
    hint = f"write it like http://host:port; the schemes are {', '.join(_PROXY_SCHEMES)}"
    unusable = SetupError(f"cannot use the proxy in {name.upper()}_PROXY or {name}_proxy; {hint}")
    try:
        address = httpx.URL(proxies[name] if "://" in proxies[name] else f"http://{proxies[name]}")
    except httpx.InvalidURL:
        raise unusable from None
    if address.scheme not in _PROXY_SCHEMES or not address.host:
        raise unusable
    return httpx.Proxy(address, ssl_context=_certificates() if address.scheme == "https" else None)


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
