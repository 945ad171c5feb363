"""A threaded HTTP/1.1 server on loopback. It knows no API: a handler gives it meaning."""

import contextlib
import json
import socket
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any, Self
from urllib.parse import parse_qsl

import h11

MAX_BODY_BYTES = 64 * 1024 * 1024
_RETRY_SECONDS = 0.05
_REASONS = {status.value: status.phrase for status in HTTPStatus}


@dataclass(frozen=True)
class Request:
    method: str
    target: str
    """The path with its query, as sent."""
    headers: Mapping[str, str] = field(default_factory=dict)
    """Lower-case names; repeated headers are joined with commas."""
    body: bytes = b""

    @property
    def path(self) -> str:
        return self.target.partition("?")[0]

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(self.target.partition("?")[2], keep_blank_values=True))


@dataclass(frozen=True)
class Response:
    status: int
    headers: Mapping[str, str] = field(default_factory=dict)
    body: bytes = b""
    stream: Iterable[bytes] | None = None
    """Sent chunk by chunk in place of `body`."""
    repeated_headers: Sequence[tuple[str, str]] = ()
    """Sent after `headers`, a line for each pair, so a name may occur more than once."""
    behaviour: str = ""
    """The rule that refused, or the guesses that shaped it, with spaces between. It is not sent."""

    @classmethod
    def of_json(cls, status: int, value: Any, headers: Mapping[str, str] | None = None) -> Self:
        all_headers = {"content-type": "application/json", **(headers or {})}
        return cls(status, all_headers, json.dumps(value).encode())


class DropConnection(Exception):
    """Raised by a handler, or by its stream, to hang up without a (complete) reply."""


Handler = Callable[[Request], Response]


class LoopbackServer:
    """Serves `handler` on 127.0.0.1 from construction until `close`."""

    def __init__(self, handler: Handler, port: int = 0) -> None:
        self._handler = handler
        self._listener = socket.create_server(("127.0.0.1", port), backlog=256)
        self._address = self._listener.getsockname()
        self._clients: set[socket.socket] = set()
        self._closed = threading.Event()
        self.url = f"http://127.0.0.1:{self._address[1]}"
        self._acceptor = threading.Thread(target=self._accept, daemon=True)
        self._acceptor.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._closed.is_set():
            return
        self._closed.set()
        # Closing a listener does not wake a blocked accept(); a connection does.
        try:
            socket.create_connection(self._address, timeout=1).close()
        except OSError:
            # No descriptor is left for that connection. On Linux this wakes it too.
            with contextlib.suppress(OSError):
                self._listener.shutdown(socket.SHUT_RDWR)
        self._acceptor.join()
        self._listener.close()
        for client in list(self._clients):
            with contextlib.suppress(OSError):
                client.shutdown(socket.SHUT_RDWR)

    def _accept(self) -> None:
        while not self._closed.is_set():
            try:
                self._accept_one()
            except (OSError, RuntimeError):
                # Descriptors or threads have run out. They come back as connections close.
                self._closed.wait(_RETRY_SECONDS)

    def _accept_one(self) -> None:
        client, _ = self._listener.accept()
        self._clients.add(client)
        try:
            threading.Thread(target=self._serve, args=(client,), daemon=True).start()
        except RuntimeError:
            self._clients.discard(client)
            client.close()
            raise

    def _serve(self, client: socket.socket) -> None:
        connection = h11.Connection(h11.SERVER)
        try:
            with client, contextlib.suppress(OSError, DropConnection):
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                try:
                    while request := _receive(client, connection):
                        _send(client, connection, request.method, self._handler(request))
                        if connection.our_state is not h11.DONE:
                            break
                        connection.start_next_cycle()
                except h11.RemoteProtocolError as error:
                    refusal = Response(error.error_status_hint, {"connection": "close"})
                    _send(client, connection, "GET", refusal)
        finally:
            self._clients.discard(client)


def _receive(client: socket.socket, connection: h11.Connection) -> Request | None:
    """Return the next request, or None once the client has hung up."""
    head: h11.Request | None = None
    body = bytearray()
    while True:
        event = connection.next_event()
        if event is h11.NEED_DATA:
            if connection.they_are_waiting_for_100_continue:
                go_on = h11.InformationalResponse(status_code=100, headers=[])
                client.sendall(connection.send(go_on))
            connection.receive_data(client.recv(1 << 16))
        elif isinstance(event, h11.Request):
            head = event
        elif isinstance(event, h11.Data):
            body += event.data
            if len(body) > MAX_BODY_BYTES:
                raise h11.RemoteProtocolError("body too large", error_status_hint=413)
        elif isinstance(event, h11.EndOfMessage) and head:
            headers: dict[str, str] = {}
            for raw_name, raw_value in head.headers:
                name, value = raw_name.decode(), raw_value.decode("latin-1")
                headers[name] = f"{headers[name]},{value}" if name in headers else value
            return Request(head.method.decode(), head.target.decode(), headers, bytes(body))
        else:
            return None


def _send(client: socket.socket, connection: h11.Connection, method: str, reply: Response) -> None:
    headers = [*reply.headers.items(), *reply.repeated_headers]
    if reply.stream is None:
        headers.append(("content-length", str(len(reply.body))))
    reason = _REASONS.get(reply.status, "")
    head = h11.Response(status_code=reply.status, headers=headers, reason=reason)
    client.sendall(connection.send(head))
    if method != "HEAD":
        for chunk in [reply.body] if reply.stream is None else reply.stream:
            if chunk:
                client.sendall(connection.send(h11.Data(data=chunk)))
    client.sendall(connection.send(h11.EndOfMessage()))
